import { pay, releaseXp } from '../../src/games/town/rules/awards.ts'
import { currentPool, morning, startSession } from '../../src/games/town/rules/calendar.ts'
import { rollCharacter, takeHarm } from '../../src/games/town/rules/character.ts'
import { correct } from '../../src/games/town/rules/corrections.ts'
import { confide, give, handBack, handOff, unsettle } from '../../src/games/town/rules/creep.ts'
import { unsealLedger } from '../../src/games/town/rules/disclosing.ts'
import { HOUSE_RULES, playsWith, setTarget } from '../../src/games/town/rules/houseRules.ts'
import {
  discard,
  markPerson,
  place,
  prepare,
  reveal,
  spend,
  unrevealed,
  waveOff,
  writeNote,
} from '../../src/games/town/rules/ledger.ts'
import { levelOf } from '../../src/games/town/rules/levels.ts'
import { merge } from '../../src/games/town/rules/merging.ts'
import { clearScene, setScene } from '../../src/games/town/rules/scene.ts'
import { editThing, nameThing, removeThing } from '../../src/games/town/rules/things.ts'
import { goodScene, heal, quarrel } from '../../src/games/town/rules/ties.ts'
import { knownThings, things } from '../../src/games/town/rules/town.ts'
import { canUndo } from '../../src/games/town/rules/undoing.ts'
import { newId } from '../../src/journal/action.ts'
import { dayOf, endSession, sessionOf } from '../../src/rules/calendar.ts'
import { disclose } from '../../src/rules/disclosing.ts'
import { setHouseRule } from '../../src/rules/houseRules.ts'
import { characters } from '../../src/rules/party.ts'
import { claim, removeCharacter, seatEarlier, setAway, standIn } from '../../src/rules/seating.ts'
import { faces } from '../rules/desk.ts'
import { answerDue, DUE_NAMES, GM_DANGERS, gains, keepBooks, PLAYER_DANGERS } from './dangers.ts'

/*
 * Everything that someone at the table can try. Each move gives the real rule's ruling and, worked
 * out here without looking at that ruling, what the table said aloud:
 *   open, sealed: [account, points] changes
 *   once: the occasion, if it may only happen once
 *   alwaysSealed: its sealed half counts even when its open half is a duplicate
 */

const NAMES = ['mill', 'well', 'caretaker', 'radio', 'chapel', 'twins', 'quarry', 'doll', 'nurse', 'bridge']
const SAID = [undefined, undefined, 'It was watching us from the upstairs window, and it had my face.']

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
  quarrel: [
    1,
    ({ town, who, thing }) => ({
      ruling: quarrel(town, { who, thing }),
      open: [[`ties:${thing}`, -Math.min(levelOf(town), town.pool(`ties:${thing}`))]],
    }),
  ],
  ...PLAYER_DANGERS,
}

