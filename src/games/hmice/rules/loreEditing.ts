import { equalityDeep } from 'lib0/function'
import * as v from 'valibot'
import type { GmView } from '#sdk/rules.ts'
import {
  changeNote,
  changePrep,
  characters,
  type Draft,
  type Fact,
  type Journal,
  refuse,
  sameName,
} from '#sdk/rules.ts'
import { type CommandResult, openly } from './commandResult.ts'
import type { HmiceEvent } from './events.ts'
import {
  Creature,
  formerNameFact,
  Lore,
  type LoreOf,
  OPEN_KINDS,
  proseOf,
  type SavedLore,
  storedLore,
  writtenLore,
} from './lore.ts'
import { buildOf, knows } from './mouse.ts'
import { knownPlaces, placeFact } from './subjects.ts'

// Anyone can write a sorcery, a power or a priesthood. Creatures, places and rites go in the ledger.

function loreEntry({ kind, name }: Lore, facts: Fact[], struck = false): CommandResult {
  const draft: Draft<HmiceEvent> = {
    event: { kind: 'lore', name, struck },
    facts,
  }
  return OPEN_KINDS.includes(kind) ? { open: draft } : { sealed: draft }
}

export const isNameTaken = (journal: Journal, { kind, name }: Lore, besides?: string): boolean =>
  writtenLore(journal).some(
    (other) => other.id !== besides && other.kind === kind && sameName(other.name, name),
  )

export const journalFor = ({ journal, ledger }: GmView, { kind }: Lore): Journal =>
  OPEN_KINDS.includes(kind) ? journal : ledger

/**
 * A sealed entry's texts are stored once, then as edits. An open entry is stored in full, as old releases
 * expect.
 */
function loreFacts({ ledger }: GmView, id: string, lore: Lore): Fact[] {
  const whole = storedLore(ledger, id)
  if (!whole) return [['lore', id, { json: JSON.stringify(lore) }]]
  const prose = proseOf(id, whole)
  const edits = prose.flatMap(([field, note]) => changeNote(ledger, note, (lore as LoreOf<'rite'>)[field]))
  const rest = { ...lore, ...Object.fromEntries(prose.map(([field, note]) => [field, note.whole])) }
  return equalityDeep(rest, whole) ? edits : [['lore', id, { json: JSON.stringify(rest) }], ...edits]
}

export function writeLore(gm: GmView, id: string, typed: Lore): CommandResult {
  const lore = v.safeParse(Lore, typed)
  if (!lore.success) return refuse(typed.name.trim() ? 'badAmount' : 'noName')
  if (isNameTaken(journalFor(gm, lore.output), lore.output, id)) return refuse('namedTwice')
  const was = writtenLore(journalFor(gm, lore.output)).find((each) => each.id === id)
  const renaming = was && was.name !== lore.output.name ? formerNameFact(was) : []
  return loreEntry(lore.output, [...loreFacts(gm, id, lore.output), ...renaming])
}

/** Changes a creature's figures where they stand, with no line in the history. */
export function changeCard(gm: GmView, id: string, change: Partial<LoreOf<'creature'>>): CommandResult {
  const was = storedLore(gm.ledger, id)
  const card = v.safeParse(Creature, { ...was, ...change })
  return card.success
    ? changePrep(['lore', id, { json: JSON.stringify(card.output) }])
    : refuse(was ? 'badAmount' : 'noSuchLore')
}

/** A place that the players know leaves their map too. */
export function strikeLore(journal: Journal, lore: SavedLore): CommandResult {
  const builds = [...characters(journal).keys()].map((who) => buildOf(journal, who))
  if (builds.some((build) => knows(build, lore.id) || build.priesthood === lore.id))
    return refuse('loreInUse')
  const known = knownPlaces(journal).get(lore.id)
  return {
    ...loreEntry(lore, [['lore', lore.id, { json: null }], ...formerNameFact(lore)], true),
    ...(known &&
      openly({ kind: 'lore', name: known.name, struck: true }, { facts: [placeFact(lore.id, null)] })),
  }
}
