import { bestiary } from '../../src/games/hmice/oneShot.ts'
import { PREGENS } from '../../src/games/hmice/pregens.ts'
import { bandsHere } from '../../src/games/hmice/rules/bands.ts'
import { passNight, startSession } from '../../src/games/hmice/rules/calendar.ts'
import { cast, revivable } from '../../src/games/hmice/rules/casting.ts'
import { callCheck, check } from '../../src/games/hmice/rules/checks.ts'
import { able, conditionOf, living } from '../../src/games/hmice/rules/condition.ts'
import { attack, challenge, weaponsOf } from '../../src/games/hmice/rules/contests.ts'
import { bringOn, cardOf, hurtBand, onslaught, sendOff, skirmish } from '../../src/games/hmice/rules/foes.ts'
import { houseNumber, setHouseNumber } from '../../src/games/hmice/rules/houseNumbers.ts'
import { HOUSE_RULES, playsWith } from '../../src/games/hmice/rules/houseRules.ts'
import { hurt, mend } from '../../src/games/hmice/rules/injuries.ts'
import { written } from '../../src/games/hmice/rules/lore.ts'
import { editionOf, grant, makeMouse, rebuild } from '../../src/games/hmice/rules/making.ts'
import { buildOf, trackOf } from '../../src/games/hmice/rules/mouse.ts'
import { sendReport } from '../../src/games/hmice/rules/priests.ts'
import { bury, capture, passMinute, recover, wake } from '../../src/games/hmice/rules/recovery.ts'
import { sceneNow } from '../../src/games/hmice/rules/sceneNow.ts'
import { nextScene, revealScene, startScene } from '../../src/games/hmice/rules/scenes.ts'
import { hasFocus } from '../../src/games/hmice/rules/sums.ts'
import { turnOf } from '../../src/games/hmice/rules/tracker.ts'
import { EFFORTS } from '../../src/games/hmice/rules/traits.ts'
import { endTurn, passTurn, takeFocus } from '../../src/games/hmice/rules/turns.ts'
import { canUndo, followedBy } from '../../src/games/hmice/rules/undoing.ts'
import { setPoisoned, treat } from '../../src/games/hmice/rules/venom.ts'
import { revealRite, strikeLore, writeLore } from '../../src/games/hmice/rules/writing.ts'
import { newId } from '../../src/journal/action.ts'
import { dayOf, sessionOf } from '../../src/rules/calendar.ts'
import { setHouseRule } from '../../src/rules/houseRules.ts'
import { characters } from '../../src/rules/party.ts'
import { faces } from '../rules/desk.ts'
import { answerDue, DUE_NAMES, hitsOn, hp, keepBooks, usesFocus } from './mouseDues.ts'

// Every move of HMice, in the form that moves.ts describes.

const both = (track, points) => ['max', 'now'].map((part) => [`${part}/${track}`, points])

function newCharacter({ tale, member, random }) {
  const who = newId()
  const { build } = random.pick([...PREGENS, PREGENS[2]])
  const { brawn } = build.stats
  return {
    who,
    ruling: makeMouse(tale, { who, player: member, build, pregen: who }),
    open: [
      ...both(`hp:${who}`, houseNumber(tale, 'baseHp') + brawn),
      [`min/hp:${who}`, -99],
      ...both(`fatigue:${who}`, 3 + brawn),
      [`max/focus:${who}`, 1],
      [`hero:${who}`, 1],
      [`skillPoints:${who}`, 6],
      [`powerPoints:${who}`, 2],
    ],
  }
}

const newSession = ({ tale }) => ({ ruling: startSession(tale), once: `session ${sessionOf(tale) + 1}` })

function newBand({ random }) {
  const [band, card, count] = [newId(), random.pick(bestiary()), random.int(1, 4)]
  return {
    ruling: bringOn({ band, card, count }),
    sealed: Array.from({ length: count }, (_, nth) => both(`foe:${band}:${nth}`, card.hp)).flat(),
  }
}

const raised = (tale, who) => ({
  open: hp(who, Math.max(0, 1 - trackOf(tale, 'hp', who).now)),
  once: `saved ${conditionOf(tale, who).dooms[0]}`,
})
const sceneAfter = (tale) => `scene ${(sceneNow(tale)?.scene ?? 0) + 1}`
const rolling = (rule, more) => (at) => ({
  ruling: rule(at.tale, { ...at.attempt, ...more(at) }, at.dice),
  open: usesFocus(at.attempt),
})
const FATIGUE = { lightning: 2, bowlOver: 1, mightyHeave: 1 }

