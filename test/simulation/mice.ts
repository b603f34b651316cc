import { newId } from '#core/journal/action.ts'
import { dayOf, sessionOf, startSession } from '#core/rules/calendar.ts'
import { setHouseRule } from '#core/rules/houseRules.ts'
import { characters, removeCharacter, setAway } from '#core/rules/party.ts'
import { nextScene, sceneNow } from '#core/rules/story/scenes.ts'
import { bestiary } from '#games/hmice/content/oneShot.ts'
import { PREGENS } from '#games/hmice/content/pregens.ts'
import { game } from '#games/hmice/index.ts'
import { bandsHere } from '#games/hmice/rules/bands.ts'
import { bookkeeping } from '#games/hmice/rules/bookkeeping.ts'
import { grant, makeMouse, rebuild, revisionOf } from '#games/hmice/rules/building.ts'
import { passNight, startScene } from '#games/hmice/rules/calendar.ts'
import { cast, revivable } from '#games/hmice/rules/casting.ts'
import { callCheck, check } from '#games/hmice/rules/checks.ts'
import { able, conditionOf, living } from '#games/hmice/rules/condition.ts'
import { attack, challenge, weaponsOf } from '#games/hmice/rules/contests.ts'
import { everythingDue } from '#games/hmice/rules/dues.ts'
import {
  bringOn,
  cardOf,
  hurtBand,
  nextBandId,
  onslaught,
  sendOff,
  skirmish,
} from '#games/hmice/rules/foes.ts'
import { HOUSE_NUMBERS, HOUSE_RULES, playsWith } from '#games/hmice/rules/houseRules.ts'
import { hurt, mend } from '#games/hmice/rules/injuries.ts'
import { writtenLore } from '#games/hmice/rules/lore.ts'
import { strikeLore } from '#games/hmice/rules/loreEditing.ts'
import { buildOf, hasFocus, trackOf } from '#games/hmice/rules/mouse.ts'
import { sendReport } from '#games/hmice/rules/priests.ts'
import { bury, capture, passMinute, recover, wake } from '#games/hmice/rules/recovery.ts'
import { revealRite } from '#games/hmice/rules/revealing.ts'
import { EFFORTS } from '#games/hmice/rules/traits.ts'
import { endTurn, passTurn, takeFocus, turnOf } from '#games/hmice/rules/turns.ts'
import { poisonedHere, setBandPoisoned, setPoisoned, treat } from '#games/hmice/rules/venom.ts'
import { revealScene, writePage } from '../games/hmice/prep.ts'
import { faces } from '../games/town/replica.ts'
import { nothingIsDueWhoseCauseHasEnded } from './mouseCauses.ts'
import { answerDue, DUE_NAMES, doBookkeeping, hitsOn, hp, usesFocus } from './mouseDues.ts'

// Every move of HMice, in the form that moves.ts describes.

const both = (track, points) => ['max', 'now'].map((part) => [`${part}/${track}`, points])

function newCharacter({ journal, member, random }) {
  const who = newId()
  const { build } = random.pick([...PREGENS, PREGENS[2]])
  const { brawn } = build.stats
  return {
    who,
    result: makeMouse(journal, { who, player: member, build, pregen: who }),
    open: [
      ...both(`hp:${who}`, HOUSE_NUMBERS.baseHp.get(journal) + brawn),
      [`min/hp:${who}`, -99],
      ...both(`fatigue:${who}`, 3 + brawn),
      [`max/focus:${who}`, 1],
      [`hero:${who}`, 1],
      [`skillPoints:${who}`, 6],
      [`powerPoints:${who}`, 2],
    ],
  }
}

const newSession = ({ journal }) => ({
  result: startSession(journal),
  once: `session ${sessionOf(journal) + 1}`,
})

/** Left to chance, this house rule seldom meets a natural 12 and a mouse who holds Focus. */
const letFocusPay = ({ random }) => ({ result: setHouseRule('focusRaises', random.chance(0.7)) })

function newBand({ journal, random }) {
  const [card, count] = [random.pick(bestiary().filter(({ side }) => side !== 'load')), random.int(1, 4)]
  const band = nextBandId(journal, card)
  return {
    result: bringOn({ band, card, count }),
    once: `band ${band}`,
    sealed: Array.from({ length: count }, (_, nth) => both(`foe:${band}:${nth}`, card.hp)).flat(),
  }
}

