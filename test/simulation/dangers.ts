import { newId } from '#core/journal/action.ts'
import { FREE_DICE, rollFreely } from '#core/rules/freeDice.ts'
import { catchUp } from '#core/rules/party.ts'
import { awardFor } from '#games/town/rules/awards.ts'
import { roundOf } from '#games/town/rules/calendar.ts'
import { callTest, endCalls, takeTest } from '#games/town/rules/calledTests.ts'
import {
  beginCasting,
  casts,
  finishCasting,
  nextRound,
  pledge,
  shareToll,
} from '#games/town/rules/casting.ts'
import { takeHarm, test } from '#games/town/rules/character.ts'
import { afflict, sacrifice, takeCorruption } from '#games/town/rules/corruption.ts'
import {
  announceStanding,
  creatureStats,
  creaturesHere,
  lurking,
  showCreature,
  spawn,
} from '#games/town/rules/creatures.ts'
import { save, triggerCreepyEvent } from '#games/town/rules/creepyEvents.ts'
import { dueFor } from '#games/town/rules/dues.ts'
import { attack, strike } from '#games/town/rules/fighting.ts'
import { bookkeeping } from '#games/town/rules/gmDues.ts'
import { grieve, lose, lostPeople, refundGrief } from '#games/town/rules/grief.ts'
import { playsWith, targetOf } from '#games/town/rules/houseRules.ts'
import { interact } from '#games/town/rules/interacting.ts'
import { levelOf, levelUp } from '#games/town/rules/levels.ts'
import { ASKS, answer, ask, featAskedFor, openRequests, teach } from '#games/town/rules/requests.ts'
import { rituals, untaught, writeRitual } from '#games/town/rules/rituals.ts'
import { faces } from '../games/town/replica.ts'

// The moves of dice and danger. See moves.ts for what a move returns.

export const gains = (who, hp, sp, creep) => [
  [`max/hp:${who}`, hp],
  [`now/hp:${who}`, hp],
  [`max/sp:${who}`, sp],
  [`now/sp:${who}`, sp],
  [`creep:${who}`, creep],
]

const holds = ({ journal, ledger }, thing) => journal.pool(`creep:${thing}`) + ledger.pool(`creep:${thing}`)
const rollMany = (random, count) => Array.from({ length: count }, () => random.dice(6))
const total = (dice) => dice.reduce((a, b) => a + b, 0)
const keyOf = (result) => (result.open ?? result.sealed)?.key

const asMoved = (draft) =>
  draft?.moves?.flatMap(([from, to, points]) => [
    [from, -points],
    [to, points],
  ])

/** Whether an award should count is for the audit across both journals. Here each half follows its own key. */
export const paying = (result, payment, xp) => ({
  result,
  open: [['xp', payment === 'grantXp' ? xp : 0]],
  sealed: [['xp:held', payment === 'holdXp' ? xp : 0]],
  once: result.open?.key ?? (result.sealed?.key && `sealed ${result.sealed.key}`),
  alwaysSealed: !result.sealed?.key,
})

