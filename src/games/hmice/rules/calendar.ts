import type { GmView, Journal } from '#sdk/rules.ts'
import { beginScene, type Dice, dayOf, type Opening, refuse, sceneNumber, startOfDay } from '#sdk/rules.ts'
import { accountsOf, REST } from './accounts.ts'
import { bandsLeftBehind, sentOffFact } from './bands.ts'
import { type CommandResult, type Effects, openly, together } from './commandResult.ts'
import { conditionOf, isDeadly, living, MINUTES } from './condition.ts'
import { bracesDue, dueOf } from './dues.ts'
import { trackOf } from './mouse.ts'
import { ticks } from './recovery.ts'
import { owe, settle } from './steps.ts'
import { placesIn, revealingPlaces } from './subjects.ts'
import { turnOf } from './turns.ts'
import { venomSpreads } from './venom.ts'

// Moving the story on to a new scene or day.

/** The shared rule, with the places that it reveals and the checks that venom calls for. */
export function startScene(gm: GmView, opening: Opening): CommandResult {
  const places = placesIn(gm, opening)
  const begun = beginScene(gm, { ...opening, place: places.find(({ id }) => id === opening.place)?.id })
  if ('refused' in begun || !begun.open) return begun
  const { open, sealed } = begun
  // The event has been stored as `scene` since the first release.
  return {
    ...openly(
      { ...open.event, kind: 'scene' },
      open,
      { facts: revealingPlaces(gm, places) },
      venomSpreads(gm.journal, sceneNumber(gm.journal) + 1),
    ),
    ...(sealed && { sealed: { ...sealed, event: { ...sealed.event, kind: 'scene' } } }),
  }
}

/**
 * Makes a new scene also end the fight and send its foes off. It is one entry, so one undo reverses it all.
 */
export function endingFight(journal: Journal, begun: CommandResult): CommandResult {
  if ('refused' in begun || begun.open?.event.kind !== 'scene') return begun
  const { side, round } = turnOf(journal)
  const fighting = side !== 'none'
  const effects = together(
    begun.open,
    ...bandsLeftBehind(journal).map(({ id }) => sentOffFact(id)),
    fighting && { facts: [['calendar', 'turn', { side: 'none' }]] },
  )
  return {
    ...begun,
    open: { event: { ...begun.open.event, lastRound: fighting ? round : undefined }, ...effects },
  }
}

const mayDie = (journal: Journal, who: string): boolean =>
  conditionOf(journal, who).fate === 'dying' || bracesDue(journal, who).some(({ left }) => isDeadly(left))

/** All Fatigue comes back, the fainted wake, and whoever is hurt has a d6 to heal. */
export function passNight(journal: Journal): CommandResult {
  if (living(journal).some((who) => mayDie(journal, who))) return refuse('someoneDying')
  if (turnOf(journal).side !== 'none') return refuse('inAFight')
  const day = dayOf(journal) + 1
  function sleeps(who: string): Effects {
    const hp = trackOf(journal, 'hp', who)
    // Adds the maximum, since an offline phone may have spent Fatigue that this one has not heard of.
    return together(
      {
        moves: [
          [REST, accountsOf('fatigue', who).now, trackOf(journal, 'fatigue', who).max],
          ...ticks(journal, who, MINUTES),
        ],
      },
      hp.now < hp.max && owe(who, { of: `night${day}.${who}`, kind: 'rest' }),
    )
  }
  return openly({ kind: 'night', day }, startOfDay(day), ...living(journal).map(sleeps))
}

export function rest(journal: Journal, { who, of }: { who: string; of: string }, roll: Dice): CommandResult {
  const due = dueOf(journal, who, 'rest', of)
  if (!due) return refuse('nothingDue')
  const healed = roll(6)
  return openly({ kind: 'rest', who, of, dice: [healed] }, settle(journal, who, due), {
    moves: [[REST, accountsOf('hp', who).now, healed]],
  })
}
