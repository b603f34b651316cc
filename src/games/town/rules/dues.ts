import { catchUpDue, characters, derived, type Journal } from '#sdk/rules.ts'
import { type CalledTest, testDue } from './calledTests.ts'
import { type Cast, casts } from './casting.ts'
import { type AfflictionOwed, afflictionsDue, type Corruption, corruptionsDue } from './corruption.ts'
import { type CreepyEvent, saveDue } from './creepyEvents.ts'
import { type GriefTurn, griefTurn } from './grief.ts'
import { levelDue } from './levels.ts'

export type PlayerDue =
  | { kind: 'catchUp'; since: number }
  | { kind: 'save'; against: CreepyEvent }
  | ({ kind: 'corruption' } & Corruption)
  | ({ kind: 'affliction' } & AfflictionOwed)
  | { kind: 'grief'; turn: GriefTurn }
  | { kind: 'casting'; cast: Cast }
  | { kind: 'test'; called: CalledTest }
  | { kind: 'level'; level: number }

/**
 * Everything that waits on a character, in the order that it is asked. It follows from the journal, so any
 * phone can answer it.
 */
export function* duesOf(journal: Journal, who: string): Generator<PlayerDue, undefined> {
  if (!characters(journal).has(who)) return undefined
  const against = saveDue(journal, who)
  if (against) yield { kind: 'save', against }
  for (const corruption of corruptionsDue(journal, who)) yield { kind: 'corruption', ...corruption }
  for (const affliction of afflictionsDue(journal, who)) yield { kind: 'affliction', ...affliction }
  const turn = griefTurn(journal)
  if (turn?.who === who) yield { kind: 'grief', turn }
  for (const cast of casts(journal))
    if (cast.stage !== 'counting' && cast.pledges.some((pledge) => pledge.who === who))
      yield { kind: 'casting', cast }
  const called = testDue(journal, who)
  if (called) yield { kind: 'test', called }
  const since = catchUpDue(journal, who)
  if (since !== undefined) yield { kind: 'catchUp', since }
  const level = levelDue(journal, who)
  if (level) yield { kind: 'level', level }
}

/** The one thing that a character is asked now. */
export const dueFor = derived(
  (journal: Journal, who: string): PlayerDue | undefined => duesOf(journal, who).next().value,
)
