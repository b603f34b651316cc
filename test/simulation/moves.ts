import { newId } from '#core/journal/action.ts'
import { dayOf, endSession, sessionOf } from '#core/rules/calendar.ts'
import { disclose } from '#core/rules/disclose.ts'
import { setHouseRule } from '#core/rules/houseRules.ts'
import { characters, claim, removeCharacter, seatEarlier, setAway, standIn } from '#core/rules/party.ts'
import { awardFor, heldXp, pay, releaseXp } from '#games/town/rules/awards.ts'
import { currentPool, morning, startSession } from '#games/town/rules/calendar.ts'
import { rollCharacter, takeHarm } from '#games/town/rules/character.ts'
import { confide, markPerson } from '#games/town/rules/confiding.ts'
import { correct } from '#games/town/rules/corrections.ts'
import { give, handBack, handOff, unsettle } from '#games/town/rules/creep.ts'
import { waveOff } from '#games/town/rules/gmDues.ts'
import { HOUSE_RULES, playsWith, setTarget } from '#games/town/rules/houseRules.ts'
import { discard, prepare, reveal, unrevealed, writeNote } from '#games/town/rules/ledger.ts'
import { levelOf } from '#games/town/rules/levels.ts'
import { merge } from '#games/town/rules/merging.ts'
import { clearScene, setScene } from '#games/town/rules/scene.ts'
import { place, spend } from '#games/town/rules/spending.ts'
import { editThing, knownThings, nameThing, removeThing, things } from '#games/town/rules/things.ts'
import { goodScene, heal, quarrel } from '#games/town/rules/ties.ts'
import { unsealLedger } from '#games/town/rules/unsealing.ts'
import { faces } from '../games/town/replica.ts'
import { answerDue, DUE_NAMES, doBookkeeping, GM_DANGERS, gains, PLAYER_DANGERS, paying } from './dangers.ts'
import { eachFeatPaysOnce, nothingOutlivesItsCause } from './townInvariants.ts'
import { OUTLOOK } from './townOutlook.ts'
import { GM_STORY, PLAYER_STORY } from './townStory.ts'

