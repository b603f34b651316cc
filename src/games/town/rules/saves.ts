import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import { derived } from '../../../journal/derived.ts'
import type { Dice } from '../../../journal/dice.ts'
import type { Records } from '../../../journal/records.ts'
import { HARM, TRACK_KINDS } from './accounts.ts'
import { trackAccount } from './character.ts'
import { playsWith } from './houseRules.ts'
import type { Ruling } from './ruling.ts'
import { rollTest } from './tests.ts'
import type { Town } from './town.ts'

const Event = v.object({
  track: v.picklist(TRACK_KINDS),
  points: v.number(),
  targets: v.array(v.string()),
  said: v.optional(v.string(), ''),
})
export type Event = v.InferOutput<typeof Event> & { id: string }

export const events = (town: Town): Records<Event> => town.records('event', Event)

const saveKey = (event: string, who: string): string => `save:${event}:${who}`

/** Each character who was present saves once against each event. */
export const saveDue = derived((town: Town, who: string): Event | undefined =>
  town.unsettled(events(town), (id) => saveKey(id, who)).find(({ targets }) => targets.includes(who)),
)

/** A physical test against damage, a mental one against shock. Success avoids all of it, or by house rule half. */
export function save(town: Town, { who, event }: { who: string; event: string }, roll: Dice): Ruling {
  const due = saveDue(town, who)
  if (due?.id !== event) return refuse('nothingDue')
  const rolled = rollTest(town, who, due.track, roll)
  const ifPassed = playsWith(town, 'saveHalves') ? Math.floor(due.points / 2) : 0
  const points = rolled.passed ? ifPassed : due.points
  return {
    open: {
      deed: { kind: 'save', ...rolled, track: due.track, points },
      key: saveKey(event, who),
      moves: [[trackAccount(due.track, who), HARM, points]],
    },
  }
}
