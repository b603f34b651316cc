import {
  codeStatus,
  codesHeld,
  codesInUse,
  decryptCodes,
  encryptCodes,
  filterCodes,
  inherit,
  keyIdOf,
  openLedger,
  sendCode,
  storeCodes,
} from '#core/access/ledgerCodes.ts'
import { newRecoveryCode } from '#core/crypto/recoveryCode.ts'
import { type Action, type Refusal, refuse, undo } from '#core/journal/action.ts'
import type { Fact } from '#core/journal/entry.ts'
import { everyGap, gapFact, gapKey } from '#core/rules/ledgerGap.ts'
import type { LocalMembership } from '#core/storage/localMembership.ts'
import { LaterKey, withEarlierCodes } from '#core/table/ledger.ts'
import type { Table } from '#core/table/table.ts'
import {
  gmKeyIdOf,
  handoverAt,
  isDisplay,
  type Member,
  NO_HANDOVER,
  type SuccessionStep,
  type TableEvent,
} from '#core/table/tableMeta.ts'

// Each GM seals with a new key, so one who steps down reads nothing that comes after.
// Every change of GM is an open entry, in plain view of the table.

const step = (step: SuccessionStep, facts: Fact[]): Action<TableEvent> => ({
  open: { event: { kind: 'succession', step }, facts },
})

/** The GM stays the GM until the offer is accepted. */
export async function offerTable(table: Table, nextGm: Member): Promise<Refusal<'isDisplay'> | undefined> {
  if (isDisplay(table.texts, nextGm.id)) return refuse('isDisplay')
  const codes = await codesInUse(table)
  const facts: Fact[] = [
    ['handover', 'table', { heir: nextGm.id, box: await encryptCodes(codes, nextGm) }],
    await sendCode(codes.at(-1) as string, nextGm, true),
  ]
  await table.act(() => step('offered', facts))
  return undefined
}

export const cancelOffer = (): Action<TableEvent> => step('calledOff', [NO_HANDOVER])

/** The codes under which this phone has been the GM, oldest first. */
async function ownCodes(table: Table): Promise<string[]> {
  const { codesBehindPin = [] } = table.membership.peek()
  const held = (await codesHeld(table)).filter((code) => !codesBehindPin.includes(code))
  return filterCodes(table, held, (status) => status !== 'foreign')
}

/** The phone has been a player's since it last opened its ledger, so whoever holds it must know the PIN. */
function behindPin(table: Table): Partial<LocalMembership> {
  const { lock } = table.membership.peek()
  return { lock: lock && { ...lock, locked: true } }
}

/** Drops the PIN. The codes that it guarded, other than these, are no longer this phone's to use. */
export function withoutPin(table: Table, proven: string[]): Partial<LocalMembership> {
  const { lock, recoveryCodes, codesBehindPin = [] } = table.membership.peek()
  const guarded = lock ? recoveryCodes : codesBehindPin
  return { lock: undefined, codesBehindPin: guarded.filter((code) => !proven.includes(code)) }
}

/** A next GM who has been the GM before brings back what they sealed then. */
export async function acceptTable(table: Table): Promise<Refusal<'notOffered'> | undefined> {
  const offered = await decryptCodes(table, handoverAt(table.journal)?.box ?? '')
  if (table.membership.peek().display || offered.length === 0) return refuse('notOffered')
  const own = await Promise.all((await ownCodes(table)).map((code) => withEarlierCodes(code, table.journal)))
  const brought = [...new Set(own.flat())].filter((code) => !offered.includes(code))
  await becomeGm(
    table,
    'accepted',
    offered,
    brought.length ? behindPin(table) : withoutPin(table, offered),
    brought,
  )
  return undefined
}

/** For a table whose ledger nobody can open. All that was public stays. */
export const takeOver = (table: Table): Promise<void> =>
  becomeGm(table, 'appointed', [], withoutPin(table, []))

/**
 * Uses the last code with which this phone sealed the ledger. Returns false if there is none, or it was
 * replaced.
 */