/*
 * Everything that someone at the table can try, as `name: [weight, move]`. A move gives the real rule's
 * result and the effect that it should have, which is worked out here without looking at that result:
 *   open, sealed: [account, points] changes
 *   once: the occasion, if it may only happen once, and sealedOnce if the ledger counts it apart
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

export function newCharacter({ journal, random, member }) {
  const who = newId()
  const [hp, sp, creep] = [random.dice(6), random.dice(6), random.dice(6)]
  const least = playsWith(journal, 'sturdyStart') ? 3 : 1
  return {
    who,
    result: rollCharacter(journal, { who, player: member }, faces(hp, sp, creep)),
    open: gains(who, Math.max(hp, least), Math.max(sp, least), creep),
  }
}

export const newSession = ({ journal }) => {
  const session = sessionOf(journal) + 1
  const pool = playsWith(journal, 'poolCarriesOver') && session > 1 ? currentPool(journal) : `pool:${session}`
  return { result: startSession(journal), open: [[pool, levelOf(journal)]], once: `session ${session}` }
}

const PLAYER = {
  give: [
    20,
    ({ journal, who, thing, said }) => ({
      result: give(journal, { who, thing, said }),
      open: passes(who, thing),
    }),
  ],
  handOff: [
    6,
    ({ journal, who, other, said }) => ({
      result: handOff(journal, { who, to: other, said }),
      open: passes(who, other),
    }),
  ],
  handBack: [
    1,
    ({ journal }) => {
      const handed = journal.entries.slice(-20).findLast((entry) => entry.event.kind === 'handOff')
      return (
        handed && {
          result: handBack(journal, handed.id),
          open: passes(handed.event.to, handed.event.who),
          once: `back ${handed.id}`,
        }
      )
    },
  ],
  confide: [
    3,
    ({ journal, who, thing, points }) => ({
      result: confide(journal, { who, thing, points }),
      open: passes(who, thing, points),
    }),
  ],
  harm: [
    8,
    ({ journal, who, track, points }) => ({
      result: takeHarm(journal, { who, track, points }),
      open: [[`now/${track}:${who}`, -points]],
    }),
  ],
  goodScene: [
    8,
    ({ journal, who, thing, points, said }) => ({
      result: goodScene(journal, { who, thing, said }, faces(points)),
      open: [[`ties:${thing}`, points]],
    }),
  ],
  heal: [
    14,
    ({ journal, who, thing, track, points }) => ({
      result: heal(journal, { who, thing, track, points }),
      open: [
        [`ties:${thing}`, -points],
        [`now/${track}:${who}`, points],
      ],
    }),
  ],
  morning: [
    2,
    ({ journal, party }) => ({
      result: morning(journal),
      open: party.flatMap((who) => [
        [`now/hp:${who}`, 1],
        [`now/sp:${who}`, 1],
      ]),
      once: `day ${dayOf(journal) + 1}`,
    }),
  ],
  quarrel: [
    1,
    ({ journal, who, thing }) => ({
      result: quarrel(journal, { who, thing }),
      open: [[`ties:${thing}`, -Math.min(levelOf(journal), journal.pool(`ties:${thing}`))]],
    }),
  ],
  ...PLAYER_DANGERS,
  ...PLAYER_STORY,
}

const GM = {
  ...GM_DANGERS,
  ...GM_STORY,
  nameThing: [2, (at) => ({ result: nameThing(newThing(at)) })],
  prepare: [1, (at) => ({ result: prepare(newThing(at)) })],
  reveal: [4, ({ gm, random }) => ({ result: reveal(gm, random.pick(unrevealed(gm))?.id) })],
  scene: [
    2,
    ({ journal, thing }) => ({
      result: setScene(journal, { thing, inScene: !things(journal).get(thing)?.inScene }),
    }),
  ],
  note: [6, ({ gm, thing }) => ({ result: writeNote(gm, { thing, note: SAID[2] }) })],
  mark: [3, ({ gm, thing }) => ({ result: markPerson(gm, { thing, mark: 'inDanger' }) })],
  place: [
    14,
    ({ gm, journal, thing }) => ({
      result: place(gm, thing),
      sealed: [
        [currentPool(journal), -1],
        [`creep:${thing}`, 1],
      ],
    }),
  ],
  spend: [
    4,
    ({ gm, thing, points }) => ({
      result: spend(gm, { thing, points }),
      sealed: [[`creep:${thing}`, -points]],
    }),
  ],
  unsettle: [
    10,
    ({ journal, who, points }) => ({
      result: unsettle(journal, { to: [who], points }),
      open: [[`creep:${who}`, points]],
    }),
  ],
  grantXp: [5, ({ gm, xp }) => ({ result: pay(gm, { reason: 'other', xp }, 'grantXp'), open: [['xp', xp]] })],
  award: [
    8,
    ({ gm, thing: subject, points: dice, random }) => {
      const reason = random.pick(['sighting', 'studying', 'investigating', 'surviving', 'ritual'])
      const feat = reason === 'surviving' ? { reason } : { reason, subject, dice }
      const payment = random.pick(['grantXp', 'grantXp', 'holdXp', 'holdXp', 'waiveXp'])
      return paying(pay(gm, feat, payment), payment, awardFor(gm, feat).xp)
    },
  ],
  holdXp: [
    3,
    ({ gm, xp }) => ({ result: pay(gm, { reason: 'other', xp }, 'holdXp'), sealed: [['xp:held', xp]] }),
  ],
  releaseXp: [
    2,
    ({ gm }) => {
      const result = releaseXp(gm)
      return {
        result,
        open: [['xp', heldXp(gm)]],
        sealed: [['xp:held', -heldXp(gm)]],
        once: result.open?.key,
        alwaysSealed: true,
      }
    },
  ],
}

// A campaign does these on a schedule. A short run has to stumble on them.
const RARE = {
  clearScene: [1, ({ journal }) => ({ result: clearScene(journal) })],
  endSession: [1, ({ journal }) => ({ result: endSession(journal), once: `end ${sessionOf(journal)}` })],
  target: [1, ({ random }) => ({ result: setTarget(random.int(8, 14)) })],
  away: [
    3,
    ({ journal, other }) => ({
      result: setAway(journal, { who: other, away: !characters(journal).get(other)?.away }),
    }),
  ],
  seat: [1, ({ journal, other }) => ({ result: seatEarlier(journal, other) })],
  claim: [1, ({ journal, other, member }) => ({ result: claim(journal, { who: other, player: member }) })],
  standIn: [1, ({ journal, other, member }) => ({ result: standIn(journal, { who: other, member }) })],
  removeCharacter: [
    1,
    ({ journal, other, party }) => party.length > 3 && { result: removeCharacter(journal, other) },
  ],
  editThing: [1, (at) => ({ result: editThing(at.journal, { ...newThing(at), id: at.thing }) })],
  removeThing: [1, ({ journal, thing }) => ({ result: removeThing(journal, thing) })],
  discard: [1, ({ gm }) => ({ result: discard(gm, unrevealed(gm)[0]?.id) })],
  disclose: [1, () => ({ result: disclose(SAID[2]) })],
  unseal: [1, ({ gm }) => ({ result: unsealLedger(gm)[0] })],
  waveOff: [1, ({ thing }) => ({ result: waveOff(`distinct:${thing}`), once: `distinct ${thing}` })],
  merge: [
    1,
    ({ gm, journal, thing: chosen }) => {
      const asked = { thing: chosen, into: knownThings(journal)[0]?.id }
      const result = merge(gm, asked)
      // The rule may turn the pair round.
      const { thing, into } = result.sealed?.event ?? asked
      const carried = (journal, unit) => [
        [`${unit}:${thing}`, -journal.pool(`${unit}:${thing}`)],
        [`${unit}:${into}`, journal.pool(`${unit}:${thing}`)],
      ]
      return {
        result,
        once: result.open?.key,
        sealedOnce: result.sealed?.key,
        open: [...carried(journal, 'creep'), ...carried(journal, 'ties')],
        sealed: carried(gm.ledger, 'creep'),
      }
    },
  ],
  correct: [
    10,
    ({ gm, journal, who, thing, points, random }) => {
      const to = 3 * points
      const book = random.chance(0.3) ? 'open' : 'sealed'
      const account = `creep:${book === 'open' ? who : thing}`
      const result = correct(gm, { account, to, reason: 'Miscounted' })
      return {
        result,
        [book]: [[account, to - journal.pool(account) - gm.ledger.pool(account)]],
        once: result[book]?.key,
      }
    },
  ],
  newCharacter: [1, newCharacter],
  newSession: [4, newSession],
  houseRule: [2, ({ random }) => ({ result: setHouseRule(random.pick(HOUSE_RULES), random.chance(0.6)) })],
}

export const MOVE_NAMES = [
  ...Object.keys({ ...PLAYER, ...GM, ...RARE }),
  ...DUE_NAMES,
  'teach',
  'stir',
  'wound',
  'withdraw',
  'recountXp',
  'recountHeld',
  'lapse',
]

const deckOf = (moves) =>
  Object.entries(moves).flatMap(([name, [weight, move]]) => Array(weight).fill({ name, move }))
const DECKS = { player: deckOf(PLAYER), gm: deckOf(GM), rare: deckOf({ ...GM, ...RARE }) }

/** Some moves need a long chain of others first. An evening that keeps to one theme gets to its end. */
const THEMES = [
  ['give', 'ask', 'writeRitual', 'answer', 'cast', 'pledge', 'round', 'backlash', 'morning'],
  ['nameThing', 'goodScene', 'heal', 'harm', 'lose', 'refund'],
  ['nameThing', 'give', 'ask', 'answer', 'award', 'releaseXp'],
  [
    'give',
    'confide',
    'interact',
    'ask',
    'spend',
    'correct',
    'merge',
    'removeThing',
    'removeCharacter',
    'lose',
  ],
  ['give', 'place', 'draft', 'unleash', 'leave', 'remains', 'award', 'divine', 'attack', 'interact'],
  ['prepare', 'writeScene', 'meet', 'beginScene', 'writeClue', 'giveClue', 'fileClue', 'give', 'merge'],
  ['goodScene', 'heal', 'harm', 'lose', 'refund'],
  [
    'prepare',
    'reveal',
    'discard',
    'away',
    'give',
    'goodScene',
    'morning',
    'callTest',
    'endCalls',
    'claim',
    'standIn',
    'seat',
    'endSession',
    'newCharacter',
  ],
]

