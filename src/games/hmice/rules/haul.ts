import * as v from 'valibot'
import { type Journal, refuse, sceneNumber } from '#sdk/rules.ts'
import { lastAnswers } from './checks.ts'
import { type CommandResult, openly } from './commandResult.ts'
import type { ARRIVALS, GOINGS } from './events.ts'
import type { LoreOf } from './lore.ts'

// Dragging a load home. Each stretch is one called check, which the mice pass or fail together.
// The load always arrives: the rolls decide in what state.

export const USUAL_STRETCHES = 3

const Haul = v.object({ name: v.string(), stretches: v.number(), done: v.number(), knocks: v.number() })
export type Haul = v.InferOutput<typeof Haul>
export type Going = (typeof GOINGS)[number]

/** A haul belongs to its scene. A scene that is undone and begun again has the same number, but a new time. */
const haulId = (journal: Journal): string => String(journal.settledAt(`scene:${sceneNumber(journal)}`) ?? 0)

export const haulNow = (journal: Journal): Haul | undefined => journal.record('haul', haulId(journal), Haul)

export function beginHaul(
  journal: Journal,
  { name, stretches = USUAL_STRETCHES }: LoreOf<'creature'>,
): CommandResult {
  if (haulNow(journal)) return refuse('hauling')
  const id = haulId(journal)
  return openly(
    { kind: 'haul', name, stretches },
    { key: `haul:${id}:0`, facts: [['haul', id, { name, stretches, done: 0, knocks: 0 }]] },
  )
}

/** Half of those who rolled must make it. If that took a partial success, it has a cost. */
export function goingNow(journal: Journal): Going | undefined {
  const levels = [...(lastAnswers(journal)?.levels.values() ?? [])].filter(
    (level) => typeof level === 'number',
  )
  if (levels.length === 0) return undefined
  const halfReach = (least: number): boolean =>
    2 * levels.filter((level) => level >= least).length >= levels.length
  return halfReach(1) ? 'well' : halfReach(0) ? 'costly' : 'knock'
}

/** The state that it came home in. Undefined while it is on the road. */
export function arrivalOf({ stretches, done, knocks }: Haul): (typeof ARRIVALS)[number] | undefined {
  if (done < stretches) return undefined
  return knocks === 0 ? 'whole' : 2 * knocks <= stretches ? 'battered' : 'broken'
}

/** Counts the answers to the last call as the next stretch. */
export function haulOn(journal: Journal): CommandResult {
  const [haul, went, id] = [haulNow(journal), goingNow(journal), haulId(journal)]
  if (!haul || !went || arrivalOf(haul)) return refuse('nothingDue')
  const after = { done: haul.done + 1, knocks: haul.knocks + Number(went === 'knock') }
  return openly(
    { kind: 'stretch', name: haul.name, went, arrives: arrivalOf({ ...haul, ...after }) },
    { key: `haul:${id}:${after.done}`, facts: [['haul', id, after]] },
  )
}
