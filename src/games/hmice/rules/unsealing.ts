import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import type { Records } from '../../../journal/records.ts'
import { Lore, ofKind, written } from './lore.ts'
import { type GmView, openly, type Ruling, type Tale } from './ruling.ts'
import { scenesToCome } from './scenes.ts'

const Unsealed = v.object({ json: v.pipe(v.string(), v.parseJson(), Lore), notes: v.optional(v.string()) })

export const unsealedLore = (tale: Tale): Records<v.InferOutput<typeof Unsealed>> =>
  tale.records('unsealed', Unsealed)

/**
 * At the end of a tale: the kinds of lore that the GM chose, each page as its own entry. Scenes are
 * those never played. Notes go only if `notes` is chosen too, and a scene's cast never does.
 * A creature's text is never read aloud, so it is a note.
 */
export function unsealLore(gm: GmView, chosen: string[]): Ruling[] {
  const pages = [...scenesToCome(gm), ...ofKind(written(gm.ledger), 'rite', 'creature')]
    .filter(({ kind }) => chosen.includes(kind))
    .map((lore) => {
      const [text, kept] = 'notes' in lore ? [lore.text, lore.notes] : ['', lore.text]
      const json = JSON.stringify({ ...lore, text, id: undefined, notes: undefined, cast: undefined })
      const notes = chosen.includes('notes') && { notes: kept }
      // Every release can tell a disclosure.
      return openly(
        { kind: 'disclose', said: lore.name },
        { facts: [['unsealed', lore.id, { json, ...notes }]] },
      )
    })
  return pages.length ? pages : [refuse('nothingDue')]
}