const raised = (journal, who) => ({
  open: hp(who, Math.max(0, 1 - trackOf(journal, 'hp', who).now)),
  once: `saved ${conditionOf(journal, who).dooms[0]}`,
})
const sceneAfter = (journal) => `scene ${(sceneNow(journal)?.scene ?? 0) + 1}`
const rolling = (rule, more) => (at) => ({
  result: rule(at.journal, { ...at.attempt, ...more(at) }, at.dice),
  open: usesFocus(at.attempt),
})

/** Whether today's changes of Brawn have taken more from the Fatigue track than from what was left on it. */
function isOverspent(journal, who) {
  let [before, hidden] = [{ now: 0, max: 0 }, 0]
  for (const line of journal.entries.filter(({ status }) => status === 'counted')) {
    const [after, { kind }] = [journal.trackAfter(`fatigue:${who}`, line), line.event]
    if (kind === 'night') hidden = 0
    if (kind === 'rebuild') hidden += after.now - before.now - (after.max - before.max)
    before = after
  }
  return hidden > 0
}

const FATIGUE = { lightning: 2, bowlOver: 1, mightyHeave: 1 }

const PLAYER = {
  check: [8, rolling(check, () => ({ stat: 'agility', skill: 'stealth' }))],
  challenge: [
    2,
    rolling(challenge, ({ random, band, other }) => ({ stat: 'brawn', target: random.pick([band, other]) })),
  ],
  attack: [
    8,
    rolling(attack, ({ journal, who, random, band, other }) => ({
      target: random.chance(0.85) ? band : other,
      weapon: random.pick(weaponsOf(journal, who)).name,
    })),
  ],
  treat: [
    2,
    rolling(treat, ({ journal, other }) => ({
      target: poisonedHere(journal).at(-1) ?? other,
    })),
  ],
  focus: [2, ({ journal, who }) => ({ result: takeFocus(journal, who), open: [[`now/focus:${who}`, 1]] })],
  endTurn: [1, ({ journal, who }) => ({ result: endTurn(journal, who) })],
  hurt: [
    2,
    ({ journal, attempt, random, mortal }) => {
      const points = random.int(1, mortal ? 14 : 2)
      return { result: hurt(journal, { ...attempt, points }), open: hp(attempt.who, -points) }
    },
  ],
  mend: [
    2,
    ({ journal, who, points }) => ({ result: mend(journal, { who, points }), open: hp(who, points) }),
  ],
  wake: [
    2,
    ({ journal, who }) => ({
      result: wake(journal, who),
      open: [[`hero:${who}`, -1]],
      once: `woke ${conditionOf(journal, who).faint}`,
    }),
  ],
  cast: [
    5,
    ({ journal, who, attempt, random, band, dice }) => {
      const { arts, gifts } = buildOf(journal, who)
      const what = random.pick([...arts, ...gifts.map(({ id }) => id).filter((id) => id !== 'revival')])
      const [large, effort, shown] = [random.chance(0.5), random.pick(EFFORTS), [dice(6), dice(6)]]
      const older = arts.includes(what) && large && playsWith(journal, 'olderFatigue')
      const cost = arts.includes(what) ? Number(older || /raining/.test(effort)) : (FATIGUE[what] ?? 0)
      const hero = Number(cost > 0 && random.chance(0.3))
      const paid = older && effort !== 'effortless' && shown[0] + shown[1] === 12 ? 0 : 1
      return {
        result: cast(
          journal,
          { ...attempt, focus: false, what, large, effort, hero, target: band },
          faces(...shown),
        ),
        open: [
          [`now/fatigue:${who}`, paid * (hero - cost)],
          [`hero:${who}`, paid * -hero],
          ...usesFocus({ who, focus: what === 'findTheGap' }),
        ],
      }
    },
  ],
  revival: [
    3,
    ({ journal, random, attempt }) => {
      const [target] = revivable(journal)
      const who = able(journal).find((each) => buildOf(journal, each).arts.includes('reshape'))
      if (!target || !who) return undefined
      const shown = [random.dice(6), random.dice(5)]
      const { stats } = buildOf(journal, who)
      const worked =
        shown[0] + shown[1] + stats.magic + 3 >= 7 - Math.min(0, trackOf(journal, 'hp', target).now)
      const { open = [], once } = worked ? raised(journal, target) : {}
      return {
        result: cast(journal, { of: attempt.of, who, what: 'revival', target }, faces(...shown)),
        open: [...open, [`now/fatigue:${who}`, -2]],
        once,
      }
    },
  ],
  rebuild: [
    1,
    ({ journal, who, random }) => {
      const [build, from, by] = [buildOf(journal, who), revisionOf(journal, who), random.pick([-1, 1])]
      const stats = { ...build.stats, brawn: build.stats.brawn + by, perception: build.stats.perception - by }
      return {
        result: rebuild(journal, { who, from, build: { ...build, stats } }),
        open: [
          ...both(`hp:${who}`, by),
          [`max/fatigue:${who}`, by],
          [`now/fatigue:${who}`, by > 0 && isOverspent(journal, who) ? 0 : by],
        ],
        once: `build ${who} ${from}`,
      }
    },
  ],
  report: [
    1,
    ({ journal, who }) => ({ result: sendReport(journal, { id: newId(), who, words: 'All is well' }) }),
  ],
  bury: [
    1,
    ({ journal, who, random, mortal }) =>
      mortal && random.chance(0.3) && { result: bury(journal, who), once: `buried ${who}` },
  ],
}

