import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import { type Dice, rollMany, sum } from '../../../journal/dice.ts'
import type { Move } from '../../../journal/entry.ts'
import { type TrackState, trackAccounts } from '../../../journal/track.ts'
import { isAmount, sameName } from '../../../rules/input.ts'
import { characters } from '../../../rules/party.ts'
import { foeTrack, HARM, STORY } from './accounts.ts'
import { bandsHere, isHere, standingFact } from './bands.ts'
import { whyNotAble } from './condition.ts'
import { GM } from './dues.ts'
import { Creature, type LoreOf, MOST_IN_A_BAND } from './lore.ts'
import { lapse, owe } from './owing.ts'
import { levelOf } from './results.ts'
import { type GmView, openly, type Ruling } from './ruling.ts'
import { hampersCombat, pairedStats } from './sums.ts'
import { turnOf } from './tracker.ts'
import { packed, type Style } from './traits.ts'
import { acting } from './turns.ts'

// The GM's creatures. Their figures and their dice stay in the ledger.

export type Card = LoreOf<'creature'>

const Packed = packed(Creature)

/** A band keeps the card that it came from, whatever becomes of that. */
export const cardOf = ({ ledger }: GmView, band: string): Card | undefined =>
  ledger.record('figures', band, Packed)?.json

export function healthOf({ ledger }: GmView, band: string): TrackState[] {
  const each: TrackState[] = []
  while (ledger.track(foeTrack(band, each.length)).max > 0)
    each.push(ledger.track(foeTrack(band, each.length)))
  return each
}

/** A creature is out of the fight at 0 HP. */
export const reallyStanding = (gm: GmView, band: string): number =>
  healthOf(gm, band).filter(({ now }) => now > 0).length

/** Full HP for so many creatures, after those that the band has had. */
const fullHealth = (band: string, { hp }: Card, count: number, had = 0): Move[] =>
  Array.from({ length: count }, (_, nth) => trackAccounts(foeTrack(band, had + nth))).flatMap(
    ({ now, max }): Move[] => [
      [STORY, max, hp],
      [STORY, now, hp],
    ],
  )

interface Arrival {
  band: string
  card: Card
  count: number
}

export function bringOn({ band, card, count }: Arrival): Ruling {
  if (!isAmount(count, MOST_IN_A_BAND)) return refuse('badAmount')
  const deed = { kind: 'band', band, standing: count } as const
  return {
    open: { deed, facts: [['band', band, { name: card.name, side: card.side, standing: count }]] },
    sealed: {
      deed,
      moves: fullHealth(band, card, count),
      facts: [['figures', band, { json: JSON.stringify(v.parse(Creature, card)) }]],
    },
  }
}

/** More cover joins what already stands, so that foes have one wall to break. */
export function raiseCover(gm: GmView, arrival: Arrival): Ruling {
  const { card, count } = arrival
  const band = bandsHere(gm.tale).find(({ name, side }) => side === 'cover' && sameName(name, card.name))?.id
  const had = band ? healthOf(gm, band).length : 0
  if (!band || had === 0 || !isAmount(count, MOST_IN_A_BAND - had)) return bringOn(arrival)
  const deed = { kind: 'band', band, standing: count } as const
  return {
    ...openly(deed, standingFact(band, reallyStanding(gm, band) + count)),
    sealed: { deed, moves: fullHealth(band, card, count, had) },
  }
}

/** They flee, or the story leaves them behind. So do any attacks that they had begun. */
export function sendOff(gm: GmView, band: string): Ruling {
  const { tale } = gm
  const whom = [...characters(tale).keys(), ...(cardOf(gm, band) ? [] : [GM])]
  return openly(
    { kind: 'sendOff', band },
    standingFact(band, 0),
    ...whom.map((each) => lapse(tale, each, (due) => 'band' in due && due.band === band)),
  )
}

export const combatBonus = ({ tale }: GmView, { stats, armour }: Card, pair: Style | 'dodge'): number =>
  sum(pairedStats(tale, stats, pair).map((stat) => stats[stat])) - (hampersCombat(tale, pair) ? armour : 0)

export const damageBonus = ({ style, stats }: Card): number => (style === 'melee' ? stats.brawn : 0)

/** Each hit falls on the first who stands, and none carries over. */
export function landing(
  gm: GmView,
  band: string,
  hits: number[],
): { moves: Move[]; points: number; standing: number } {
  const left = healthOf(gm, band).map(({ now }) => now)
  const moves = hits.flatMap((hit): Move[] => {
    const nth = left.findIndex((hp) => hp > 0)
    const points = Math.min(Math.max(0, hit), left[nth] ?? 0)
    if (nth < 0) return []
    left[nth] = (left[nth] as number) - points
    return [[trackAccounts(foeTrack(band, nth)).now, HARM, points]]
  })
  return {
    moves,
    points: sum(moves.map(([, , points]) => points)),
    standing: left.filter((hp) => hp > 0).length,
  }
}

/** Harm that the app did not deal. Armour has been allowed for. */
export function hurtBand(gm: GmView, { band, points }: { band: string; points: number }): Ruling {
  if (!isHere(gm.tale, band)) return refuse('noSuchTarget')
  if (!isAmount(points)) return refuse('badAmount')
  const landed = landing(gm, band, [points])
  return { sealed: { deed: { kind: 'foeHurt', band, points: landed.points }, moves: landed.moves } }
}

/** Some or all of a band attack, shared out among these mice. Each mouse is asked to dodge. */
export function onslaught(
  gm: GmView,
  { id, band, targets, count }: { id: string; band: string; targets: string[]; count?: number },
): Ruling {
  const { tale } = gm
  const attackers = Math.min(count ?? Infinity, reallyStanding(gm, band))
  if (!isHere(tale, band) || attackers < 1) return refuse('noSuchTarget')
  const why = targets.length ? targets.map((who) => whyNotAble(tale, who)).find(Boolean) : 'nobodyPresent'
  if (why) return refuse(why)
  // The odd attackers fall on a different mouse each round.
  const first = turnOf(tale).round - 1
  const to = Array.from({ length: attackers }, (_, nth) => targets[(first + nth) % targets.length] as string)
  return openly(
    { kind: 'onslaught', band, to },
    ...to.map((who, nth) => owe(who, { of: `${id}.${nth}`, kind: 'dodge', band })),
    acting(tale, band),
  )
}

/** One band falls on another, and the ledger rolls it all. A barricade cannot dodge. */
export function skirmish(gm: GmView, { band, target }: { band: string; target: string }, roll: Dice): Ruling {
  const [card, other] = [cardOf(gm, band), cardOf(gm, target)]
  if (!card || !other || band === target || ![band, target].every((each) => isHere(gm.tale, each)))
    return refuse('noSuchTarget')
  const total = (whose: Card, pair: Style | 'dodge'): number =>
    sum(rollMany(roll, 2, 6)) + combatBonus(gm, whose, pair)
  const hits = Array.from({ length: reallyStanding(gm, band) }, () => {
    const level = other.side === 'cover' ? 1 : levelOf(total(card, card.style) - total(other, 'dodge'))
    return level > 0 ? sum(rollMany(roll, level, 6)) + damageBonus(card) - other.armour : 0
  })
  const { moves, points, standing } = landing(gm, target, hits)
  return {
    ...openly(
      { kind: 'skirmish', band, target, standing },
      standingFact(target, standing),
      acting(gm.tale, band),
    ),
    sealed: { deed: { kind: 'foeHurt', band: target, points }, moves },
  }
}