/** What each kind of due asks of a character. */
const DUES = {
  level({ journal, who, random }, { level }) {
    const [toShare, creep] = rollMany(random, 2)
    const hp = random.int(0, toShare)
    return {
      name: 'levelUp',
      result: levelUp(journal, { who, level, hp }, faces(toShare, creep)),
      open: gains(who, hp, toShare - hp, creep),
      once: `level ${level} ${who}`,
    }
  },
  save({ journal, who, random }, { against: { id, track, points } }) {
    const die = random.dice(20)
    const limit = journal.track(`${track}:${who}`)[playsWith(journal, 'penaltyByMaximum') ? 'max' : 'now']
    const saved = die - (journal.pool(`creep:${who}`) > limit ? 4 : 0) >= targetOf(journal)
    const taken = saved ? (playsWith(journal, 'saveHalves') ? points >> 1 : 0) : points
    return {
      result: save(journal, { who, against: id }, faces(die)),
      open: [[`now/${track}:${who}`, -taken]],
      once: `save ${id} ${who}`,
    }
  },
  corruption({ journal, who, other: heir, track, random, mortal }, { key }) {
    if (mortal && random.chance(0.15))
      return {
        name: 'sacrifice',
        result: sacrifice(journal, { who, key, heir, track }),
        open: [[`now/${track}:${heir}`, levelOf(journal)]],
        once: key,
      }
    const after = journal.pool(`corruption:${who}`) + 1
    const owes = (kind) => {
      const over = after - journal.track(`${kind}:${who}`).max
      return Number(playsWith(journal, 'afflictionWhenCrossing') ? over === 1 : over >= 1)
    }
    return {
      result: takeCorruption(journal, { who, key }),
      open: [
        [`corruption:${who}`, 1],
        [`mutation:${who}`, owes('hp')],
        [`delusion:${who}`, owes('sp')],
      ],
      once: key,
    }
  },
  affliction: ({ journal, who, points }, { key }) => ({
    result: afflict(journal, { who, key, prompt: points }),
    once: key,
  }),
  grief({ journal, who, random }, { turn }) {
    const points = random.int(1, Math.min(2, turn.most))
    const result = grieve(journal, { who, points })
    return {
      result,
      open: [
        [`now/sp:${who}`, -points],
        [`grief:${turn.grief}`, -points],
      ],
      once: keyOf(result),
    }
  },
  casting({ journal, random }, { cast: { id, stage, pledges, toll } }) {
    if (stage === 'toll') {
      const shares = pledges.map((_, nth) => (nth === 0 ? toll : 0))
      return {
        name: 'toll',
        result: shareToll(journal, { casting: id, shares }),
        open: [[`now/sp:${pledges[0].who}`, -toll]],
        once: `toll ${id}`,
      }
    }
    const paid = pledges.map(({ who, points }) => [
      `now/sp:${who}`,
      -Math.min(points, journal.track(`sp:${who}`).now),
    ])
    return {
      name: `casting ${stage}`,
      result: finishCasting(journal, id, faces(random.dice(6))),
      open: stage === 'ready' ? paid : [],
      once: `cast ${id}`,
    }
  },
  test: ({ journal, who, random }, { called: { call, track } }) => ({
    name: 'calledTest',
    result: takeTest(journal, { who, track }, random.dice),
    once: `called ${call} ${who}`,
  }),
  catchUp: ({ journal, who }, { since }) => ({
    result: catchUp(journal, who),
    once: `caught up ${who} ${since}`,
  }),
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
  'calledTest',
]

export function answerDue(at) {
  const due = at.who && dueFor(at.journal, at.who)
  return due && { name: due.kind, ...DUES[due.kind](at, due) }
}

export const PLAYER_DANGERS = {
  backlash: [
    3,
    ({ journal }) => {
      const who = casts(journal)[0]?.pledges[0].who
      return (
        who && { result: takeHarm(journal, { who, track: 'sp', points: 12 }), open: [[`now/sp:${who}`, -12]] }
      )
    },
  ],
  test: [16, ({ journal, who, track, random }) => ({ result: test(journal, { who, track }, random.dice) })],
  freeRoll: [
    1,
    ({ journal, who, random }) => ({
      result: rollFreely(journal, { who, handful: [6, random.pick(FREE_DICE)] }, random.dice),
    }),
  ],
  interact: [
    12,
    ({ journal, who, thing, random }) => ({
      result: interact(journal, { id: newId(), who, thing }, random.dice),
    }),
  ],
  attack: [
    8,
    ({ journal, who, random }) => ({
      result: attack(
        journal,
        { id: newId(), who, creature: random.pick(creaturesHere(journal))?.id, armed: random.chance(0.5) },
        random.dice,
      ),
    }),
  ],
  ask: [
    4,
    ({ journal, who, thing, random }) => ({
      result: ask(journal, { id: newId(), who, thing, asks: random.pick(ASKS) }),
    }),
  ],
  cast: [
    4,
    ({ journal, who, random }) => {
      const result = beginCasting(
        journal,
        { who, ritual: [...rituals(journal).keys()].at(-1) },
        faces(random.int(1, 2)),
      )
      return { result, once: keyOf(result) }
    },
  ],
  pledge: [
    3,
    ({ journal, who, points }) => ({
      result: pledge(journal, { who, casting: casts(journal)[0]?.id, points: points - 1 }),
    }),
  ],
  round: [
    8,
    ({ journal }) =>
      casts(journal).length + creaturesHere(journal).length > 0 && {
        result: nextRound(journal),
        once: `round ${roundOf(journal) + 1}`,
      },
  ],
}

