import * as v from 'valibot'
import type { Action } from '../journal/action.ts'
import { loadSeats, type Seat } from '../storage/seats.ts'
import { boundariesAt } from './boundaries.ts'
import { admit, type Member, type TableDeed } from './charter.ts'
import { asNewcomer, type Identity, newIdentity, takeSeat } from './founding.ts'
import { openTable } from './shelf.ts'
import type { Table } from './table.ts'

export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/))
export const Newcomer = v.object({ id: Id, publicKey: v.pipe(v.string(), v.maxLength(200)) })
export const Secret = v.object({
  epoch: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  key: v.pipe(v.string(), v.regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/)),
})

/** All that a phone needs to take a seat. */
export type Pass = Pick<Seat, 'table' | 'secret' | 'meetingPoint'>

/** Someone who has only just joined is admitted before this phone has heard of them. */
export const admits = (table: Table, member: string): boolean => !table.members.peek().get(member)?.removed

const MAX_MEMBERS = 100

export function hasRoomFor(table: Table, member?: string): boolean {
  const seated = [...table.members.peek().values()].filter(({ removed }) => !removed)
  return seated.length < MAX_MEMBERS || seated.some(({ id }) => id === member)
}

export const shutOut = ({ id, removals = 0 }: Member): Action<TableDeed> => ({
  open: {
    deed: { kind: 'shutOut', member: id },
    facts: [['member', id, { removed: true, removals: removals + 1 }]],
  },
})

export const letBackIn = ({ id }: Member): Action<TableDeed> => ({
  open: { deed: { kind: 'admit', member: id }, facts: [['member', id, { removed: false }]] },
})

/** Someone who joins a table that they already have gets their old seat back. */
export async function knownTable(fits: (id: string) => boolean): Promise<Table | undefined> {
  const seat = (await loadSeats()).seats.find(({ table }) => fits(table))
  return seat && openTable(seat)
}

/** A pass never changes the secret of a table that has arrived: anyone could have written it. */
export async function seatWith(pass: Pass, identity?: Identity): Promise<Table> {
  const { table: id, secret, meetingPoint } = pass
  const table = await knownTable((known) => known === id)
  if (!table) return takeSeat(identity ?? (await newIdentity()), { table: id, secret, meetingPoint })
  boundariesAt(table)
  if (!table.charter.peek() || table.seat.peek().secret.key === secret.key)
    await table.changeSeat({ secret, meetingPoint: meetingPoint ?? table.seat.peek().meetingPoint })
  return table
}

/** A phone that came in with a pass writes itself into the table, once that has arrived. */
export async function signIn(table: Table): Promise<void> {
  const seat = table.seat.peek()
  await table.act(() =>
    table.charter.peek() && !table.members.peek().has(seat.member)
      ? admit(asNewcomer(seat))
      : { refused: 'notDue' },
  )
}