const GM = {
  bringOn: [3, (at) => bandsHere(at.journal).length < 3 && newBand(at)],
  onslaught: [
    4,
    ({ gm, journal, band, points }) => ({
      result: onslaught(gm, { id: newId(), band, targets: able(journal), count: points }),
    }),
  ],
  skirmish: [
    2,
    ({ gm, journal, band, random }) => {
      const target = random.pick(bandsHere(journal))?.id
      const [card, other] = [cardOf(gm, band), cardOf(gm, target)]
      if (!card || !other || playsWith(journal, 'higherStat') || playsWith(journal, 'armourInCombat'))
        return undefined
      // Every die shows 3, so the bonuses decide.
      const margin = card.stats.agility + card.stats.brawn - other.stats.agility - other.stats.cleverness
      const helpless = other.side === 'cover' || !conditionOf(journal, target).awake
      const dice = helpless ? 1 : margin > 0 ? 1 + Math.floor(margin / 5) : 0
      const hits = hitsOn(gm, band, []).standing.map(() =>
        dice ? 3 * dice + card.stats.brawn - other.armour : 0,
      )
      return { result: skirmish(gm, { band, target }, () => 3), sealed: hitsOn(gm, target, hits).sealed }
    },
  ],
  hurtBand: [
    1,
    ({ gm, band, points }) => ({
      result: hurtBand(gm, { band, points }),
      sealed: hitsOn(gm, band, [points]).sealed,
    }),
  ],
  sendOff: [1, ({ gm, band }) => band && { result: sendOff(gm, band) }],
  call: [
    2,
    ({ journal }) => ({
      result: callCheck(journal, {
        id: newId(),
        to: able(journal),
        stat: 'perception',
        or: { stat: 'brawn' },
        against: 9,
      }),
    }),
  ],
  turn: [
    2,
    ({ journal, random }) => ({
      result: passTurn(journal, random.pick(['mice', 'foes', 'none'])),
      once: `turn ${turnOf(journal).turn}`,
    }),
  ],
  minute: [
    3,
    ({ journal }) => ({
      result: passMinute(journal),
      once: `minute ${journal.firstOwed((nth) => `minute:${nth}`, Infinity)}`,
    }),
  ],
  night: [
    1,
    ({ journal }) => ({
      result: passNight(journal),
      open: living(journal).map((who) => [`now/fatigue:${who}`, trackOf(journal, 'fatigue', who).max]),
      once: `night ${dayOf(journal)}`,
    }),
  ],
  grant: [
    2,
    ({ journal, party, random }) => {
      const pool = random.pick(['hero', 'hero', 'skillPoints', 'powerPoints'])
      return {
        result: grant(journal, { to: party, pool, points: 1 }),
        open: party.map((who) => [`${pool}:${who}`, 1]),
      }
    },
  ],
  recover: [
    2,
    ({ journal, other }) => {
      const who = revivable(journal)[0] ?? other
      const { dooms, faint } = conditionOf(journal, who)
      return {
        result: recover(journal, who),
        ...(dooms.length ? raised(journal, who) : { once: `woke ${faint}` }),
      }
    },
  ],
  scene: [
    2,
    ({ journal }) => ({
      result: startScene({ journal }, { name: 'Under the hedge' }),
      once: sceneAfter(journal),
    }),
  ],
  revealScene: [
    1,
    ({ gm, journal }) => ({
      result: revealScene(gm, nextScene(gm)?.id),
      once: sceneAfter(journal),
      alwaysSealed: true,
    }),
  ],
  poison: [
    3,
    ({ journal, attempt, random }) => ({
      result: setPoisoned(journal, { ...attempt, on: random.chance(0.6) }),
    }),
  ],
  poisonBand: [
    2,
    ({ journal, attempt, band, random }) => ({
      result: setBandPoisoned(journal, { of: attempt.of, band, on: random.chance(0.8) }),
    }),
  ],
  capture: [1, ({ journal, who, random }) => ({ result: capture(journal, { who, on: random.chance(0.3) }) })],
  write: [
    2,
    ({ gm, random }) => ({
      result: writePage(gm, newId(), {
        kind: random.pick(['scene', 'place', 'rite', 'priesthood']),
        name: `The oak ${random.int(1, 99)}`,
      }),
    }),
  ],
  strike: [
    1,
    ({ gm, journal, random }) =>
      writtenLore(gm.ledger).length > 0 && {
        result: strikeLore(journal, random.pick(writtenLore(gm.ledger))),
      },
  ],
  revealRite: [1, ({ gm, random }) => ({ result: revealRite(gm, random.pick(writtenLore(gm.ledger))?.id) })],
  houseRule: [1, ({ random }) => ({ result: setHouseRule(random.pick(HOUSE_RULES), random.chance(0.4)) })],
  houseNumber: [1, ({ points }) => ({ result: HOUSE_NUMBERS.baseHp.set(8 + points) })],
  attendance: [
    1,
    ({ journal, who, mortal }) =>
      mortal && { result: setAway(journal, { who, away: !characters(journal).get(who).away }) },
  ],
  remove: [
    1,
    ({ journal, who, party, random, mortal }) =>
      mortal && party.length > 3 && random.chance(0.3) && { result: removeCharacter(journal, who) },
  ],
  newMouse: [1, (at) => at.mortal && at.party.length < 6 && newCharacter(at)],
}

