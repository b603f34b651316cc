import * as v from 'valibot'
import {
  codeStatus,
  codesInUse,
  encryptCodes,
  filterCodes,
  inherit,
  keyIdOf,
  receivedCodes,
  SentCode,
  sendCode,
  storeReceivedCodes,
} from '#core/access/ledgerCodes.ts'
import { takeSentCode } from '#core/access/secondDevice.ts'
import { newRecoveryCode } from '#core/crypto/recoveryCode.ts'
import { type Action, isRefusal, type Refusal, refuse, undo } from '#core/journal/action.ts'
import type { Fact } from '#core/journal/entry.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'
import { gapFact, lastGap } from '#core/rules/ledgerGap.ts'
import { LaterKey } from '#core/table/ledger.ts'
import type { Table } from '#core/table/table.ts'
import {
  gmKeyIdOf,
  gmPhones,
  isCurrentGm,
  type Member,
  NO_HANDOVER,
  nextGmAt,
  TableEvent,
} from '#core/table/tableMeta.ts'

// A new recovery code for the same GM. It opens the whole ledger, and the old one opens nothing new.

/** Reads only records, so that it is quick enough to call at every start. */
function holdsCode(table: Table, member: Member): boolean {
  const meta = table.meta.peek()
  return (
    isCurrentGm(member, meta) ||
    nextGmAt(table.journal) === member.id ||
    table.journal.record('ledgerCode', `${gmKeyIdOf(meta)}/${member.id}`, SentCode) !== undefined
  )
}

/**
 * Also searches the history: earlier releases stored no record of a cancelled offer, and took a table back
 * under its old code.
 */
export function mayHoldCode(table: Table, member: Member): boolean {
  const { journal } = table
  const keyId = gmKeyIdOf(table.meta.peek())
  const facts = journal.entries.flatMap((entry) => entry.facts ?? [])
  const made = facts.findIndex(
    ([type, id, { earlier }]) => type === 'ledgerKey' && id === keyId && earlier !== undefined,
  )
  return (
    holdsCode(table, member) ||
    facts
      .slice(made + 1)
      .some(([type, id, { gm, heir }]) =>
        type === 'handover' ? heir === member.id : type === 'member' && id === member.id && gm,
      )
  )
}

export const removedPhoneHoldsCode = (table: Table): boolean =>
  [...table.members.peek().values()].some((member) => member.removed && holdsCode(table, member))

/** A player was sent the code with an offer of the table, which has ended. */
const playerHoldsCode = (table: Table): boolean =>
  [...table.members.peek().values()].some(
    (member) =>
      !isCurrentGm(member, table.meta.peek()) &&
      member.id !== nextGmAt(table.journal) &&
      holdsCode(table, member),
  )

interface CodeChange {
  /** A phone that is not to have the new code. */
  without?: Member
  /**
   * The old code can still take the table back, so that a player who declines an offer does not void the
   * code that the GM wrote down.
   */
  oldCodeStillWorks?: boolean
}

/** The facts that change the code on each of the GM's phones. None, on a phone that is not the GM's. */
export async function newCodeFacts(
  table: Table,
  { without, oldCodeStillWorks }: CodeChange = {},
): Promise<Fact[]> {
  const { journal } = table
  const earlier = await codesInUse(table)
  const outgoing = earlier.at(-1)
  if (!outgoing || !table.isGm.peek() || (await codeStatus(table, outgoing)) !== 'present') return []
  const code = await newRecoveryCode()
  const keyId = await keyIdOf(code)
  const { member: me, recoveryCodes } = table.membership.peek()
  // This GM's own codes from before a hand-over go too. Those of other GMs are theirs to come back with.
  const own = earlier.filter((each) => each === outgoing || recoveryCodes.includes(each))
  const stopped = oldCodeStillWorks ? [] : await filterCodes(table, own, (status) => status !== 'replaced')
  const replaced = await Promise.all(stopped.map(keyIdOf))
  const phones = gmPhones(journal).filter(({ id }) => id !== without?.id)
  const nextGm = table.members.peek().get(nextGmAt(journal) ?? '')

  // One member's unusable key must not keep the code from the rest.
  const sent = await Promise.allSettled(phones.map((phone) => sendCode(code, phone)))
  const offer: Fact[] =
    nextGm && !nextGm.removed && nextGm.id !== without?.id
      ? [
          ['handover', 'table', { heir: nextGm.id, box: await encryptCodes([...earlier, code], nextGm) }],
          await sendCode(code, nextGm, true),
        ]
      : [NO_HANDOVER]
  // It restates who is GM in full, so that against a concurrent change it wins or loses as a whole.
  return [
    ['table', 'table', { ledger: await keyIdOf(earlier[0] as string), term: keyId }],
    ['ledgerKey', await keyIdOf(outgoing), {}],
    ...replaced.map((id): Fact => ['ledgerKey', id, { replaced: true }]),
    await inherit(code, earlier),
    ...sent.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : [])),
    ...phones.map(({ id }): Fact => ['member', id, { gm: true, [id === me ? 'term' : 'sentTerm']: keyId }]),
    ...offer,
    gapFact(lastGap(journal)),
  ]
}