export async function takeTableBack(table: Table): Promise<boolean> {
  const code = (await ownCodes(table)).at(-1)
  if (!code || (await codeStatus(table, code)) === 'replaced') return false
  await resumeAsGm(table, code, behindPin(table))
  return true
}

/**
 * Makes this phone a GM's, with the ledger that this code opens. An earlier GM's code is followed by a new
 * one, because later GMs hold it too.
 */
export async function resumeAsGm(
  table: Table,
  code: string,
  change: Partial<LocalMembership>,
): Promise<void> {
  await storeCodes(table, [code], change)
  if ((await codeStatus(table, code)) !== 'present')
    return becomeGm(table, 'returned', await withEarlierCodes(code, table.journal), {})
  await (table.membership.peek().lock?.locked ? table.store.closeLedger() : openLedger(table))
  if (!table.isGm.peek()) await table.act(() => joinAsGm(table))
}

async function becomeGm(
  table: Table,
  how: SuccessionStep,
  inherited: string[],
  change: Partial<LocalMembership>,
  brought: string[] = [],
): Promise<void> {
  const code = await newRecoveryCode()
  const earlier = [...inherited, ...brought]
  const [firstKeyId, keyId] = await Promise.all([keyIdOf(earlier[0] ?? code), keyIdOf(code)])
  const { member: id, deviceKeys } = table.membership.peek()
  const keys = [await inherit(code, earlier), await sendCode(code, { id, publicKey: deviceKeys.public })]
  await storeCodes(table, [code], change)
  const filled = brought.length ? await fillGaps(table, [...earlier, code], brought) : []
  // Until the new ledger is open, nothing may be sealed with a key that this phone held before.
  await table.store.closeLedger()
  await table.act(() => {
    const gap = how === 'accepted' ? filled : [gapFact(table.journal.nextTime)]
    return step(how, [...keys, ...newGmFacts(table, how, firstKeyId, keyId), ...gap])
  })
  if (!table.membership.peek().lock?.locked) await openLedger(table)
}

/**
 * The ledger now has the play under the `brought` codes. This undoes the entries that made up for it,
 * which would count twice, and returns the gap that is left.
 */
async function fillGaps(table: Table, codes: string[], brought: string[]): Promise<Fact[]> {
  const { journal, store } = table
  const startOf = (keyId: string): number => journal.since('ledgerKey', keyId)
  const from = Math.min(...(await Promise.all(brought.map(keyIdOf))).map(startOf))
  const gaps = everyGap(journal)
  await store.openLedger(codes)
  await table.act(() => {
    const ledger = store.ledger.peek()?.journal
    const [first = '', ...rest] = gaps
      .filter((at) => at >= from)
      .flatMap((at) => ledger?.attempts(gapKey(at)) ?? [])
      .map((entry) => entry.id)
    return undo(first, journal, ledger, rest)
  })
  const held = await Promise.all(codes.map(keyIdOf))
  const hasEveryKey = [...journal.records('ledgerKey', LaterKey).keys()].every(
    (keyId) => startOf(keyId) < from || held.includes(keyId),
  )
  return [gapFact(hasEveryKey ? gaps.findLast((at) => at < from) : journal.nextTime)]
}

function joinAsGm({ membership, meta }: Table): Action<TableEvent> {
  const keyId = meta.peek()?.term
  return {
    open: {
      event: { kind: 'recover' },
      facts: [['member', membership.peek().member, { gm: true, ...(keyId && { term: keyId }) }]],
    },
  }
}

function newGmFacts(table: Table, how: SuccessionStep, firstKeyId: string, keyId: string): Fact[] {
  const replaced = [...table.members.peek().values()].filter(({ gm }) => gm)
  const replacedBy = how === 'accepted' ? null : keyId
  return [
    ['table', 'table', { ledger: firstKeyId, term: keyId }],
    ['ledgerKey', gmKeyIdOf(table.meta.peek()), {}],
    ...replaced.map(({ id }): Fact => ['member', id, { gm: false, term: null, replacedBy }]),
    ['member', table.membership.peek().member, { gm: true, term: keyId }],
    NO_HANDOVER,
  ]
}
