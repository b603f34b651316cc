import * as v from 'valibot'
import type { GmView, Journal } from '#sdk/rules.ts'
import { latest } from '#sdk/rules.ts'
import { ofKind, type SavedLore, writtenLore } from './lore.ts'

// The scenes that were played, and those that the GM has prepared. `calendar.ts` starts one.

export const Scene = v.object({ scene: v.number(), name: v.string(), text: v.string() })
export type Scene = v.InferOutput<typeof Scene>
export const Played = v.object({ scene: v.number() })

export const sceneNumber = (journal: Journal): number =>
  latest(journal, 'scene', journal.record('calendar', 'scene', Played)?.scene ?? 0)

export const sceneNow = (journal: Journal): Scene | undefined =>
  journal.record('scene', String(sceneNumber(journal)), Scene)

/** The scenes played so far, oldest first. */
export const scenes = (journal: Journal): Scene[] => [...journal.records('scene', Scene).values()]

export const playedAs = ({ ledger }: GmView, id: string): number | undefined =>
  ledger.record('played', id, Played)?.scene

export const scenesToCome = (gm: GmView): SavedLore<'scene'>[] =>
  ofKind(writtenLore(gm.ledger), 'scene').filter(({ id }) => playedAs(gm, id) === undefined)

/** The ledger's entry for the scene in play, if it was prepared. */
export const preparedScene = (gm: GmView): SavedLore<'scene'> | undefined =>
  ofKind(writtenLore(gm.ledger), 'scene').find(({ id }) => playedAs(gm, id) === sceneNumber(gm.journal))

/**
 * The first unplayed scene after the one played most recently, so a skipped scene is not offered. Scenes
 * played at the end of the list, such as a newly written one, are ignored, and the story resumes where it
 * was.
 */
export function nextScene(gm: GmView): SavedLore<'scene'> | undefined {
  const prepared = ofKind(writtenLore(gm.ledger), 'scene')
  const numbers = prepared.map(({ id }) => playedAs(gm, id))
  const lastToCome = numbers.lastIndexOf(undefined)
  const resumed = numbers.indexOf(Math.max(...numbers.slice(0, lastToCome + 1).map((scene) => scene ?? 0)))
  return prepared[numbers.indexOf(undefined, resumed + 1)]
}
