import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import type { Dice } from '../../../journal/dice.ts'
import { dayOf, latest, sessionOf } from '../../../rules/calendar.ts'
import { saying, tidyName } from '../../../rules/input.ts'
import { accountsOf, REST } from './accounts.ts'
import { conditionOf, living, MINUTES } from './condition.ts'
import { dueOf, owe, settle } from './dues.ts'
import { type Filed, ofKind, written } from './lore.ts'
import { trackOf } from './mouse.ts'
import { ticks } from './recovery.ts'
import { type Effects, type GmView, openly, type Ruling, type Tale, together } from './ruling.ts'
import { venomSpreads } from './venom.ts'

// Sessions, nights and scenes.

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

const Scene = v.object({ scene: v.number(), name: v.string(), text: v.string() })
export type Scene = v.InferOutput<typeof Scene>
const Played = v.object({ scene: v.number() })

/** Those that the table has been shown, oldest first. */
export const scenes = (tale: Tale): Scene[] => [...tale.records('scene', Scene).values()]

const sceneNumber = (tale: Tale): number =>
  latest(tale, 'scene', tale.record('calendar', 'scene', Played)?.scene ?? 0)

export const sceneNow = (tale: Tale): Scene | undefined =>
  tale.record('scene', String(sceneNumber(tale)), Scene)

export function startScene(tale: Tale, { name: typed, text = '' }: { name: string; text?: string }): Ruling {
  const [scene, name] = [sceneNumber(tale) + 1, tidyName(typed)]
  if (!name) return refuse('noName')
  return openly(
    { kind: 'scene', name, said: saying(text) },
    {
      key: `scene:${scene}`,
      facts: [
        ['scene', String(scene), { scene, name, text }],
        ['calendar', 'scene', { scene }],
      ],
    },
    venomSpreads(tale, scene),
  )
}

const playedAs = ({ ledger }: GmView, id: string): number | undefined =>
  ledger.record('played', id, Played)?.scene

export const scenesToCome = (gm: GmView): Filed<'scene'>[] =>
  ofKind(written(gm.ledger), 'scene').filter(({ id }) => playedAs(gm, id) === undefined)

/** The GM's page for the scene in play, if it was prepared. */
export const preparedScene = (gm: GmView): Filed<'scene'> | undefined =>
  ofKind(written(gm.ledger), 'scene').find(({ id }) => playedAs(gm, id) === sceneNumber(gm.tale))

/** To the players this looks the same as a scene that the GM has just made up. Its notes stay sealed. */
export function revealScene(gm: GmView, id: string): Ruling {
  const prepared = scenesToCome(gm).find((scene) => scene.id === id)
  const started = prepared ? startScene(gm.tale, prepared) : refuse('noSuchLore')
  if ('refused' in started || !prepared) return started
  return {
    ...started,
    sealed: {
      deed: { kind: 'scene', name: prepared.name },
      facts: [['played', id, { scene: sceneNumber(gm.tale) + 1 }]],
    },
  }
}
