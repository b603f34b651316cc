import { effect } from '@preact/signals'
import * as v from 'valibot'
import { CURVE } from '#core/crypto/encryption.ts'
import { toText } from '#core/encoding/bytes.ts'
import { type Action, newId } from '#core/journal/action.ts'
import type { Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { LocalMembership } from '#core/storage/localMembership.ts'
import type { Table } from './table.ts'
import { admit, type Member, type NewMember, NO_HANDOVER, nextGmAt, type TableEvent } from './tableMeta.ts'

export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/))
export const Newcomer = v.object({ id: Id, publicKey: v.pipe(v.string(), v.maxLength(200)) })
export const Secret = v.object({
  epoch: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  key: v.pipe(v.string(), v.regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/)),
})

/** All that a phone needs to join a table. */
export type Credentials = Pick<LocalMembership, 'table' | 'secret' | 'meetingPoint'>

/** True for an unknown member too: a newcomer links before its entry has reached this phone. */
export const admits = (table: Table, member: string): boolean => !table.members.peek().get(member)?.removed

const MAX_MEMBERS = 100

export function hasRoomFor(table: Table, member?: string): boolean {
  const active = [...table.members.peek().values()].filter(({ removed, left }) => !removed && !left)
  return active.length < MAX_MEMBERS || active.some(({ id }) => id === member)
}

export const removeMember = ({ id, removals = 0 }: Member, alsoChanged: Fact[] = []): Action<TableEvent> => ({
  open: {
    event: { kind: 'shutOut', member: id },
    facts: [['member', id, { removed: true, removals: removals + 1 }], ...alsoChanged],
  },
})

export const readmit = (journal: Journal, { id }: Member): Action<TableEvent> => ({
  open: {
    event: { kind: 'admit', member: id },
    facts: [['member', id, { removed: false, letBackAt: journal.nextTime }]],
  },
})

/** A phone that joined with credentials adds itself to the members, once the table has arrived. */
export async function registerSelf(table: Table): Promise<void> {
  const membership = table.membership.peek()
  await table.act(() =>
    table.meta.peek() && !table.members.peek().has(membership.member)
      ? admit(asNewcomer(membership))
      : { refused: 'notDue' },
  )
}

export type Identity = Pick<LocalMembership, 'member' | 'deviceKeys'>

/** Keys are stored as bytes, because some iPhones fail to store a CryptoKey. */
export async function newIdentity(): Promise<Identity> {
  const pair = await crypto.subtle.generateKey(CURVE, true, ['deriveBits'])
  const deviceKeys = {
    public: toText(await crypto.subtle.exportKey('raw', pair.publicKey)),
    private: toText(await crypto.subtle.exportKey('pkcs8', pair.privateKey)),
  }
  return { member: newId(), deviceKeys }
}

export const asNewcomer = ({ member, deviceKeys }: Identity): NewMember => ({
  id: member,
  publicKey: deviceKeys.public,
})

const RECEIPT_MS = 1500

/** Tells the linked phones that this one is erasing the table, so that they do not wait for it. */
export async function sayGoodbye(table: Table): Promise<void> {
  const { member } = table.membership.peek()
  const linked = () => [...table.peers.value.values()].filter(({ present }) => present)
  if (!table.members.peek().has(member) || linked().length === 0) return
  await table.act((): Action<TableEvent> => {
    const offered = nextGmAt(table.journal) === member
    return {
      open: {
        event: { kind: 'phoneLeft' },
        facts: [['member', member, { left: true }], ...(offered ? [NO_HANDOVER] : [])],
      },
    }
  })
  let stop = (): void => undefined
  await new Promise((done) => {
    setTimeout(done, RECEIPT_MS)
    stop = effect(() => {
      if (linked().some(({ stored }) => stored >= table.written.peek())) done(undefined)
    })
  })
  stop()
}