/** What a phone can see, and one random choice of everything that a move might need. */
export function situation(store, member, random, { mostXp = 1500, mortal = true } = {}) {
  const journal = store.journal
  const party = [...characters(journal).keys()]
  const mine = party.filter((id) => characters(journal).get(id).player === member)
  return {
    journal,
    member,
    random,
    party,
    mortal,
    gm: { journal, ledger: store.ledger.peek()?.journal },
    who: random.pick(mine.length ? mine : party),
    other: random.pick(party),
    // When every thing has been undone or removed, moves aim at the first.
    thing: random.pick(knownThings(journal).slice(-6))?.id ?? 'place',
    track: random.pick(['hp', 'sp']),
    points: random.int(1, 3),
    xp: 50 * random.int(1, mostXp / 50),
    said: random.pick(SAID),
  }
}

/** A GM also plays for others, which is where one point gets spent twice. */
export function chooseMove(at, { rare = false, theme } = {}) {
  const waiting = at.random.chance(0.6) && ((at.gm.ledger && doBookkeeping(at)) || answerDue(at))
  if (waiting && !waiting.result.refused) return waiting
  const deck = at.gm.ledger && at.random.chance(0.75) ? (rare ? 'rare' : 'gm') : 'player'
  const { name, move } = at.random.pick(
    theme ? DECKS[deck].filter((card) => theme.includes(card.name)) : DECKS[deck],
  )
  const chosen = move(at)
  return chosen && !chosen.result.refused ? { name, ...chosen } : undefined
}

/** All that the simulation needs to know of a game. */
export const TOWN = {
  ...OUTLOOK,
  audited: /^(corruption:|mutation:|delusion:|grief:|creep:|ties:|pool:|xp|now\/|max\/)/,
  opening: [
    newSession,
    ...['person', 'place'].map((kind) => () => ({ result: nameThing({ id: kind, name: kind, kind }) })),
  ],
  themes: THEMES,
  situation,
  newCharacter,
  chooseMove,
  invariants: [eachFeatPaysOnce, nothingOutlivesItsCause],
}
