import * as v from 'valibot'
import {
  characters,
  type Dice,
  derived,
  type GmView,
  isRefusal,
  type Journal,
  present,
  type Records,
  refuse,
  rollMany,
  saying,
  sum,
} from '#sdk/rules.ts'
import { HARM, TRACK_KINDS, type TrackKind, trackAccount } from './accounts.ts'
import { rollTest } from './character.ts'
import type { CommandResult } from './commandResult.ts'
import { playsWith } from './houseRules.ts'
import { spendingMoves } from './spending.ts'

/** The rule book's "event": something that the GM buys with creep, and that strikes the whole group once. */
const CreepyEvent = v.object({
  track: v.picklist(TRACK_KINDS),
  points: v.number(),
  targets: v.array(v.string()),
  said: v.optional(v.string(), ''),
  /** A description, under the name in `said`. */
  text: v.optional(v.string()),
})
export type CreepyEvent = v.InferOutput<typeof CreepyEvent> & { id: string }

export const creepyEvents = (journal: Journal): Records<CreepyEvent> => journal.records('event', CreepyEvent)

interface NewCreepyEvent {
  id: string
  thing: string
  track: TrackKind
  dice: number
  said?: string
  text?: string
}

/**
 * Each creep buys a die of damage or shock, rolled once against everyone present. The players learn the
 * total, but not how many dice it took or which thing paid.
 */
export function triggerCreepyEvent(
  gm: GmView,
  { id, thing, track, dice: count, said, text }: NewCreepyEvent,
  roll: Dice,
): CommandResult {
  const moves = spendingMoves(gm, thing, count)
  if (isRefusal(moves)) return moves
  const targets = present(gm.journal)
  if (targets.length === 0) return refuse('nobodyPresent')
  const dice = rollMany(roll, count, 6)
  const points = sum(dice)
  return {
    open: {
      event: { kind: 'event', track, points, said: saying([said, text].join('\n')) },
      facts: [['event', id, { track, points, targets, said: saying(said) ?? '', ...(text && { text }) }]],
    },
    sealed: {
      event: { kind: 'spend', thing, points: count, dice },
      moves,
      facts: [['menace', id, { dice: count }]],
    },
  }
}

export const saveKey = (creepyEvent: string, who: string): string => `save:${creepyEvent}:${who}`

/** Each character who was present saves once against each creepy event, while they are in the story. */
export const saveDue = derived((journal: Journal, who: string): CreepyEvent | undefined =>
  characters(journal).has(who)
    ? journal
        .unsettled(creepyEvents(journal), (id) => saveKey(id, who))
        .find(({ targets }) => targets.includes(who))
    : undefined,
)

/** A physical test against damage, a mental one against shock. Success avoids all of it, or by house rule half. */
export function save(
  journal: Journal,
  { who, against }: { who: string; against: string },
  roll: Dice,
): CommandResult {
  const due = saveDue(journal, who)
  if (due?.id !== against) return refuse('nothingDue')
  const rolled = rollTest(journal, who, due.track, roll)
  const ifPassed = playsWith(journal, 'saveHalves') ? Math.floor(due.points / 2) : 0
  const points = rolled.passed ? ifPassed : due.points
  return {
    open: {
      event: { kind: 'save', ...rolled, track: due.track, points },
      key: saveKey(against, who),
      moves: [[trackAccount(due.track, who), HARM, points]],
    },
  }
}
