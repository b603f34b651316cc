import * as v from 'valibot'
import { type Action, type Refusal, refuse } from '#core/journal/action.ts'
import type { Table } from '#core/table/table.ts'
import type { TableEvent } from '#core/table/tableMeta.ts'

export const MAX_ADDRESS_LENGTH = 200

/** What the app's host says that it offers, in a tag that it adds to the page. A static host adds none. */
export function offeredByHost(what: 'meeting-point' | 'kept-tables'): string | undefined {
  const tag = document.querySelector<HTMLMetaElement>(`meta[name="porchlight-${what}"]`)
  return tag ? new URL(tag.content, document.baseURI).href : undefined
}

export const hostsMeetingPoint = (): string | undefined =>
  offeredByHost('meeting-point')?.replace(/^http/, 'ws')

/** An address that the page may connect to. People also paste one as https, or with no scheme. */
export function readAddress(typed: string): string | undefined {
  const address = typed.trim().replace(/^(https:\/\/|(?![a-z]+:\/\/))/i, 'wss://')
  if (
    address.length > MAX_ADDRESS_LENGTH ||
    !v.is(v.pipe(v.string(), v.url()), address) ||
    /\s/.test(address)
  )
    return undefined
  const { protocol, hash, username, href } = new URL(address)
  return protocol === 'wss:' && !hash && !username ? href : undefined
}

const StoredAddress = v.object({ address: v.string() })

/** The one that the GM set, or else the one that this phone was invited to. */
export function tablesMeetingPoint(table: Table): string | undefined {
  const address =
    table.journal.record('meeting', 'point', StoredAddress)?.address ?? table.membership.value.meetingPoint
  return address ? readAddress(address) : undefined
}

export const meetingPointsOf = (table: Table, invitedTo = ''): string[] =>
  [...new Set([tablesMeetingPoint(table), hostsMeetingPoint(), readAddress(invitedTo)])].filter(
    (address) => address !== undefined,
  )

/** An empty address means none. */
export function meetAt(typed: string): Action<TableEvent> | Refusal<'badAddress'> {
  const address = typed.trim() && readAddress(typed)
  if (address === undefined) return refuse('badAddress')
  return { open: { event: { kind: 'meetAt' }, facts: [['meeting', 'point', { address }]] } }
}
