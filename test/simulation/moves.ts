import { pay, releaseXp } from '../../src/games/town/rules/awards.ts'
import { currentPool, dayOf, morning, sessionOf, startSession } from '../../src/games/town/rules/calendar.ts'
import { rollCharacter, takeHarm } from '../../src/games/town/rules/character.ts'
import { confide, give, handBack, handOff, unsettle } from '../../src/games/town/rules/creep.ts'
import { HOUSE_RULES, playsWith, setHouseRule } from '../../src/games/town/rules/houseRules.ts'
import {
  markPerson,
  place,
  prepare,
  reveal,
  spend,
  unrevealed,
  writeNote,
} from '../../src/games/town/rules/ledger.ts'
import { levelDue, levelOf, levelUp } from '../../src/games/town/rules/levels.ts'
import { nameThing, setScene } from '../../src/games/town/rules/things.ts'
import { goodScene, heal } from '../../src/games/town/rules/ties.ts'
import { characters, knownThings, things } from '../../src/games/town/rules/town.ts'
import { newId } from '../../src/journal/action.ts'
import { faces } from '../rules/desk.ts'

/*
 * Everything that someone at the table can try. Each move gives the real rule's ruling and, worked
 * out here without looking at that ruling, what the table said aloud:
 *   open, sealed: [account, points] changes
 *   once: the occasion, if it may only happen once
 */

const NAMES = ['mill', 'well', 'caretaker', 'radio', 'chapel', 'twins', 'quarry', 'doll', 'nurse', 'bridge']
const SAID = [undefined, undefined, 'It was watching us from the upstairs window, and it had my face.']

const gains = (who, hp, sp, creep) => [
  [`max/hp:${who}`, hp],
  [`now/hp:${who}`, hp],
  [`max/sp:${who}`, sp],
  [`now/sp:${who}`, sp],
  [`creep:${who}`, creep],
]
const passes = (from, to, points = 1) => [
  [`creep:${from}`, -points],
  [`creep:${to}`, points],
]
const newThing = ({ random }) => ({
  id: newId(),
  name: `The ${random.pick(NAMES)} ${random.int(1, 999)}`,
  kind: random.pick(['person', 'person', 'place', 'item']),
})

export function newCharacter({ town, random, member }) {
  const who = newId()
  const [hp, sp, creep] = [random.dice(6), random.dice(6), random.dice(6)]
  const least = playsWith(town, 'sturdyStart') ? 3 : 1
  return {
    who,
    ruling: rollCharacter(town, { who, player: member }, faces(hp, sp, creep)),
    open: gains(who, Math.max(hp, least), Math.max(sp, least), creep),
  }
}

export const newSession = ({ town }) => {
  const session = sessionOf(town) + 1
  const pool = playsWith(town, 'poolCarriesOver') && session > 1 ? currentPool(town) : `pool:${session}`
  return { ruling: startSession(town), open: [[pool, levelOf(town)]], once: `session ${session}` }
}

const PLAYER = {
  give: [
    20,
    ({ town, who, thing, said }) => ({ ruling: give(town, { who, thing, said }), open: passes(who, thing) }),
  ],
  handOff: [
    6,
    ({ town, who, other, said }) => ({
      ruling: handOff(town, { who, to: other, said }),
      open: passes(who, other),
    }),
  ],
  handBack: [
    1,
    ({ town }) => {
      const handed = town.lines.slice(-20).findLast(({ entry }) => entry.deed.kind === 'handOff')?.entry
      return (
        handed && {
          ruling: handBack(town, handed.id),
          open: passes(handed.deed.to, handed.deed.who),
          once: `back ${handed.id}`,
        }
      )
    },
  ],
  confide: [
    3,
    ({ town, who, thing, points }) => ({
      ruling: confide(town, { who, thing, points }),
      open: passes(who, thing, points),
    }),
  ],
  harm: [
    8,
    ({ town, who, track, points }) => ({
      ruling: takeHarm(town, { who, track, points }),
      open: [[`now/${track}:${who}`, -points]],
    }),
  ],
  goodScene: [
    8,
    ({ town, who, thing, points, said }) => ({
      ruling: goodScene(town, { who, thing, said }, faces(points)),
      open: [[`ties:${thing}`, points]],
    }),
  ],
  heal: [
    14,
    ({ town, who, thing, track, points }) => ({
      ruling: heal(town, { who, thing, track, points }),
      open: [
        [`ties:${thing}`, -points],
        [`now/${track}:${who}`, points],
      ],
    }),
  ],
  morning: [
    2,
    ({ town, party }) => ({
      ruling: morning(town),
      open: party.flatMap((who) => [
        [`now/hp:${who}`, 1],
        [`now/sp:${who}`, 1],
      ]),
      once: `day ${dayOf(town) + 1}`,
    }),
  ],
  levelUp: [
    10,
    ({ town, who, random }) => {
      const [level, toShare, creep] = [levelDue(town, who), random.dice(6), random.dice(6)]
      const hp = random.int(0, toShare)
      return (
        level && {
          ruling: levelUp(town, { who, level, hp }, faces(toShare, creep)),
          open: gains(who, hp, toShare - hp, creep),
          once: `level ${level} ${who}`,
        }
      )
    },
  ],
}