/** Which roll comes next is the rule's to say. What it does is worked out here. */
export function doBookkeeping({ gm }) {
  const result = bookkeeping(gm)
  if (!result) return undefined
  const { event, key, undoes } = result.open ?? result.sealed
  if (['recountXp', 'recountHeld', 'lapse'].includes(event.kind))
    return {
      name: event.kind,
      result,
      open: asMoved(result.open),
      sealed: asMoved(result.sealed),
      once: key,
      alwaysSealed: !result.sealed.key,
    }
  if (undoes) return { name: 'withdraw', result, undoes: { sealed: undoes } }
  if (event.kind === 'stir')
    return {
      name: 'stir',
      result,
      sealed: [[`creep:${event.thing}`, Number(holds(gm, event.thing) > 0)]],
      once: key,
    }

  const blow = gm.journal.entries
    .flatMap((entry) => entry.facts ?? [])
    .findLast(([type, id]) => `${type}:${id}` === key)[2]
  const { id, kind, copies } = creatureStats(gm).get(blow.creature)
  const standing = Array.from({ length: copies }, (_, nth) => `health:${id}:${nth}`).filter(
    (track) => gm.ledger.track(track).now > 0,
  )
  let left = kind === (blow.ritual ? 'sd' : 'hd') ? blow.points : 0
  const sealed = standing.slice(0, blow.ritual ? undefined : 1).map((track) => {
    const dealt = Math.min(left, gm.ledger.track(track).now)
    left -= dealt
    return [`now/${track}`, -dealt]
  })
  return { name: 'wound', result, sealed, once: key }
}

export const GM_DANGERS = {
  event: [
    5,
    ({ gm, thing, track, points, random }) => ({
      result: triggerCreepyEvent(gm, { id: newId(), thing, track, dice: points }, random.dice),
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
        hidden: random.chance(0.4),
      }
      const health = Array.from({ length: copies }, (_, nth) =>
        ['max', 'now'].map((bound) => [`${bound}/health:${id}:${nth}`, total(dice)]),
      )
      return {
        result: spawn(gm, creature, faces(...dice)),
        sealed: [[`creep:${thing}`, 1 - copies - 2 * dice.length], ...health.flat()],
      }
    },
  ],
  callTest: [
    2,
    ({ journal, who, track }) => ({ result: callTest(journal, { id: newId(), to: [who], track }) }),
  ],
  endCalls: [1, ({ journal }) => ({ result: endCalls(journal) })],
  secretRoll: [
    1,
    ({ journal, random }) => ({
      result: rollFreely(journal, { handful: [20], secretly: true }, random.dice),
    }),
  ],
  show: [6, ({ gm }) => ({ result: showCreature(gm, lurking(gm).at(-1)?.id) })],
  leave: [
    4,
    ({ gm, journal }) => ({
      result: announceStanding(gm, { creature: creaturesHere(journal)[0]?.id, standing: 0 }),
    }),
  ],
  strike: [
    10,
    ({ gm, journal, who, random }) => {
      const beast = creatureStats(gm).get(random.pick(creaturesHere(journal))?.id)
      const [d20, d6] = [random.dice(20), random.dice(6)]
      return (
        beast && {
          result: strike(gm, { creature: beast.id, who }, faces(d20, d6)),
          open: [[`now/${beast.harms}:${who}`, d20 + beast.dice > 10 ? -d6 : 0]],
        }
      )
    },
  ],
  lose: [
    1,
    ({ journal, thing }) => {
      const result = lose(journal, { thing, fate: 'dead' })
      const ties = Math.max(0, journal.pool(`ties:${thing}`))
      return {
        result,
        open: [
          [`ties:${thing}`, -ties],
          [keyOf(result)?.replace('lose:', 'grief:'), ties],
        ],
        once: keyOf(result),
      }
    },
  ],
  refund: [
    6,
    ({ journal }) => {
      const thing = lostPeople(journal).find((id) => journal.pool(`ties:${id}`) < 0)
      const result = refundGrief(journal, thing)
      // Who gets which point back is tested with the rule. Here the journal only has to follow it.
      return {
        result,
        open: asMoved(result.open),
        once: keyOf(result),
      }
    },
  ],
  writeRitual: [
    2,
    ({ gm }) =>
      untaught(gm).length < 2 && {
        result: writeRitual({
          id: newId(),
          name: 'The long way home',
          effect: 'Opens the cellar door on 1961.',
        }),
      },
  ],
  answer: [
    16,
    ({ gm, journal, random }) => {
      const [request] = openRequests(journal)
      if (!request) return undefined
      const lesson = random.chance(0.5)
        ? { creature: creaturesHere(journal)[0]?.id }
        : { written: untaught(gm)[0]?.id }
      const payment = random.pick(['grantXp', 'holdXp'])
      const teaches = request.asks === 'ritual'
      const paid = teaches ? teach(gm, request, lesson, payment) : answer(gm, request, payment)
      // A study's two halves have different keys, which one occasion cannot say.
      if (paid.refused || paid.sealed?.key || (!teaches && random.chance(0.2)))
        return paying(answer(gm, request))
      return {
        ...paying(paid, payment, awardFor(gm, featAskedFor(gm, request)).xp),
        ...(teaches && { name: 'teach' }),
      }
    },
  ],
}
