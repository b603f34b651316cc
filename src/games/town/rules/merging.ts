import {
  type Draft,
  type Fields,
  type GmView,
  type Journal,
  type Move,
  nameKey,
  nextKey,
  refuse,
  runOf,
  signedMove,
  wordsOf,
} from '#sdk/rules.ts'
import { creepAccount, dutyAccount, investigatedAccount, spentAccount, tiesAccount } from './accounts.ts'
import type { CommandResult } from './commandResult.ts'
import type { TownEvent } from './events.ts'
import { anyThing, isInLedger, removalFacts, secretFacts, secretsOf, unrevealed } from './ledger.ts'
import { sceneOf } from './scene.ts'
import { isInTown, isKnown, knownThings, mergedInto, survivorOf, type Thing, things } from './things.ts'
import { tiesOf } from './town.ts'
import { paidFor } from './xpClaims.ts'

export interface Duplicate {
  thing: Thing
  into: Thing
  /** Settled in the ledger when the GM says that they are not the same. */
  key: string
}

const ARTICLE = /^(the|l|le|la|les|el|los|las) /
const plainNames = new WeakMap<Thing, string>()

/** A name without its case, accents, punctuation or article. */
function plainName(thing: Thing): string {
  const plain =
    plainNames.get(thing) ??
    (wordsOf(thing.name).join(' ').replace(ARTICLE, '').replaceAll(' ', '') || nameKey(thing.name))
  plainNames.set(thing, plain)
  return plain
}

/**
 * Two things with the same name, or one that came back after a merge. The older is kept, and a known one
 * before a secret one.
 */
export function findDuplicate(gm: GmView): Duplicate | undefined {
  const first = new Map<string, Thing>()
  for (const thing of [
    ...knownThings(gm.journal).sort((a, b) => Number(a.removed) - Number(b.removed)),
    ...unrevealed(gm),
  ]) {
    const before = thing.removed && thing.mergedInto && survivorOf(gm.journal, thing.mergedInto)
    const merged = before && before !== thing.id && isInLedger(gm, before) && anyThing(gm, before)
    const into = merged || first.get(plainName(thing))
    const key = `distinct:${thing.id}:${into?.id}`
    if (!into) first.set(plainName(thing), thing)
    else if (!gm.ledger.settled(key)) return { thing, into, key }
  }
  return undefined
}

/** Reads the players' notes on a thing, which are not in the journal. */
type SharedNotes = (thing: string) => string

/** Things merged into this one whose shared notes an offline phone has changed since. */
export const notesLeftBehind = (journal: Journal, thing: string, notesOn: SharedNotes): Thing[] =>
  mergedInto(journal, thing).filter(
    ({ id, notesMerged }) => notesOn(id) && runOf(notesOn(id)) !== notesMerged,
  )

/**
 * Of two things, the higher rank survives a merge, whichever way round the GM asks: a dead or mad person,
 * then a person with ties, then anything that the players know, then a secret thing.
 */
function rank(journal: Journal, id: string, other: string): number {
  const thing = things(journal).get(id)
  if (!isKnown(journal, thing)) return 0
  if (thing.fate) return 3
  return tiesOf(journal, id) !== 0 && thing.kind === 'person' && things(journal).get(other)?.kind !== 'person'
    ? 2
    : 1
}

/**
 * Adds one thing into another. If an offline phone gives points to the removed one, it comes back to be
 * merged again.
 */
export function merge(
  gm: GmView,
  { thing, into }: { thing: string; into: string },
  notesOn: SharedNotes = () => '',
): CommandResult {
  const { journal, ledger } = gm
  if (thing === into || !isInLedger(gm, thing) || !isInLedger(gm, into)) return refuse('noSuchThing')
  if (rank(journal, thing, into) > rank(journal, into, thing))
    return merge(gm, { thing: into, into: thing }, notesOn)

  const carry = (from: Journal, accounts: ((id: string) => string)[]): Move[] =>
    accounts.map((account) => signedMove(account(thing), account(into), from.pool(account(thing))))
  const [gone, kept] = [secretsOf(gm, thing), secretsOf(gm, into)]
  const secrets = {
    note: [kept.note, gone.note].filter(Boolean).join('\n\n'),
    alias: [...new Set([kept.alias, gone.alias])].filter(Boolean).join(' / '),
    lair: kept.lair || gone.lair,
    mark: kept.mark === 'neither' ? gone.mark : kept.mark,
  }
  const event: TownEvent = { kind: 'merge', thing, into }
  // Two phones that merge one pair, either way round, move its points once.
  const series = `merge:${[thing, into].sort().join(':')}`
  const inScene = (id: string): boolean => sceneOf(journal).some((each) => each.id === id)
  const stays: Fields = {
    ...(things(journal).get(into)?.removed && { removed: false }),
    ...(inScene(thing) && !inScene(into) && { inScene: true, enteredAt: journal.nextTime }),
  }
  const open: Draft<TownEvent> = {
    event,
    key: nextKey(journal, series),
    moves: carry(journal, [creepAccount, tiesAccount]),
    facts: [
      ['thing', thing, { removed: true, mergedInto: into, notesMerged: runOf(notesOn(thing)) }],
      ['thing', into, stays],
    ],
  }
  return {
    open: isInTown(journal, thing) ? open : undefined,
    sealed: {
      event,
      key: nextKey(ledger, series),
      moves: [
        ...carry(ledger, [creepAccount, spentAccount, dutyAccount]),
        signedMove(
          investigatedAccount(thing),
          investigatedAccount(into),
          paidFor(gm, investigatedAccount(thing)),
        ),
      ],
      facts: [...removalFacts(gm, thing, into), ...secretFacts(gm, into, secrets)],
    },
  }
}

/** The same events, with each thing replaced by the one that it was later merged into. */
export function afterMerges<Rest>(events: [TownEvent, Rest][]): [TownEvent, Rest][] {
  const survivors = new Map<string, string>()
  const survivor = (thing: string): string => survivors.get(thing) ?? thing
  return events
    .toReversed()
    .map(([event, rest]): [TownEvent, Rest] => {
      if (event.kind === 'merge') survivors.set(event.thing, survivor(event.into))
      return ['thing' in event && event.thing ? { ...event, thing: survivor(event.thing) } : event, rest]
    })
    .reverse()
}
