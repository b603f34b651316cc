import { answer, featAskedFor, teach, untaught, writeRitual } from '../../src/games/town/rules/answers.ts'
import { roundOf } from '../../src/games/town/rules/calendar.ts'
import {
  beginCasting,
  finishCasting,
  nextRound,
  pledge,
  shareToll,
} from '../../src/games/town/rules/casting.ts'
import { takeHarm } from '../../src/games/town/rules/character.ts'
import { afflict, sacrifice, takeCorruption } from '../../src/games/town/rules/corruption.ts'
import {
  announceStanding,
  beasts,
  lurking,
  showCreature,
  spawn,
} from '../../src/games/town/rules/creatures.ts'
import { dueFor } from '../../src/games/town/rules/dues.ts'
import { triggerEvent } from '../../src/games/town/rules/events.ts'
import { attack, strike } from '../../src/games/town/rules/fighting.ts'
import { bookkeeping } from '../../src/games/town/rules/gmDues.ts'
import { grieve, lose, lostPeople, refundGrief } from '../../src/games/town/rules/grief.ts'
import { playsWith, targetOf } from '../../src/games/town/rules/houseRules.ts'
import { interact } from '../../src/games/town/rules/interacting.ts'
import { levelOf, levelUp } from '../../src/games/town/rules/levels.ts'
import { ASKS, ask, openRequests } from '../../src/games/town/rules/requests.ts'
import { casts, rituals } from '../../src/games/town/rules/rituals.ts'
import { save } from '../../src/games/town/rules/saves.ts'
import { test } from '../../src/games/town/rules/tests.ts'
import { creaturesHere } from '../../src/games/town/rules/town.ts'
import { newId } from '../../src/journal/action.ts'
import { catchUp } from '../../src/rules/seating.ts'
import { faces } from '../rules/desk.ts'

// The moves of dice and danger. See moves.ts for what a move returns.

export const gains = (who, hp, sp, creep) => [
  [`max/hp:${who}`, hp],
  [`now/hp:${who}`, hp],
  [`max/sp:${who}`, sp],
  [`now/sp:${who}`, sp],
  [`creep:${who}`, creep],
]

const holds = ({ town, ledger }, thing) => town.pool(`creep:${thing}`) + ledger.pool(`creep:${thing}`)
const rollMany = (random, count) => Array.from({ length: count }, () => random.dice(6))
const total = (dice) => dice.reduce((a, b) => a + b, 0)
const keyOf = (ruling) => (ruling.open ?? ruling.sealed)?.key

/** What each kind of due asks of a character. */
const DUES = {
  level({ town, who, random }, { level }) {
    const [toShare, creep] = rollMany(random, 2)
    const hp = random.int(0, toShare)
    return {
      name: 'levelUp',
      ruling: levelUp(town, { who, level, hp }, faces(toShare, creep)),
      open: gains(who, hp, toShare - hp, creep),
      once: `level ${level} ${who}`,
    }
  },
  save({ town, who, random }, { event: { id, track, points } }) {
    const die = random.dice(20)
    const limit = town.track(`${track}:${who}`)[playsWith(town, 'penaltyByMaximum') ? 'max' : 'now']
    const saved = die - (town.pool(`creep:${who}`) > limit ? 4 : 0) >= targetOf(town)
    const taken = saved ? (playsWith(town, 'saveHalves') ? points >> 1 : 0) : points
    return {
      ruling: save(town, { who, event: id }, faces(die)),
      open: [[`now/${track}:${who}`, -taken]],
      once: `save ${id} ${who}`,
    }
  },
  corruption({ town, who, other: heir, track, random, mortal }, { key }) {
    if (mortal && random.chance(0.15))
      return {
        name: 'sacrifice',
        ruling: sacrifice(town, { who, key, heir, track }),
        open: [[`now/${track}:${heir}`, levelOf(town)]],
        once: key,
      }
    const after = town.pool(`corruption:${who}`) + 1
    const owes = (kind) => {
      const over = after - town.track(`${kind}:${who}`).max
      return Number(playsWith(town, 'afflictionWhenCrossing') ? over === 1 : over >= 1)
    }
    return {
      ruling: takeCorruption(town, { who, key }),
      open: [
        [`corruption:${who}`, 1],
        [`mutation:${who}`, owes('hp')],
        [`delusion:${who}`, owes('sp')],
      ],
      once: key,
    }
  },
  affliction: ({ town, who, points }, { key }) => ({
    ruling: afflict(town, { who, key, prompt: points }),
    once: key,
  }),
  grief({ town, who, random }, { turn }) {
    const points = random.int(1, Math.min(2, turn.most))
    const ruling = grieve(town, { who, points })
    return {
      ruling,
      open: [
        [`now/sp:${who}`, -points],
        [`grief:${turn.grief}`, -points],
      ],
      once: keyOf(ruling),
    }
  },
  casting({ town, random }, { cast: { id, stage, pledges, toll } }) {
    if (stage === 'toll') {
      const shares = pledges.map((_, nth) => (nth === 0 ? toll : 0))
      return {
        name: 'toll',
        ruling: shareToll(town, { casting: id, shares }),
        open: [[`now/sp:${pledges[0].who}`, -toll]],
        once: `toll ${id}`,
      }
    }
    const paid = pledges.map(({ who, points }) => [
      `now/sp:${who}`,
      -Math.min(points, town.track(`sp:${who}`).now),
    ])
    return {
      name: `casting ${stage}`,
      ruling: finishCasting(town, id, faces(random.dice(6))),
      open: stage === 'ready' ? paid : [],
      once: `cast ${id}`,
    }
  },
  catchUp: ({ town, who }, { since }) => ({ ruling: catchUp(town, who), once: `caught up ${who} ${since}` }),
}