/** Returns whether it was changed. */
export async function changeCode(table: Table, how?: CodeChange): Promise<boolean> {
  const facts = await newCodeFacts(table, how)
  const outcome = await table.act((): Action<TableEvent> | Refusal<'notDue'> =>
    facts.length && table.isGm.peek() ? { open: { event: { kind: 'newCode' }, facts } } : refuse('notDue'),
  )
  await storeReceivedCodes(table)
  return !isRefusal(outcome)
}

/**
 * Two phones that each made a code while apart have each sealed with their own. The current one inherits
 * the other.
 */
async function joinCodes(table: Table): Promise<void> {
  const { journal } = table
  const codes = await codesInUse(table)
  const code = codes.at(-1)
  // A GM who began after a gap was never meant to have what came before it.
  const sent = await receivedCodes(
    table,
    ({ id }) => journal.since('ledgerCode', id) > (lastGap(journal) ?? 0),
  )
  const missing = sent.filter((each) => !codes.includes(each))
  if (!code || missing.length === 0 || (await codeStatus(table, code)) !== 'present') return
  const facts = [await inherit(code, [...codes.slice(0, -1), ...missing])]
  await table.act((): Action<TableEvent> => ({ open: { event: { kind: 'joinCodes' }, facts } }))
}

/** A phone that was the GM's while apart may have sealed with a code that never came here. */
async function noteMissedPlay(table: Table): Promise<void> {
  const { journal } = table
  const held = await Promise.all((await codesInUse(table)).map(keyIdOf))
  await table.act((): Action<TableEvent> | Refusal<'notDue'> => {
    const meta = table.meta.peek()
    const keyId = gmKeyIdOf(meta)
    const missed = [...journal.records('ledgerKey', LaterKey).keys()].filter(
      (id) => !held.includes(id) && journal.since('ledgerKey', id) > (lastGap(journal) ?? 0),
    )
    if (missed.length === 0 || held.at(-1) !== keyId) return refuse('notDue')
    const replaced = [...table.members.peek().values()]
      .filter((member) => member.gm && !isCurrentGm(member, meta) && missed.includes(member.term ?? ''))
      .map(({ id }): Fact => ['member', id, { gm: false, term: null, replacedBy: keyId }])
    return { open: { event: { kind: 'missedPlay' }, facts: [gapFact(journal.nextTime), ...replaced] } }
  })
}

/** Then neither has the better claim, and undoing an entry of either could let a thief back in. */
function removedEachOther({ journal }: Table, member: string): boolean {
  const removals = journal.entries
    .filter(counts)
    .flatMap(({ by, event }) =>
      v.is(TableEvent, event) && event.kind === 'shutOut' ? [{ by, of: event.member }] : [],
    )
  const remover = removals.findLast(({ of }) => of === member)?.by
  return removals.findLast(({ of }) => of === remover)?.by === member
}

const changesGmKey = (entry: LogEntry): boolean =>
  counts(entry) && Boolean(entry.facts?.some(([type, , { term }]) => type === 'table' && term))

/**
 * The entry by which a phone made itself the only GM while it was removed. It can arrive through a phone
 * that had not heard of the removal.
 */
function takeoverByRemovedPhone(table: Table): LogEntry | undefined {
  if (gmPhones(table.journal).some(({ removals }) => !removals)) return undefined
  for (const entry of table.journal.newestFirst()) {
    if (!changesGmKey(entry)) continue
    const { removed, letBackAt = 0 } = table.members.peek().get(entry.by) ?? {}
    const alone = gmPhones(table.journal).every(({ id }) => id === entry.by)
    const wasOut = removed || entry.at <= letBackAt
    return alone && wasOut && !removedEachOther(table, entry.by) ? entry : undefined
  }
  return undefined
}

/** Resolves concurrent changes, so that the GM's phones share one code that no other phone has. */
export async function reconcileCodes(table: Table): Promise<void> {
  await takeSentCode(table)
  const { member, recoveryCodes } = table.membership.peek()
  if (recoveryCodes.length === 0 || table.members.peek().get(member)?.removed) return
  await table.act(() => {
    const entry = takeoverByRemovedPhone(table)
    return entry && entry.by !== member ? undo(entry.id, table.journal) : refuse('notDue')
  })
  await storeReceivedCodes(table)
  if (!table.isGm.peek()) return
  await joinCodes(table)
  await noteMissedPlay(table)
  if (removedPhoneHoldsCode(table)) await changeCode(table)
  else if (playerHoldsCode(table)) await changeCode(table, { oldCodeStillWorks: true })
}
