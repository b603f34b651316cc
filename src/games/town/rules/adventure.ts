import * as v from 'valibot'
import {
  type Adventure,
  between,
  listOf,
  MAX_NAME_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_PREP_TEXT,
  MAX_SAID_LENGTH,
  Name,
  textUpTo,
} from '#sdk/rules.ts'
import { DraftParts } from './drafts.ts'
import { THING_KINDS } from './things.ts'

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