export const DUE_NAMES = [
  'levelUp',
  'save',
  'corruption',
  'sacrifice',
  'affliction',
  'grief',
  'toll',
  'casting ready',
  'casting broken',
  'catchUp',
]

export function answerDue(at) {
  const due = at.who && dueFor(at.town, at.who)
  return due && { name: due.kind, ...DUES[due.kind](at, due) }
}

export const PLAYER_DANGERS = {
  backlash: [
    3,
    ({ town }) => {
      const who = casts(town)[0]?.pledges[0].who
      return (
        who && { ruling: takeHarm(town, { who, track: 'sp', points: 12 }), open: [[`now/sp:${who}`, -12]] }
      )
    },
  ],
  test: [16, ({ town, who, track, random }) => ({ ruling: test(town, { who, track }, random.dice) })],
  interact: [
    12,
    ({ town, who, thing, random }) => ({ ruling: interact(town, { id: newId(), who, thing }, random.dice) }),
  ],
  attack: [
    8,
    ({ town, who, random }) => ({
      ruling: attack(
        town,
        { id: newId(), who, creature: random.pick(creaturesHere(town))?.id, armed: random.chance(0.5) },
        random.dice,
      ),
    }),
  ],
  ask: [
    4,
    ({ town, who, thing, random }) => ({
      ruling: ask(town, { id: newId(), who, thing, asks: random.pick(ASKS) }),
    }),
  ],
  cast: [
    4,
    ({ town, who, random }) => {
      const ruling = beginCasting(
        town,
        { who, ritual: [...rituals(town).keys()].at(-1) },
        faces(random.int(1, 2)),
      )
      return { ruling, once: keyOf(ruling) }
    },
  ],
  pledge: [
    3,
    ({ town, who, points }) => ({
      ruling: pledge(town, { who, casting: casts(town)[0]?.id, points: points - 1 }),
    }),
  ],
  round: [
    8,
    ({ town }) =>
      casts(town).length + creaturesHere(town).length > 0 && {
        ruling: nextRound(town),
        once: `round ${roundOf(town) + 1}`,
      },
  ],
}

/** Which roll comes next is the rule's to say. What it does is worked out here. */
export function keepBooks({ gm }) {
  const ruling = bookkeeping(gm)
  if (!ruling) return undefined
  const { deed, key, undoes } = ruling.sealed
  if (undoes) return { name: 'withdraw', ruling, undoes: { sealed: undoes } }
  if (deed.kind === 'stir')
    return {
      name: 'stir',
      ruling,
      sealed: [[`creep:${deed.thing}`, Number(holds(gm, deed.thing) > 0)]],
      once: key,
    }

  const blow = gm.town.lines
    .flatMap(({ entry }) => entry.facts ?? [])
    .findLast(([type, id]) => `${type}:${id}` === key)[2]
  const { id, kind, copies } = beasts(gm).get(blow.creature)
  const standing = Array.from({ length: copies }, (_, nth) => `health:${id}:${nth}`).filter(
    (track) => gm.ledger.track(track).now > 0,
  )
  let left = kind === (blow.ritual ? 'sd' : 'hd') ? blow.points : 0
  const sealed = standing.slice(0, blow.ritual ? undefined : 1).map((track) => {
    const dealt = Math.min(left, gm.ledger.track(track).now)
    left -= dealt
    return [`now/${track}`, -dealt]
  })
  return { name: 'wound', ruling, sealed, once: key }
}

