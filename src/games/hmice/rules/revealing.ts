import * as v from 'valibot'
import type { GmView, Journal } from '#sdk/rules.ts'
import { type Action, nameKey, type Records, refuse, saying } from '#sdk/rules.ts'
import { bands } from './bands.ts'
import { type CommandResult, openly } from './commandResult.ts'
import type { HmiceEvent } from './events.ts'
import { cardOf } from './foes.ts'
import { formerNames, Lore, ofKind, type SavedLore, writtenLore } from './lore.ts'
import { playedAs, Scene } from './scenes.ts'

// Players get a copy of a scene's or a rite's name and text. An edit in the ledger waits until the GM shows it.

type Words = Pick<SavedLore, 'name' | 'text'>

const sameWords = (one: Words, other: Words): boolean => one.name === other.name && one.text === other.text

function wordsShown(gm: GmView, { id, kind }: SavedLore): Words | undefined {
  if (kind === 'scene') return gm.journal.record('scene', String(playedAs(gm, id)), Scene)
  return kind === 'rite' ? writtenLore(gm.journal).find((rite) => rite.id === id) : undefined
}

/** Whether players have been shown a scene or a rite, and whether it was edited since. */
export function disclosureOf(gm: GmView, page: SavedLore): 'sealed' | 'shown' | 'edited' {
  const shown = wordsShown(gm, page)
  return !shown ? 'sealed' : sameWords(shown, page) ? 'shown' : 'edited'
}

/** Gives the players the new wording of a scene that has been played. It does not begin again. */
export function retellScene(gm: GmView, id: string): CommandResult {
  const scene = ofKind(writtenLore(gm.ledger), 'scene').find((each) => each.id === id)
  if (!scene || disclosureOf(gm, scene) !== 'edited') return refuse(scene ? 'alreadyDone' : 'noSuchLore')
  const { name, text } = scene
  return openly(
    { kind: 'disclose', said: [name, saying(text)].filter(Boolean).join('\n') },
    { facts: [['scene', String(playedAs(gm, id)), { name, text }]] },
  )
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
  json: v.pipe(v.string(), v.parseJson(), Lore),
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

/**
 * Publishes the chosen parts of the ledger when the story ends, one entry each. `scene` means the scenes
 * never played. `notes` adds the notes of what is chosen or was already shown; a creature's text counts as a
 * note. A scene's cast is published only with `creature`.
 */
export function unsealLore(gm: GmView, chosen: string[]): Action<HmiceEvent>[] {
  const [withNotes, withCast] = [chosen.includes('notes'), chosen.includes('creature')]
  return [...ofKind(writtenLore(gm.ledger), 'scene', 'rite'), ...everyCreature(gm)].flatMap((lore) => {
    const shown = disclosureOf(gm, lore) !== 'sealed'
    const played = shown && lore.kind === 'scene'
    if (!(shown && withNotes) && (played || !chosen.includes(lore.kind))) return []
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
