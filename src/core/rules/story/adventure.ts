import * as v from 'valibot'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH, tidyName } from '#core/rules/input.ts'
import { MAX_CLUE_LENGTH } from './clues.ts'
import { HANDOUT_STYLES } from './handouts.ts'
import { MAX_PREP_TEXT } from './prep.ts'

// All of a GM's prep, apart from any table. Ids mean nothing at another table, so its parts name each other.

export const MOST_OF_A_PART = 5000
export const MOST_SESSIONS = 99

export const Name = v.pipe(v.string(), v.transform(tidyName), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH))

/** Twice what its field takes, because a text that two devices wrote apart can be that long. */
export const textUpTo = (most: number): v.GenericSchema<string | undefined, string> =>
  v.optional(v.pipe(v.string(), v.maxLength(2 * most)), '')

export const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))

/** Its length is checked before its items are. */
export const listOf = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<v.InferInput<Item>[] | undefined, v.InferOutput<Item>[]> =>
  v.optional(v.pipe(v.array(v.any()), v.maxLength(MOST_OF_A_PART), v.array(item)), [])

const Clue = v.object({ text: textUpTo(MAX_CLUE_LENGTH), leadsTo: v.optional(between(1, 99)) })
const Percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100))

export const Adventure = v.object({
  name: Name,
  campaign: textUpTo(MAX_NOTE_LENGTH),
  scenes: listOf(
    v.object({
      name: Name,
      session: v.optional(between(1, MOST_SESSIONS), 1),
      text: textUpTo(MAX_PREP_TEXT),
      notes: textUpTo(MAX_PREP_TEXT),
      place: v.optional(Name),
      cast: listOf(v.object({ name: Name, count: v.optional(between(1, 99), 1) })),
      clues: listOf(Clue),
    }),
  ),
  /** Those that a subject holds, in order. */
  clues: listOf(v.object({ of: Name, ...Clue.entries })),
  handouts: listOf(
    v.object({
      name: Name,
      style: v.optional(v.picklist(HANDOUT_STYLES), 'letter'),
      text: textUpTo(MAX_PREP_TEXT),
      picture: v.optional(v.string()),
    }),
  ),
  /** The GM's own picture, in place of the drawn map. */
  map: v.optional(v.string()),
  /** From the map's top left corner. */
  pins: listOf(v.object({ place: Name, x: Percent, y: Percent })),
})

/** `own` is the game's share: its subjects, and whatever else it prepares. */
export type Adventure<Own = unknown> = v.InferOutput<typeof Adventure> & { own: Own }
