import * as v from 'valibot'
import { type Action, type Refusal, refuse } from '../journal/action.ts'
import type { Fact } from '../journal/entry.ts'
import type { Seat } from '../storage/seats.ts'
import { boxFor, unboxMine } from './boxes.ts'
import { toBytes, toText, utf8 } from './bytes.ts'
import { isDisplay, type Member, type TableDeed } from './charter.ts'
import { type LaterKey, withEarlierCodes } from './ledger.ts'
import { newRecoveryCode } from './recoveryCode.ts'
import { ledgerKeyFrom, seal } from './sealing.ts'
import type { Table } from './table.ts'

// Each GM seals with a key of their own, so one who steps down reads nothing that comes after.
// Every change of GM is an open entry, in plain view of the table.

type Step = Extract<TableDeed, { kind: 'succession' }>['step']

/** `box` holds the ledger's codes, for the heir's phone alone. */
const Handover = v.object({ heir: v.string(), box: v.string() })
const KnownKey = v.object({})
const NO_HANDOVER: Fact = ['handover', 'table', { heir: null, box: null }]

const step = (step: Step, facts: Fact[]): Action<TableDeed> => ({
  open: { deed: { kind: 'succession', step }, facts },
})

const nameOfKey = async (code: string): Promise<string> => (await ledgerKeyFrom(code)).name

export const handoverAt = (table: Table): v.InferOutput<typeof Handover> | undefined =>
  table.journal.record('handover', 'table', Handover)

export async function standingOf(table: Table, code: string): Promise<'present' | 'earlier' | 'foreign'> {
  const name = await nameOfKey(code)
  const { ledger, term = ledger } = table.charter.peek() ?? {}
  if (name === term) return 'present'
  return table.journal.record('ledgerKey', name, KnownKey) ? 'earlier' : 'foreign'
}

/** The GM stays the GM until the heir accepts. */
export async function offerTable(table: Table, heir: Member): Promise<Refusal<'isDisplay'> | undefined> {
  if (isDisplay(table.words, heir.id)) return refuse('isDisplay')
  const codes = await withEarlierCodes(table.seat.peek().recoveryCodes.at(-1) as string, table.journal)
  const box = toText(await boxFor(utf8(codes.join(' ')), heir.publicKey))
  await table.act(() => step('offered', [['handover', 'table', { heir: heir.id, box }]]))
  return undefined
}

export const callOff = (): Action<TableDeed> => step('calledOff', [NO_HANDOVER])

export async function acceptTable(table: Table): Promise<Refusal<'notOffered'> | undefined> {
  if (table.seat.peek().display) return refuse('notOffered')
  const { box = '' } = handoverAt(table) ?? {}
  const codes = await unboxMine(toBytes(box), table.seat.peek().deviceKeys).catch(() => undefined)
  if (!codes) return refuse('notOffered')
  await beginTerm(table, 'accepted', new TextDecoder().decode(codes))
  return undefined
}

/** For a table whose ledger nobody can open. All that was public stays. */
export const takeOver = (table: Table): Promise<void> => beginTerm(table, 'appointed', '')

async function beginTerm(table: Table, how: Step, inherited: string): Promise<void> {
  const code = await newRecoveryCode()
  const key = await ledgerKeyFrom(code)
  const later: v.InferOutput<typeof LaterKey> = { earlier: await seal(inherited, key) }
  const ledger = await nameOfKey(inherited.split(' ')[0] || code)
  await keepCode(table, code, { lock: undefined, codeWrittenDown: false })
  // Until the new ledger is open, nothing may be sealed with a key that this phone held before.
  await table.books.closeLedger()
  await table.act(() => succeed(table, how, ledger, key.name, [['ledgerKey', key.name, later]]))
  await table.books.openLedger([code])
}

/** With the last code on this phone that has sealed the ledger. Returns whether there was one. */
export async function takeTableBack(table: Table): Promise<boolean> {
  const { recoveryCodes, lock } = table.seat.peek()
  for (const code of recoveryCodes.toReversed()) {
    if ((await standingOf(table, code)) === 'foreign') continue
    // The phone has been a player's since, with no lock to keep anyone out.
    await resumeAsGm(table, code, { lock: lock && { ...lock, locked: true } })
    return true
  }
  return false
}

/** Makes this phone a GM's under a code that the table has used, with the ledger which that opens. */
export async function resumeAsGm(table: Table, code: string, change: Partial<Seat>): Promise<void> {
  const [first = code] = await withEarlierCodes(code, table.journal)
  const [ledger, term, standing] = await Promise.all([
    nameOfKey(first),
    nameOfKey(code),
    standingOf(table, code),
  ])
  await keepCode(table, code, change)
  await (table.seat.peek().lock?.locked ? table.books.closeLedger() : table.books.openLedger([code]))
  if (standing === 'earlier') await table.act(() => succeed(table, 'returned', ledger, term))
  else if (!table.isGm.peek()) await table.act(() => joinAsGm(table))
}

/**
 * The code is stored before the table hears of it, so that a crash cannot leave a key that nobody has.
 * A table screen's seat takes none, so every way to become the GM ends here for one.
 */
const keepCode = (table: Table, code: string, change: Partial<Seat>): Promise<void> =>
  table.changeSeat({
    ...change,
    recoveryCodes: [...table.seat.peek().recoveryCodes.filter((held) => held !== code), code],
  })

function joinAsGm({ seat, charter }: Table): Action<TableDeed> {
  const term = charter.peek()?.term
  return {
    open: {
      deed: { kind: 'recover' },
      facts: [['member', seat.peek().member, { gm: true, ...(term && { term }) }]],
    },
  }
}

function succeed(
  table: Table,
  how: Step,
  ledger: string,
  term: string,
  more: Fact[] = [],
): Action<TableDeed> {
  const { ledger: first = '', term: outgoing = first } = table.charter.peek() ?? {}
  const replaced = [...table.members.peek().values()].filter(({ gm }) => gm)
  // A ledger that has missed play does not know what was spent. The game has its GM go over it.
  const gap: Fact[] = how === 'accepted' ? [] : [['ledgerGap', 'table', { at: table.journal.nextTime }]]
  return step(how, [
    ['table', 'table', { ledger, term }],
    ['ledgerKey', outgoing, {}],
    ...more,
    ...replaced.map(({ id }): Fact => ['member', id, { gm: false, term: null }]),
    ['member', table.seat.peek().member, { gm: true, term }],
    NO_HANDOVER,
    ...gap,
  ])
}
