import * as v from 'valibot'
import { toBytes, toText, utf8 } from '#core/encoding/bytes.ts'
import { type Refusal, refuse } from '#core/journal/action.ts'
import { type Credentials, Id, Secret } from '#core/table/membership.ts'

const MAX_LENGTH = 2000
const Invitation = v.object({ table: Id, secret: Secret, meetingPoint: v.pipe(v.string(), v.url()) })

export const isInvitation = (text: string): boolean => text.slice(0, MAX_LENGTH).includes('#/join/with/')

/** The secret is in the fragment, which a browser sends to no host. The final `/come` shows that the link is whole. */
export const writeInvitation = (app: string, { table, secret, meetingPoint = '' }: Credentials): string =>
  new URL(`#/join/with/${table}/${secret.epoch}/${secret.key}/${toText(utf8(meetingPoint))}/come`, app).href

export function readInvitation(text: string): Credentials | Refusal<'invitationDamaged'> {
  const [, table, epoch, key, address = ''] =
    text.slice(0, MAX_LENGTH).match(/#\/join\/with\/([\w-]+)\/(\d+)\/([\w-]+)\/([\w-]+)\/come/) ?? []
  try {
    const meetingPoint = new TextDecoder().decode(toBytes(address))
    return v.parse(Invitation, { table, secret: { epoch: Number(epoch), key }, meetingPoint })
  } catch {
    return refuse('invitationDamaged')
  }
}