const GM = {
  ...GM_DANGERS,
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
    4,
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
  clearScene: [1, ({ town }) => ({ ruling: clearScene(town) })],
  endSession: [1, ({ town }) => ({ ruling: endSession(town), once: `end ${sessionOf(town)}` })],
  target: [1, ({ random }) => ({ ruling: setTarget(random.int(8, 14)) })],
  away: [
    3,
    ({ town, other }) => ({
      ruling: setAway(town, { who: other, away: !characters(town).get(other)?.away }),
    }),
  ],
  seat: [1, ({ town, other }) => ({ ruling: seatEarlier(town, other) })],
  claim: [1, ({ town, other, member }) => ({ ruling: claim(town, { who: other, player: member }) })],
  standIn: [1, ({ town, other, member }) => ({ ruling: standIn(town, { who: other, member }) })],
  removeCharacter: [
    1,
    ({ town, other, party }) => party.length > 3 && { ruling: removeCharacter(town, other) },
  ],
  editThing: [1, (at) => ({ ruling: editThing(at.town, { ...newThing(at), id: at.thing }) })],
  removeThing: [1, ({ town, thing }) => ({ ruling: removeThing(town, thing) })],
  discard: [1, ({ gm }) => ({ ruling: discard(gm, unrevealed(gm)[0]?.id) })],
  disclose: [1, () => ({ ruling: disclose(SAID[2]) })],
  unseal: [1, ({ gm }) => ({ ruling: unsealLedger(gm)[0] })],
  waveOff: [1, ({ thing }) => ({ ruling: waveOff(`distinct:${thing}`), once: `distinct ${thing}` })],
  merge: [
    1,
    ({ gm, town, thing }) => {
      const into = knownThings(town)[0]?.id
      const carried = (journal, unit) => [
        [`${unit}:${thing}`, -journal.pool(`${unit}:${thing}`)],
        [`${unit}:${into}`, journal.pool(`${unit}:${thing}`)],
      ]
      return {
        ruling: merge(gm, { thing, into }),
        open: [...carried(town, 'creep'), ...carried(town, 'ties')],
        sealed: carried(gm.ledger, 'creep'),
      }
    },
  ],
  correct: [
    10,
    ({ gm, town, who, thing, points, random }) => {
      const to = 3 * points
      if (random.chance(0.3))
        return {
          ruling: correct(gm, { account: `creep:${who}`, to, reason: 'Miscounted' }),
          open: [[`creep:${who}`, to - town.pool(`creep:${who}`)]],
        }
      const account = `creep:${thing}`
      return {
        ruling: correct(gm, { account, to, reason: 'Miscounted' }),
        sealed: [[account, to - town.pool(account) - gm.ledger.pool(account)]],
      }
    },
  ],
  newCharacter: [1, newCharacter],
  newSession: [4, newSession],
  houseRule: [2, ({ random }) => ({ ruling: setHouseRule(random.pick(HOUSE_RULES), random.chance(0.6)) })],
}

export const MOVE_NAMES = [
  ...Object.keys({ ...PLAYER, ...GM, ...RARE }),
  ...DUE_NAMES,
  'teach',
  'stir',
  'wound',
  'withdraw',
]

const deckOf = (moves) =>
  Object.entries(moves).flatMap(([name, [weight, move]]) => Array(weight).fill({ name, move }))
const DECKS = { player: deckOf(PLAYER), gm: deckOf(GM), rare: deckOf({ ...GM, ...RARE }) }

/** Some moves need a long chain of others first. An evening that keeps to one theme gets to its end. */
const THEMES = [
  ['give', 'ask', 'writeRitual', 'answer', 'cast', 'pledge', 'round', 'backlash', 'morning'],
  ['nameThing', 'goodScene', 'heal', 'harm', 'lose', 'refund'],
]

/** What a phone can see, and one random choice of everything that a move might need. */
export function situation(books, member, random, { mostXp = 1500, mortal = true } = {}) {
  const town = books.journal
  const party = [...characters(town).keys()]
  const mine = party.filter((id) => characters(town).get(id).player === member)
  return {
    town,
    member,
    random,
    party,
    mortal,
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
export function chooseMove(at, { rare = false, theme } = {}) {
  const waiting = at.random.chance(0.6) && ((at.gm.ledger && keepBooks(at)) || answerDue(at))
  if (waiting && !waiting.ruling.refused) return waiting
  const deck = at.gm.ledger && at.random.chance(0.75) ? (rare ? 'rare' : 'gm') : 'player'
  const { name, move } = at.random.pick(
    theme ? DECKS[deck].filter((card) => theme.includes(card.name)) : DECKS[deck],
  )
  const chosen = move(at)
  return chosen && !chosen.ruling.refused ? { name, ...chosen } : undefined
}

/** All that the simulation needs to know of a game. */
export const TOWN = {
  audited: /^(corruption:|mutation:|delusion:|grief:|creep:|ties:|pool:|xp|now\/|max\/)/,
  opening: [
    newSession,
    ...['person', 'place'].map((kind) => () => ({ ruling: nameThing({ id: kind, name: kind, kind }) })),
  ],
  themes: THEMES,
  situation,
  newCharacter,
  chooseMove,
  canUndo: (town, line) => canUndo(town, line.entry.deed),
}