const GM = {
  nameThing: [2, (at) => ({ ruling: nameThing(newThing(at)) })],
  prepare: [1, (at) => ({ ruling: prepare(newThing(at)) })],
  reveal: [1, ({ gm, random }) => ({ ruling: reveal(gm, random.pick(unrevealed(gm))?.id) })],
  scene: [
    2,
    ({ town, thing }) => ({ ruling: setScene(town, { thing, inScene: !things(town).get(thing)?.inScene }) }),
  ],
  note: [6, ({ gm, thing }) => ({ ruling: writeNote(gm, { thing, note: SAID[2] }) })],
  mark: [3, ({ gm, thing }) => ({ ruling: markPerson(gm, { thing, mark: 'inDanger' }) })],
  place: [
    14,
    ({ gm, town, thing }) => ({
      ruling: place(gm, thing),
      sealed: [
        [currentPool(town), -1],
        [`creep:${thing}`, 1],
      ],
    }),
  ],
  spend: [
    14,
    ({ gm, thing, points }) => ({
      ruling: spend(gm, { thing, points }),
      sealed: [[`creep:${thing}`, -points]],
    }),
  ],
  unsettle: [
    10,
    ({ town, who, points }) => ({
      ruling: unsettle(town, { to: [who], points }),
      open: [[`creep:${who}`, points]],
    }),
  ],
  grantXp: [5, ({ gm, xp }) => ({ ruling: pay(gm, { reason: 'other', xp }, 'grantXp'), open: [['xp', xp]] })],
  study: [
    2,
    ({ gm, thing }) => ({
      ruling: pay(gm, { reason: 'studying', subject: thing }, 'grantXp'),
      open: [['xp', 100]],
      once: `study ${thing}`,
    }),
  ],
  holdXp: [
    3,
    ({ gm, xp }) => ({ ruling: pay(gm, { reason: 'other', xp }, 'holdXp'), sealed: [['xp:held', xp]] }),
  ],
  releaseXp: [
    2,
    ({ gm }) => ({
      ruling: releaseXp(gm),
      open: [['xp', gm.ledger.pool('xp:held')]],
      sealed: [['xp:held', -gm.ledger.pool('xp:held')]],
    }),
  ],
}

// A campaign does these on a schedule. A short run has to stumble on them.
const RARE = {
  newCharacter: [1, newCharacter],
  newSession: [4, newSession],
  houseRule: [2, ({ random }) => ({ ruling: setHouseRule(random.pick(HOUSE_RULES), random.chance(0.6)) })],
}

export const MOVE_NAMES = Object.keys({ ...PLAYER, ...GM, ...RARE })

const deckOf = (moves) =>
  Object.entries(moves).flatMap(([name, [weight, move]]) => Array(weight).fill({ name, move }))
const DECKS = { player: deckOf(PLAYER), gm: deckOf(GM), rare: deckOf({ ...GM, ...RARE }) }

/** What a phone can see, and one random choice of everything that a move might need. */
export function situation(books, member, random, { mostXp = 1500 } = {}) {
  const town = books.journal
  const party = [...characters(town).keys()]
  const mine = party.filter((id) => characters(town).get(id).player === member)
  return {
    town,
    member,
    random,
    party,
    gm: { town, ledger: books.ledger.peek()?.journal },
    who: random.pick(mine.length ? mine : party),
    other: random.pick(party),
    thing: random.pick(knownThings(town).slice(-6))?.id,
    track: random.pick(['hp', 'sp']),
    points: random.int(1, 3),
    xp: 50 * random.int(1, mostXp / 50),
    said: random.pick(SAID),
  }
}

/** A GM also plays for others, which is where one point gets spent twice. */
export function chooseMove(at, { rare = false } = {}) {
  const deck = at.gm.ledger && at.random.chance(0.75) ? (rare ? 'rare' : 'gm') : 'player'
  const { name, move } = at.random.pick(DECKS[deck])
  const chosen = move(at)
  return chosen && !chosen.ruling.refused ? { name, ...chosen } : undefined
}
