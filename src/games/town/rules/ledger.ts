import * as v from 'valibot'
import {
  changeNote,
  editsOf,
  type Fact,
  type GmView,
  isRefusal,
  type Journal,
  pinFacts,
  readNote,
  refuse,
  type SealedNote,
  tidyName,
} from '#sdk/rules.ts'
import { creepAccount, spentAccount } from './accounts.ts'
import type { CommandResult } from './commandResult.ts'
import {
  isInTown,
  isKnown,
  type NewThing,
  namerOf,
  nameThing,
  type Thing,
  thingFact,
  things,
} from './things.ts'

export const MARKS = ['creepier', 'inDanger', 'neither'] as const
export type Mark = (typeof MARKS)[number]

const Secret = v.object({
  note: v.optional(v.string(), ''),
  /** What it really is: the stranger is the janitor. */
  alias: v.optional(v.string(), ''),
  lair: v.optional(v.boolean(), false),
  mark: v.fallback(v.picklist(MARKS), 'neither'),
  /** The Lamport time of the confiding that the mark answers. */
  markedAt: v.optional(v.number()),
})

const NO_SECRETS = v.parse(Secret, {})

type Secrets = v.InferOutput<typeof Secret>
const NOTE_NAMES = ['note', 'alias'] as const
export type NoteName = (typeof NOTE_NAMES)[number]

const secretsWritten = (ledger: Journal, thing: string): Secrets =>
  ledger.record('secret', thing, Secret) ?? NO_SECRETS

export const noteOn = (ledger: Journal, thing: string, field: NoteName): SealedNote => ({
  of: `${thing}/${field}`,
  whole: secretsWritten(ledger, thing)[field],
})

export const secretsOf = ({ ledger }: GmView, thing: string): Secrets => ({
  ...secretsWritten(ledger, thing),
  note: readNote(ledger, noteOn(ledger, thing, 'note')),
  alias: readNote(ledger, noteOn(ledger, thing, 'alias')),
})

/**
 * Sets secrets. A note with edits is changed by another edit. Any other is written whole, which every release
 * can read.
 */
export function secretFacts({ ledger }: GmView, thing: string, secrets: Partial<Secrets>): Fact[] {
  const whole = { ...secrets }
  const edits = NOTE_NAMES.flatMap((field) => {
    const [note, to] = [noteOn(ledger, thing, field), secrets[field]]
    if (to === undefined || editsOf(ledger, note).length === 0) return []
    delete whole[field]
    return changeNote(ledger, note, to)
  })
  return [['secret', thing, whole], ...edits]
}

export const inBoth = ({ journal, ledger }: GmView, account: string): number =>
  journal.pool(account) + ledger.pool(account)

/** What players gave, plus what the GM placed, less what the GM spent. */
export const trueCreep = (gm: GmView, thing: string): number => inBoth(gm, creepAccount(thing))
export const spentFrom = ({ ledger }: GmView, thing: string): number => ledger.pool(spentAccount(thing))

export function anyThing({ journal, ledger }: GmView, id: string): Thing | undefined {
  const met = things(journal).get(id)
  return isKnown(journal, met) ? met : (things(ledger).get(id) ?? met)
}

/**
 * Whether a removed thing has notes that must not vanish with it. A merge or a discard empties notes, so any
 * edits left came from an offline phone. A player who removes their own thing cannot know of its notes at
 * all.
 */
function hasSurvivingNotes({ journal, ledger }: GmView, id: string): boolean {
  return NOTE_NAMES.map((field) => noteOn(ledger, id, field)).some(
    (note) =>
      (editsOf(ledger, note).length > 0 || namerOf(journal, id)) && readNote(ledger, note).trim() !== '',
  )
}

const isUnrevealed = (gm: GmView, id: string): boolean =>
  anyThing(gm, id) !== undefined &&
  !isInTown(gm.journal, id) &&
  (things(gm.ledger).get(id)?.removed === false || trueCreep(gm, id) !== 0 || hasSurvivingNotes(gm, id))

/** Whether the GM can find it, in the town or among what is secret. */
export const isInLedger = (gm: GmView, id: string): boolean =>
  isInTown(gm.journal, id) || isUnrevealed(gm, id)

/** The thing that this one has been merged into, openly or in secret, or itself. */
export function survivorInLedger(gm: GmView, id: string): string {
  const passed = new Set<string>()
  let at = id
  while (!passed.has(at) && !isInLedger(gm, at)) {
    passed.add(at)
    at = things(gm.journal).get(at)?.mergedInto ?? things(gm.ledger).get(at)?.mergedInto ?? at
  }
  return at
}

/** What the GM has prepared, and anything else out of the players' sight that holds creep or sealed notes. */
export const unrevealed = (gm: GmView): Thing[] =>
  [...new Set([...things(gm.ledger).keys(), ...things(gm.journal).keys()])]
    .filter((id) => isUnrevealed(gm, id))
    .map((id) => anyThing(gm, id) as Thing)

/** Takes a thing out of the ledger, with its notes. */
export const removalFacts = (gm: GmView, thing: string, mergedInto?: string): Fact[] => [
  ['thing', thing, { removed: true, ...(mergedInto && { mergedInto }) }],
  ...secretFacts(gm, thing, { note: '', alias: '' }),
]

/** Writes down, or rewrites, a thing that the players have not met. */
export function prepare(thing: NewThing): CommandResult {
  if (!tidyName(thing.name)) return refuse('noName')
  return { sealed: { event: { kind: 'prepare', thing: thing.id }, facts: [thingFact(thing, false)] } }
}

/** To the players this looks the same as a thing that the GM has just made up. */
export function reveal(gm: GmView, id: string): CommandResult {
  const thing = unrevealed(gm).find((each) => each.id === id)
  const named = thing ? nameThing(thing) : refuse('noSuchThing')
  if (isRefusal(named) || !named.open) return named
  return { open: { ...named.open, facts: [...(named.open.facts ?? []), ...pinFacts(gm, id)] } }
}

export function discard(gm: GmView, thing: string): CommandResult {
  if (!things(gm.ledger).has(thing) && !isUnrevealed(gm, thing)) return refuse('noSuchThing')
  if (trueCreep(gm, thing) !== 0) return refuse('stillHolds')
  // Another phone may have revealed it since, and then its notes are in use.
  if (isInTown(gm.journal, thing)) return refuse('alreadyDone')
  return { sealed: { event: { kind: 'discard', thing }, facts: removalFacts(gm, thing) } }
}

export function writeNote(
  gm: GmView,
  { thing, ...secrets }: { thing: string; note?: string; alias?: string; lair?: boolean },
): CommandResult {
  if (!anyThing(gm, thing)) return refuse('noSuchThing')
  return { sealed: { event: { kind: 'note', thing }, facts: secretFacts(gm, thing, secrets) } }
}
