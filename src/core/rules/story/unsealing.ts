import * as v from 'valibot'
import type { Action } from '#core/journal/action.ts'
import { batchesOf, type Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { GmView } from '#core/rules/amounts.ts'
import type { CommonEvent } from '#core/rules/events.ts'
import { saying } from '#core/rules/input.ts'
import { allClues, isFound } from './clues.ts'
import { preparedHandouts, shownHandouts } from './handouts.ts'
import { campaignText } from './prep.ts'
import { scenesToCome } from './scenes.ts'

// At the end of a campaign, the GM can publish the prep that play never reached.

const Missed = v.object({
  part: v.picklist(['campaign', 'clue', 'handout', 'scene']),
  name: v.string(),
  text: v.string(),
})
export type Missed = v.InferOutput<typeof Missed> & { id: string }

export const missedParts = (journal: Journal): Missed[] => [...journal.records('missed', Missed).values()]

/** A handout's picture stays sealed, because the GM is shown only words before this goes out. */
export function unsealStory(gm: GmView, withScenes: boolean): Action<CommonEvent>[] {
  const { journal, ledger } = gm
  const shown = new Set(shownHandouts(journal).map(({ id }) => id))
  const missed: Missed[] = [
    { part: 'campaign', id: 'campaign', name: '', text: campaignText(ledger) },
    ...allClues(ledger).flatMap(({ id, text }): Missed[] =>
      isFound(journal, id) ? [] : [{ part: 'clue', id, name: '', text }],
    ),
    ...preparedHandouts(ledger).flatMap(({ id, name, text }): Missed[] =>
      shown.has(id) ? [] : [{ part: 'handout', id, name, text }],
    ),
    ...(withScenes ? scenesToCome(gm) : []).map(
      ({ id, name, text }): Missed => ({ part: 'scene', id, name, text }),
    ),
  ]
  const facts = missed
    .filter(({ text }) => saying(text))
    // Records that one entry makes are ordered by id.
    .map(({ id: _, ...fields }, nth): Fact => ['missed', `missed-${String(nth).padStart(5, '0')}`, fields])
  // An earlier unsealing may have had more.
  const stale = missedParts(journal)
    .slice(facts.length)
    .map(({ id }): Fact => ['missed', id, { part: null }])
  return batchesOf([...facts, ...stale]).map((batch) => ({
    open: { event: { kind: 'unsealStory' }, facts: batch },
  }))
}