export const MOUSE_MOVE_NAMES = [...Object.keys({ ...PLAYER, ...GM }), ...DUE_NAMES]

const deckOf = (moves) =>
  Object.entries(moves).flatMap(([name, [weight, move]]) => Array(weight).fill({ name, move }))
const DECKS = { player: deckOf(PLAYER), gm: deckOf(GM) }

function situation(store, member, random, { mortal = true } = {}) {
  const journal = store.journal
  const party = [...characters(journal).keys()]
  const mine = party.filter((id) => characters(journal).get(id).player === member)
  const who = random.pick(mine.length ? mine : party)
  return {
    journal,
    member,
    random,
    party,
    mortal,
    who,
    gm: { journal, ledger: store.ledger.peek()?.journal },
    other: random.pick(party),
    band: random.pick(bandsHere(journal))?.id,
    points: random.int(1, 3),
    attempt: { of: `roll${random.int(0, 2e9)}`, who, focus: hasFocus(journal, who) && random.chance(0.5) },
    // Sixes are common, so that natural 12s are.
    dice: () => Math.min(6, random.dice(7)),
  }
}

function chooseMove(at) {
  const waiting = at.random.chance(0.7) && ((at.gm.ledger && doBookkeeping(at)) || answerDue(at))
  if (waiting && !waiting.result.refused) return waiting
  const { name, move } = at.random.pick(DECKS[at.gm.ledger && at.random.chance(0.75) ? 'gm' : 'player'])
  const chosen = at.who && move(at)
  return chosen && !chosen.result.refused ? { name, ...chosen } : undefined
}

export const HMICE = {
  audited: /^(hero:|skillPoints:|powerPoints:|now\/|max\/|min\/)/,
  opening: [newSession, newBand, letFocusPay],
  themes: [],
  invariants: [nothingIsDueWhoseCauseHasEnded],
  situation,
  newCharacter,
  chooseMove,
  doBookkeeping,
  definition: game,
  shownNumbers: /^(hero:|skillPoints:|powerPoints:|now\/|max\/)/,
  everythingDue: (journal) =>
    everythingDue(journal).flatMap(({ whom, due }) => (whom === 'gm' ? [] : [[whom, due.kind]])),
  outlook: ({ journal, ledger }) => [
    everythingDue(journal),
    ledger && bookkeeping({ journal, ledger }, () => 1),
  ],
}
