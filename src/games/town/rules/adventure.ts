import * as v from 'valibot'
import {
  type Adventure,
  type AdventureShare,
  between,
  byName,
  type Fact,
  listOf,
  MAX_NAME_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_PREP_TEXT,
  MAX_SAID_LENGTH,
  Name,
  type Subject,
  subjectWithId,
  textUpTo,
} from '#sdk/rules.ts'
import { truthFact, truths } from './depth.ts'
import { DraftParts, draftFact, threatDrafts } from './drafts.ts'
import { secretsOf } from './ledger.ts'
import { withIds } from './lists.ts'
import { writtenRituals } from './rituals.ts'
import { subjectsOf } from './story.ts'
import { THING_KINDS, type ThingKind, thingFact } from './things.ts'

/** Creepy Town's share of an adventure. */
export const TownParts = v.object({
  things: listOf(
    v.object({
      name: Name,
      kind: v.picklist(THING_KINDS),
      note: textUpTo(MAX_NOTE_LENGTH),
      alias: textUpTo(MAX_NAME_LENGTH),
      lair: v.optional(v.boolean(), false),
    }),
  ),
  truths: listOf(v.object({ level: between(1, 99), text: textUpTo(MAX_PREP_TEXT) })),
  drafts: listOf(v.object({ ...DraftParts.entries, of: Name })),
  rituals: listOf(v.object({ name: Name, effect: textUpTo(MAX_SAID_LENGTH) })),
})
export type TownParts = v.InferOutput<typeof TownParts>

export type TownAdventure = Adventure<TownParts>

/** Splits parts into those that are new by name, and the names of the rest. */
function newByName<T extends { name: string }>(
  parts: T[],
  here: { name: string }[],
): [fresh: T[], kept: string[]] {
  const [isHere, first] = [byName(here), byName(parts)]
  return [
    parts.filter((part) => !isHere(part.name) && first(part.name) === part),
    parts.flatMap(({ name }) => isHere(name)?.name ?? []),
  ]
}

const OPENING_WORDS = 8

/** A truth has no name, so a preview lists its first words. */
function openingOf(text: string): string {
  const words = text.trim().split(/\s+/)
  return words.slice(0, OPENING_WORDS).join(' ') + (words.length > OPENING_WORDS ? '…' : '')
}

export const townShare: AdventureShare<TownParts> = {
  schema: TownParts,
  subjects: subjectsOf,
  // Creep may have come to rest on a thing, which then stays in the ledger.
  removals: { thing: { removed: true } },

  save: (gm, subjects) => ({
    things: subjects.map(({ id, name, kind }) => {
      const { note, alias, lair } = secretsOf(gm, id)
      return { name, kind: kind as ThingKind, note, alias, lair }
    }),
    truths: truths(gm.ledger).flatMap(({ level, text }) => (text.trim() ? { level, text } : [])),
    drafts: threatDrafts(gm.ledger).flatMap((draft) => {
      const payer = subjectWithId(subjects, draft.of)
      const parts = v.safeParse(DraftParts, { ...draft, name: draft.name.trim() || '?' })
      return payer && parts.success ? { ...parts.output, of: payer.name } : []
    }),
    rituals: writtenRituals(gm.ledger).map(({ name, effect }) => ({ name, effect })),
  }),

  load(gm, own, newId) {
    const here = subjectsOf(gm)
    const [fresh, keptThings] = newByName(own.things, here)
    const things = withIds(fresh, newId)
    const subjects = things.map(({ id, name, kind }): Subject => ({ id, name, kind, known: false }))
    const find = byName([...here, ...subjects])
    const stray = own.drafts.find(({ of }) => !find(of))
    if (stray) return { refused: 'unknownName', name: stray.of }
    const draftHere = byName(threatDrafts(gm.ledger))
    const drafts = own.drafts.filter(({ name }) => !draftHere(name))
    const [rituals, keptRituals] = newByName(own.rituals, writtenRituals(gm.ledger))
    const levels = new Set(truths(gm.ledger).flatMap(({ level, text }) => (text.trim() ? level : [])))
    const newTruths = own.truths.filter(({ level, text }) => text.trim() && !levels.has(level))
    const names = (parts: { name: string }[]): string[] => parts.map(({ name }) => name)
    return {
      subjects,
      facts: [
        ...things.flatMap(({ note, alias, lair, ...thing }): Fact[] => {
          const [type, id, fields] = thingFact(thing, false)
          return [
            [type, id, { ...fields, list: things[0]?.id ?? id }],
            ['secret', id, { note, alias, lair }],
          ]
        }),
        ...withIds(drafts, newId).map((draft) => draftFact({ ...draft, of: find(draft.of)?.id ?? '' })),
        ...newTruths.map(truthFact),
        ...withIds(rituals, newId).map(({ id, name, effect }): Fact => ['written', id, { name, effect }]),
      ],
      added: {
        'prepShelf-things': names(things),
        'prepShelf-drafts': names(drafts),
        'prepShelf-truths': newTruths.map(({ text }) => openingOf(text)),
        'ritual-title': names(rituals),
      },
      kept: [...keptThings, ...own.drafts.flatMap(({ name }) => draftHere(name)?.name ?? []), ...keptRituals],
    }
  },
}
