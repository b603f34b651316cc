import * as v from 'valibot'
import { type Action, type Refusal, refuse } from '../journal/action.ts'
import type { TableDeed } from './charter.ts'
import type { Table } from './table.ts'

export const MAX_ADDRESS_LENGTH = 200

/** What the app's host says that it offers, in a tag that it adds to the page. A static host adds none. */
export function offeredByHost(what: 'meeting-point' | 'kept-tables'): string | undefined {
  const tag = document.querySelector<HTMLMetaElement>(`meta[name="porchlight-${what}"]`)
  return tag ? new URL(tag.content, document.baseURI).href : undefined
}

const hostsMeetingPoint = (): string | undefined => offeredByHost('meeting-point')?.replace(/^http/, 'ws')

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

const Chosen = v.object({ address: v.string() })

/** The one that the GM set, or else the one that this phone was invited to. */
export function tablesMeetingPoint(table: Table): string | undefined {
  const address = table.journal.record('meeting', 'point', Chosen)?.address ?? table.seat.value.meetingPoint
  return address ? readAddress(address) : undefined
}

export const meetingPointsOf = (table: Table): string[] =>
  [...new Set([tablesMeetingPoint(table), hostsMeetingPoint()])].filter((address) => address !== undefined)

/** An empty address means none. */
export function meetAt(typed: string): Action<TableDeed> | Refusal<'badAddress'> {
  const address = typed.trim() && readAddress(typed)
  if (address === undefined) return refuse('badAddress')
  return { open: { deed: { kind: 'meetAt' }, facts: [['meeting', 'point', { address }]] } }
}
