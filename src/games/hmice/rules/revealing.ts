import * as v from 'valibot'
import type { GmView, Journal } from '#sdk/rules.ts'
import {
  type Action,
  nameKey,
  playedAs,
  preparedScenes,
  type Records,
  refuse,
  saying,
  tidyName,
} from '#sdk/rules.ts'
import { bands } from './bands.ts'
import { type CommandResult, openly } from './commandResult.ts'
import type { HmiceEvent } from './events.ts'
import { cardOf } from './foes.ts'
import { formerNames, LoreOrScene, MOST_IN_A_CAST, ofKind, type SavedLore, writtenLore } from './lore.ts'
import { creaturesIn, knownPlaces, placeFact } from './subjects.ts'

// Players get a copy of a rite's name and text, or of a place's name. An edit in the ledger waits until the GM
// shows it.

/** Whether players have been shown a rite or a place, and whether it was edited since. */
export function disclosureOf(
  { journal }: GmView,
  { id, kind, name, text }: SavedLore,
): 'sealed' | 'shown' | 'edited' {
  const place = knownPlaces(journal).get(id)
  if (place) return place.name === name ? 'shown' : 'edited'
  const shown = kind === 'rite' && writtenLore(journal).find((rite) => rite.id === id)
  return !shown ? 'sealed' : shown.name === name && shown.text === text ? 'shown' : 'edited'
}

/** Gives the players the new name of a place that they know. */
export function retellPlace(gm: GmView, place: SavedLore<'place'>): CommandResult {
  if (disclosureOf(gm, place) !== 'edited') return refuse('alreadyDone')
  return openly({ kind: 'disclose', said: place.name }, { facts: [placeFact(place.id, place.name)] })
}

/** The table learns a rite's name and what is said of it, or their new wording. The GM's notes stay sealed. */
export function revealRite(gm: GmView, id: string): CommandResult {
  const rite = ofKind(writtenLore(gm.ledger), 'rite').find((each) => each.id === id)
  if (!rite || disclosureOf(gm, rite) === 'shown') return refuse(rite ? 'alreadyDone' : 'noSuchLore')
  const { kind, name, text } = rite
  return openly(
    { kind: 'rite', name, said: saying(text) },
    { facts: [['lore', id, { json: JSON.stringify({ kind, name, text }) }]] },
  )
}

const UnsealedLore = v.object({
  json: v.pipe(v.string(), v.parseJson(), LoreOrScene),
  notes: v.optional(v.string()),
  played: v.optional(v.boolean()),
})

export const unsealedLore = (journal: Journal): Records<v.InferOutput<typeof UnsealedLore>> =>
  journal.records('unsealed', UnsealedLore)

/** The ledger's creatures, and those that came on but have since been struck out of it. */
function everyCreature(gm: GmView): SavedLore<'creature'>[] {
  const all = ofKind(writtenLore(gm.ledger), 'creature')
  const names = new Set(all.flatMap(({ id, name }) => [name, ...formerNames(gm.ledger, id)]).map(nameKey))
  for (const id of bands(gm.journal).keys()) {
    const card = cardOf(gm, id)
    if (!card || names.has(nameKey(card.name))) continue
    names.add(nameKey(card.name))
    all.push({ ...card, id })
  }
  return all
}

type Page = [lore: LoreOrScene & { id: string }, shown: boolean]

const scenePages = (gm: GmView): Page[] =>
  preparedScenes(gm.ledger).flatMap((scene): Page[] => {
    const { id, text, notes } = scene
    const cast = creaturesIn(gm, scene)
      .map(({ id, name, count }) => ({ id, name, count }))
      .slice(0, MOST_IN_A_CAST)
    const name = tidyName(scene.name)
    return name ? [[{ id, kind: 'scene', name, text, notes, cast }, playedAs(gm, id) !== undefined]] : []
  })

/**
 * Publishes the chosen parts of the ledger when the story ends, one entry each. `scene` means the scenes
 * never played and the places never reached. `notes` adds the notes of what is chosen or was already shown; a
 * creature's or a place's text counts as a note. A scene's cast is published only with `creature`.
 */
export function unsealLore(gm: GmView, chosen: string[]): Action<HmiceEvent>[] {
  const [withNotes, withCast] = [chosen.includes('notes'), chosen.includes('creature')]
  const others = [...ofKind(writtenLore(gm.ledger), 'rite', 'place'), ...everyCreature(gm)]
  const pages = [
    ...scenePages(gm),
    ...others.map((lore): Page => [lore, disclosureOf(gm, lore) !== 'sealed']),
  ]
  return pages.flatMap(([lore, shown]) => {
    const part = lore.kind === 'place' ? 'scene' : lore.kind
    const played = shown && lore.kind === 'scene'
    if (!(shown && withNotes) && ((shown && part === 'scene') || !chosen.includes(part))) return []
    const [text, notes] = 'notes' in lore ? [lore.text, lore.notes] : ['', lore.text]
    const cast = withCast && 'cast' in lore ? lore.cast : undefined
    const json = JSON.stringify({ ...lore, text, id: undefined, notes: undefined, cast })
    // Stored as a `disclose` event, which old releases can describe.
    return openly(
      { kind: 'disclose', said: lore.name },
      { facts: [['unsealed', lore.id, { json, played, ...(withNotes && { notes }) }]] },
    )
  })
}