const PLAYER = {
  check: [8, rolling(check, () => ({ stat: 'agility', skill: 'stealth' }))],
  challenge: [
    2,
    rolling(challenge, ({ random, band, other }) => ({ stat: 'brawn', target: random.pick([band, other]) })),
  ],
  attack: [
    8,
    rolling(attack, ({ tale, who, random, band, other }) => ({
      target: random.chance(0.85) ? band : other,
      weapon: random.pick(weaponsOf(tale, who)).name,
    })),
  ],
  treat: [2, rolling(treat, ({ other }) => ({ target: other }))],
  focus: [2, ({ tale, who }) => ({ ruling: takeFocus(tale, who), open: [[`now/focus:${who}`, 1]] })],
  endTurn: [1, ({ tale, who }) => ({ ruling: endTurn(tale, who) })],
  hurt: [
    2,
    ({ tale, attempt, random, mortal }) => {
      const points = random.int(1, mortal ? 14 : 2)
      return { ruling: hurt(tale, { ...attempt, points }), open: hp(attempt.who, -points) }
    },
  ],
  mend: [2, ({ tale, who, points }) => ({ ruling: mend(tale, { who, points }), open: hp(who, points) })],
  wake: [
    2,
    ({ tale, who }) => ({
      ruling: wake(tale, who),
      open: [[`hero:${who}`, -1]],
      once: `woke ${conditionOf(tale, who).faint}`,
    }),
  ],
  cast: [
    5,
    ({ tale, who, attempt, random, band, dice }) => {
      const { arts, gifts } = buildOf(tale, who)
      const what = random.pick([...arts, ...gifts.map(({ id }) => id).filter((id) => id !== 'revival')])
      const [large, effort, shown] = [random.chance(0.5), random.pick(EFFORTS), [dice(6), dice(6)]]
      const older = arts.includes(what) && large && playsWith(tale, 'olderFatigue')
      const cost = arts.includes(what) ? Number(older || /raining/.test(effort)) : (FATIGUE[what] ?? 0)
      const hero = Number(cost > 0 && random.chance(0.3))
      const paid = older && effort !== 'effortless' && shown[0] + shown[1] === 12 ? 0 : 1
      return {
        ruling: cast(
          tale,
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
    ({ tale, random, attempt }) => {
      const [target] = revivable(tale)
      const who = able(tale).find((each) => buildOf(tale, each).arts.includes('reshape'))
      if (!target || !who) return undefined
      const shown = [random.dice(6), random.dice(5)]
      const { stats } = buildOf(tale, who)
      const worked = shown[0] + shown[1] + stats.magic + 3 >= 7 - Math.min(0, trackOf(tale, 'hp', target).now)
      const { open = [], once } = worked ? raised(tale, target) : {}
      return {
        ruling: cast(tale, { of: attempt.of, who, what: 'revival', target }, faces(...shown)),
        open: [...open, [`now/fatigue:${who}`, -2]],
        once,
      }
    },
  ],
  rebuild: [
    1,
    ({ tale, who, random }) => {
      const [build, from, by] = [buildOf(tale, who), editionOf(tale, who), random.pick([-1, 1])]
      const stats = { ...build.stats, brawn: build.stats.brawn + by, perception: build.stats.perception - by }
      return {
        ruling: rebuild(tale, { who, from, build: { ...build, stats } }),
        open: [...both(`hp:${who}`, by), ...both(`fatigue:${who}`, by)],
        once: `build ${who} ${from}`,
      }
    },
  ],
  report: [1, ({ tale, who }) => ({ ruling: sendReport(tale, { id: newId(), who, words: 'All is well' }) })],
  bury: [1, ({ tale, who, random, mortal }) => mortal && random.chance(0.3) && { ruling: bury(tale, who) }],
}

const GM = {
  bringOn: [3, (at) => bandsHere(at.tale).length < 3 && newBand(at)],
  onslaught: [
    4,
    ({ gm, tale, band, points }) => ({
      ruling: onslaught(gm, { id: newId(), band, targets: able(tale), count: points }),
    }),
  ],
  skirmish: [
    2,
    ({ gm, tale, band, random }) => {
      const target = random.pick(bandsHere(tale))?.id
      const [card, other] = [cardOf(gm, band), cardOf(gm, target)]
      if (!card || !other || playsWith(tale, 'higherStat') || playsWith(tale, 'armourInCombat'))
        return undefined
      // Every die shows 3, so the bonuses decide.
      const margin = card.stats.agility + card.stats.brawn - other.stats.agility - other.stats.cleverness
      const dice = other.side === 'cover' ? 1 : margin > 0 ? 1 + Math.floor(margin / 5) : 0
      const hits = hitsOn(gm, band, []).standing.map(() =>
        dice ? 3 * dice + card.stats.brawn - other.armour : 0,
      )
      return { ruling: skirmish(gm, { band, target }, () => 3), sealed: hitsOn(gm, target, hits).sealed }
    },
  ],
  hurtBand: [
    1,
    ({ gm, band, points }) => ({
      ruling: hurtBand(gm, { band, points }),
      sealed: hitsOn(gm, band, [points]).sealed,
    }),
  ],
  sendOff: [1, ({ gm, band }) => band && { ruling: sendOff(gm, band) }],
  call: [
    2,
    ({ tale }) => ({
      ruling: callCheck(tale, { id: newId(), to: able(tale), stat: 'perception', against: 9 }),
    }),
  ],
  turn: [
    2,
    ({ tale, random }) => ({
      ruling: passTurn(tale, random.pick(['mice', 'foes', 'none'])),
      once: `turn ${turnOf(tale).turn}`,
    }),
  ],
  minute: [
    3,
    ({ tale }) => ({
      ruling: passMinute(tale),
      once: `minute ${tale.firstOwed((nth) => `minute:${nth}`, Infinity)}`,
    }),
  ],
  night: [
    1,
    ({ tale }) => ({
      ruling: passNight(tale),
      open: living(tale).map((who) => [`now/fatigue:${who}`, trackOf(tale, 'fatigue', who).max]),
      once: `night ${dayOf(tale)}`,
    }),
  ],
  grant: [
    2,
    ({ tale, party, random }) => {
      const pool = random.pick(['hero', 'hero', 'skillPoints', 'powerPoints'])
      return {
        ruling: grant(tale, { to: party, pool, points: 1 }),
        open: party.map((who) => [`${pool}:${who}`, 1]),
      }
    },
  ],
  recover: [
    2,
    ({ tale, other: who }) => {
      const { dooms, faint } = conditionOf(tale, who)
      return { ruling: recover(tale, who), ...(dooms.length ? raised(tale, who) : { once: `woke ${faint}` }) }
    },
  ],
  scene: [
    2,
    ({ tale }) => ({ ruling: startScene(tale, { name: 'Under the hedge' }), once: sceneAfter(tale) }),
  ],
  revealScene: [
    1,
    ({ gm, tale }) => ({
      ruling: revealScene(gm, nextScene(gm)?.id),
      once: sceneAfter(tale),
      alwaysSealed: true,
    }),
  ],
  poison: [
    1,
    ({ tale, attempt, random }) => ({ ruling: setPoisoned(tale, { ...attempt, on: random.chance(0.6) }) }),
  ],
  capture: [1, ({ tale, who, random }) => ({ ruling: capture(tale, { who, on: random.chance(0.3) }) })],
  write: [
    2,
    ({ gm, random }) => ({
      ruling: writeLore(gm, newId(), {
        kind: random.pick(['scene', 'rite', 'priesthood']),
        name: `The oak ${random.int(1, 99)}`,
      }),
    }),
  ],
  strike: [
    1,
    ({ gm, tale, random }) =>
      written(gm.ledger).length > 0 && { ruling: strikeLore(tale, random.pick(written(gm.ledger))) },
  ],
  revealRite: [1, ({ gm, random }) => ({ ruling: revealRite(gm, random.pick(written(gm.ledger))?.id) })],
  houseRule: [1, ({ random }) => ({ ruling: setHouseRule(random.pick(HOUSE_RULES), random.chance(0.4)) })],
  houseNumber: [1, ({ points }) => ({ ruling: setHouseNumber('baseHp', 8 + points) })],
  newMouse: [1, (at) => at.mortal && at.party.length < 6 && newCharacter(at)],
}

export const MOUSE_MOVE_NAMES = [...Object.keys({ ...PLAYER, ...GM }), ...DUE_NAMES]

const deckOf = (moves) =>
  Object.entries(moves).flatMap(([name, [weight, move]]) => Array(weight).fill({ name, move }))
const DECKS = { player: deckOf(PLAYER), gm: deckOf(GM) }

function situation(books, member, random, { mortal = true } = {}) {
  const tale = books.journal
  const party = [...characters(tale).keys()]
  const mine = party.filter((id) => characters(tale).get(id).player === member)
  const who = random.pick(mine.length ? mine : party)
  return {
    tale,
    member,
    random,
    party,
    mortal,
    who,
    gm: { tale, ledger: books.ledger.peek()?.journal },
    other: random.pick(party),
    band: random.pick(bandsHere(tale))?.id,
    points: random.int(1, 3),
    attempt: { of: `roll${random.int(0, 2e9)}`, who, focus: hasFocus(tale, who) && random.chance(0.5) },
    // Sixes are common, so that natural 12s are.
    dice: () => Math.min(6, random.dice(7)),
  }
}

function chooseMove(at) {
  const waiting = at.random.chance(0.7) && ((at.gm.ledger && keepBooks(at)) || answerDue(at))
  if (waiting && !waiting.ruling.refused) return waiting
  const { name, move } = at.random.pick(DECKS[at.gm.ledger && at.random.chance(0.75) ? 'gm' : 'player'])
  const chosen = at.who && move(at)
  return chosen && !chosen.ruling.refused ? { name, ...chosen } : undefined
}

export const HMICE = {
  audited: /^(hero:|skillPoints:|powerPoints:|now\/|max\/|min\/)/,
  opening: [newSession, newBand],
  themes: [],
  situation,
  newCharacter,
  chooseMove,
  canUndo: (tale, line) => canUndo(tale, line, line.entry.deed),
  undoneWith: (tale, id) =>
    tale.line(id) ? followedBy(tale, tale.line(id)).map(({ entry }) => entry.id) : [],
}
