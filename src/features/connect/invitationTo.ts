import { leftOut } from '#core/access/leftOut.ts'
import { meetingPointsOf } from '#core/table/meeting.ts'
import { hasRoomFor } from '#core/table/membership.ts'
import type { Table } from '#core/table/table.ts'
import { writeInvitation } from '#net/meeting/invitation.ts'
import { networkOf } from '#net/network.ts'
import type { Stage } from '#net/pairing/pairing.ts'

/**
 * Shown in place of a pairing code while this phone is at the meeting point and has the table's current
 * secret, unless a pairing is under way or was asked for.
 */
export function invitationTo(table: Table, { at }: Stage, wantsPairingCode: boolean): string | undefined {
  if (wantsPairingCode || !['preparing', 'showing', 'noNetwork'].includes(at)) return undefined
  if (!networkOf(table).meetingPoint.connected.value || !hasRoomFor(table) || leftOut(table)) return undefined
  const [meetingPoint] = meetingPointsOf(table)
  return writeInvitation(location.href, {
    table: table.id,
    secret: table.membership.value.secret,
    meetingPoint,
  })
}
