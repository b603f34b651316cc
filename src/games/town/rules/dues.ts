import { derived } from '../../../journal/derived.ts'
import { catchUpDue } from '../../../rules/party.ts'
import { type AfflictionOwed, afflictionDue, type Corruption, corruptionDue } from './corruption.ts'
import { type GriefTurn, griefTurn } from './grief.ts'
import { levelDue } from './levels.ts'
import { type Cast, casts } from './rituals.ts'
import { type Event, saveDue } from './saves.ts'
import type { Town } from './town.ts'

export type PlayerDue =
  | { kind: 'catchUp'; since: number }
  | { kind: 'save'; event: Event }
  | ({ kind: 'corruption' } & Corruption)
  | ({ kind: 'affliction' } & AfflictionOwed)
  | { kind: 'grief'; turn: GriefTurn }
  | { kind: 'casting'; cast: Cast }
  | { kind: 'level'; level: number }

/** The one thing that waits on a character. It follows from the journal, so any phone can settle it. */
export const dueFor = derived((town: Town, who: string): PlayerDue | undefined => {
  const event = saveDue(town, who)
  if (event) return { kind: 'save', event }
  const corruption = corruptionDue(town, who)
  if (corruption) return { kind: 'corruption', ...corruption }
  const affliction = afflictionDue(town, who)
  if (affliction) return { kind: 'affliction', ...affliction }
  const turn = griefTurn(town)
  if (turn?.who === who) return { kind: 'grief', turn }
  const cast = casts(town).find(
    ({ stage, pledges }) => stage !== 'counting' && pledges.some((pledge) => pledge.who === who),
  )
  if (cast) return { kind: 'casting', cast }
  const since = catchUpDue(town, who)
  if (since !== undefined) return { kind: 'catchUp', since }
  const level = levelDue(town, who)
  return level ? { kind: 'level', level } : undefined
})