export const GM_DANGERS = {
  event: [
    5,
    ({ gm, thing, track, points, random }) => ({
      ruling: triggerEvent(gm, { id: newId(), thing, track, dice: points }, random.dice),
      sealed: [[`creep:${thing}`, -points]],
    }),
  ],
  spawn: [
    5,
    ({ gm, thing, points: copies, random }) => {
      const [id, dice] = [newId(), rollMany(random, random.int(1, 2))]
      const creature = {
        id,
        thing,
        name: 'The pale dog',
        kind: random.pick(['hd', 'sd']),
        dice: dice.length,
        copies,
        nearLair: true,
        hidden: random.chance(0.2),
      }
      const health = Array.from({ length: copies }, (_, nth) =>
        ['max', 'now'].map((bound) => [`${bound}/health:${id}:${nth}`, total(dice)]),
      )
      return {
        ruling: spawn(gm, creature, faces(...dice)),
        sealed: [[`creep:${thing}`, 1 - copies - 2 * dice.length], ...health.flat()],
      }
    },
  ],
  show: [1, ({ gm }) => ({ ruling: showCreature(gm, lurking(gm).at(-1)?.id) })],
  leave: [
    4,
    ({ gm, town }) => ({
      ruling: announceStanding(gm, { creature: creaturesHere(town)[0]?.id, standing: 0 }),
    }),
  ],
  strike: [
    10,
    ({ gm, town, who, random }) => {
      const beast = beasts(gm).get(random.pick(creaturesHere(town))?.id)
      const [d20, d6] = [random.dice(20), random.dice(6)]
      return (
        beast && {
          ruling: strike(gm, { creature: beast.id, who }, faces(d20, d6)),
          open: [[`now/${beast.kind === 'hd' ? 'hp' : 'sp'}:${who}`, d20 + beast.dice > 10 ? -d6 : 0]],
        }
      )
    },
  ],
  lose: [
    1,
    ({ town, thing }) => {
      const ruling = lose(town, { thing, fate: 'dead' })
      const ties = Math.max(0, town.pool(`ties:${thing}`))
      return {
        ruling,
        open: [
          [`ties:${thing}`, -ties],
          [keyOf(ruling)?.replace('lose:', 'grief:'), ties],
        ],
        once: keyOf(ruling),
      }
    },
  ],
  refund: [
    6,
    ({ town }) => {
      const thing = lostPeople(town).find((id) => town.pool(`ties:${id}`) < 0)
      const ruling = refundGrief(town, thing)
      // Who gets which point back is tested with the rule. Here the books only have to follow it.
      return {
        ruling,
        open: ruling.open?.moves.flatMap(([from, to, points]) => [
          [from, -points],
          [to, points],
        ]),
        once: keyOf(ruling),
      }
    },
  ],
  writeRitual: [
    2,
    ({ gm }) =>
      untaught(gm).length < 2 && {
        ruling: writeRitual({
          id: newId(),
          name: 'The long way home',
          effect: 'Opens the cellar door on 1961.',
        }),
      },
  ],
  answer: [
    16,
    ({ gm, town, random }) => {
      const [request] = openRequests(town)
      if (!request) return undefined
      const once = `answer ${request.id}`
      const lesson = random.chance(0.5)
        ? { creature: creaturesHere(town)[0]?.id }
        : { written: untaught(gm)[0]?.id }
      const taught = request.asks === 'ritual' && teach(gm, request, lesson, 'grantXp')
      return taught && !taught.refused
        ? { name: 'teach', ruling: taught, open: [['xp', 100 * featAskedFor(gm, request).held]], once }
        : { ruling: answer(gm, request), once }
    },
  ],
}
