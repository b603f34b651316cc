import { refuse } from '../../../journal/action.ts'
import type { Dice } from '../../../journal/dice.ts'
import { dayOf, sessionOf } from '../../../rules/calendar.ts'
import { accountsOf, REST } from './accounts.ts'
import { conditionOf, living, MINUTES } from './condition.ts'
import { trackOf } from './mouse.ts'
import { dueOf, owe, settle } from './owing.ts'
import { ticks } from './recovery.ts'
import { type Effects, openly, type Ruling, type Tale, together } from './ruling.ts'
import { turnOf } from './tracker.ts'

export function startSession(tale: Tale): Ruling {
  const session = sessionOf(tale) + 1
  return openly(
    { kind: 'session', session },
    { key: `session:${session}`, facts: [['session', String(session), { session }]] },
  )
}

/** All Fatigue comes back, the fainted wake, and whoever is hurt has a d6 to heal. */
export function passNight(tale: Tale): Ruling {
  if (living(tale).some((who) => conditionOf(tale, who).fate === 'dying')) return refuse('someoneDying')
  if (turnOf(tale).side !== 'none') return refuse('inAFight')
  const day = dayOf(tale) + 1
  function sleeps(who: string): Effects {
    const hp = trackOf(tale, 'hp', who)
    // The whole track is given: a phone that is apart may know of Fatigue that this one does not.
    return together(
      {
        moves: [
          [REST, accountsOf('fatigue', who).now, trackOf(tale, 'fatigue', who).max],
          ...ticks(tale, who, MINUTES),
        ],
      },
      hp.now < hp.max && owe(who, { of: `night${day}.${who}`, kind: 'rest' }),
    )
  }
  return openly(
    { kind: 'night', day },
    { key: `morning:${day}`, facts: [['calendar', 'day', { day }]] },
    ...living(tale).map(sleeps),
  )
}

export function rest(tale: Tale, { who, of }: { who: string; of: string }, roll: Dice): Ruling {
  const due = dueOf(tale, who, 'rest', of)
  if (!due) return refuse('nothingDue')
  const healed = roll(6)
  return openly({ kind: 'rest', who, of, dice: [healed] }, settle(tale, who, due), {
    moves: [[REST, accountsOf('hp', who).now, healed]],
  })
}
