import { toHexString } from 'lib0/buffer'
import { digest } from 'lib0/hash/sha256'
import { encodeUtf8 } from 'lib0/string'
import * as v from 'valibot'
import type { GmView, Journal } from '#sdk/rules.ts'
import {
  type Dice,
  isAmount,
  type Move,
  nameKey,
  preparedNow,
  refuse,
  rollMany,
  sameName,
  sceneNumber,
  sum,
  type TrackState,
  trackAccounts,
} from '#sdk/rules.ts'
import { foeTrack, HARM, STORY } from './accounts.ts'
import { bands, bandsHere, isHere, sentOffFact, standingFact } from './bands.ts'
import { type CommandResult, openly, together } from './commandResult.ts'
import { bodyFact, conditionOf, living, whyNotAble } from './condition.ts'
import { duesOf } from './dues.ts'
import { beginHaul, haulNow } from './haul.ts'
import {
  Creature,
  formerNames,
  type LoreOf,
  MOST_IN_A_BAND,
  ofKind,
  type SavedLore,
  writtenLore,
} from './lore.ts'
import { hampersCombat, levelOf, pairedStats } from './rolls.ts'
import { attackerFact, type Due, GM, owe, placeOfAttacker } from './steps.ts'
import { creaturesIn } from './subjects.ts'
import { jsonField, type Style } from './traits.ts'
import { acting, turnOf } from './turns.ts'
import { envenom } from './venom.ts'

// The GM's creatures. Their figures and their dice stay in the ledger.

export type Card = LoreOf<'creature'>

const Stored = jsonField(Creature)

/** A band's own copy of its creature card. Editing the lore later does not change it. */
export const cardOf = ({ ledger }: GmView, band: string): Card | undefined =>
  ledger.record('figures', band, Stored)?.json

export function healthOf({ ledger }: GmView, band: string): TrackState[] {
  const each: TrackState[] = []
  while (ledger.track(foeTrack(band, each.length)).max > 0)
    each.push(ledger.track(foeTrack(band, each.length)))
  return each
}

/** A creature is out of the fight at 0 HP. */
export const reallyStanding = (gm: GmView, band: string): number =>
  healthOf(gm, band).filter(({ now }) => now > 0).length

/** Gives full HP to `count` creatures, numbered after the `had` that the band already has. */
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

const arrivalKey = (band: string, had = 0): string => `arrival:${band}.${had}`

/** A deterministic id, so that two offline GM phones that bring on the same creatures add them once. */
export function nextBandId(journal: Journal, { name }: Card): string {
  for (let nth = 1; ; nth++) {
    const band = toHexString(
      digest(encodeUtf8(`${sceneNumber(journal)} ${nth} ${nameKey(name)}`)).slice(0, 8),
    )
    if (journal.attempts(arrivalKey(band)).length === 0) return band
  }
}

export function bringOn({ band, card, count }: Arrival): CommandResult {
  if (card.side === 'load') return refuse('noSuchTarget')
  if (!isAmount(count, MOST_IN_A_BAND)) return refuse('badAmount')
  const [event, key] = [{ kind: 'band', band, standing: count } as const, arrivalKey(band)]
  return {
    ...openly(
      event,
      { key, facts: [['band', band, { name: card.name, side: card.side, standing: count }]] },
      card.poisoned && card.side !== 'cover' && bodyFact(band, { venom: band }),
    ),
    sealed: {
      event,
      key,
      moves: fullHealth(band, card, count),
      facts: [['figures', band, { json: JSON.stringify(v.parse(Creature, card)) }]],
    },
  }
}

/** More cover joins what already stands, so that foes have one wall to break. */
export function raiseCover(gm: GmView, arrival: Arrival): CommandResult {
  const { card, count } = arrival
  const band = bandsHere(gm.journal).find(
    ({ name, side }) => side === 'cover' && sameName(name, card.name),
  )?.id
  const had = band ? healthOf(gm, band).length : 0
  if (!band || had === 0 || !isAmount(count, MOST_IN_A_BAND - had)) return bringOn(arrival)
  const [event, key] = [{ kind: 'band', band, standing: count } as const, arrivalKey(band, had)]
  return {
    ...openly(event, { key }, standingFact(gm.journal, band, reallyStanding(gm, band) + count)),
    sealed: { event, key, moves: fullHealth(band, card, count, had) },
  }
}

/** Brings a card into the scene, as a band, as more cover, or as a load to haul. */
export function enter(gm: GmView, card: Card, count: number): CommandResult {
  if (card.side === 'load') return beginHaul(gm.journal, card)
  const arrival = { band: nextBandId(gm.journal, card), card, count }
  return card.side === 'cover' ? raiseCover(gm, arrival) : bringOn(arrival)
}

/** Removes a band from the scene. */
export const sendOff = (gm: GmView, band: string): CommandResult =>
  isHere(gm.journal, band) ? openly({ kind: 'sendOff', band }, sentOffFact(band)) : refuse('noSuchTarget')

export const combatBonus = ({ journal }: GmView, { stats, armour }: Card, pair: Style | 'dodge'): number =>
  sum(pairedStats(journal, stats, pair).map((stat) => stats[stat])) -
  (hampersCombat(journal, pair) ? armour : 0)

export const damageBonus = ({ style, stats }: Card): number => (style === 'melee' ? stats.brawn : 0)

export const bonusesOf = (gm: GmView, card: Card): Record<'attack' | 'dodge' | 'damage', number> => ({
  attack: combatBonus(gm, card, card.style),
  dodge: combatBonus(gm, card, 'dodge'),
  damage: damageBonus(card),
})

/** Each hit goes to the first creature standing. Excess damage does not carry over. */
export function applyHits(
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

/** Damage that the GM enters by hand, ignoring armour. Players are told only if a creature falls. */
export function hurtBand(gm: GmView, { band, points }: { band: string; points: number }): CommandResult {
  if (!isHere(gm.journal, band)) return refuse('noSuchTarget')
  if (!isAmount(points)) return refuse('badAmount')
  const { moves, points: lost, standing } = applyHits(gm, band, [points])
  const fell = standing < reallyStanding(gm, band)
  return {
    ...(fell &&
      openly({ kind: 'standing', band, standing, byHand: true }, standingFact(gm.journal, band, standing))),
    sealed: { event: { kind: 'foeHurt', band, points: lost }, moves },
  }
}

const isAttackBy = (band: string, due: Due): boolean =>
  due.kind === 'dodge' || due.kind === 'wound'
    ? due.band === band
    : 'stake' in due && due.stake.kind === 'dodge' && due.stake.target === band

/** The places of the next attackers, highest first. Those with an attack still pending are chosen last. */
function nextAttackers(gm: GmView, band: string, count: number): number[] {
  const { journal } = gm
  const busy = [...living(journal), GM]
    .flatMap((whom) => duesOf(journal, whom))
    .flatMap((due) => (isAttackBy(band, due) ? placeOfAttacker(journal, due.of) : []))
  const attacks = (place: number): number => busy.filter((each) => each === place).length
  return Array.from({ length: reallyStanding(gm, band) }, (_, nth) => nth + 1)
    .sort((a, b) => attacks(a) - attacks(b))
    .slice(0, count)
    .sort((a, b) => b - a)
}

/** Some or all of a band attack, shared out among these mice. Each mouse is asked to dodge. */
export function onslaught(
  gm: GmView,
  { id, band, targets, count }: { id: string; band: string; targets: string[]; count?: number },
): CommandResult {
  const { journal } = gm
  const attackers = Math.min(count ?? Infinity, reallyStanding(gm, band))
  if (!isHere(journal, band) || attackers < 1) return refuse('noSuchTarget')
  if (!conditionOf(journal, band).awake) return refuse('asleep')
  const why = targets.length ? targets.map((who) => whyNotAble(journal, who)).find(Boolean) : 'nobodyPresent'
  if (why) return refuse(why)
  // Start at a different mouse each round, so that an uneven share rotates.
  const first = turnOf(journal).round - 1
  const to = Array.from({ length: attackers }, (_, nth) => targets[(first + nth) % targets.length] as string)
  return openly(
    { kind: 'onslaught', band, to },
    ...nextAttackers(gm, band, attackers).map((place, nth) => {
      const of = `${id}.${nth}`
      return together(owe(to[nth] as string, { of, kind: 'dodge', band }), attackerFact(of, place))
    }),
    acting(journal, band),
  )
}

const woundsASurvivor = (gm: GmView, band: string, moves: Move[]): boolean =>
  healthOf(gm, band).some(({ now }, nth) => {
    const account = trackAccounts(foeTrack(band, nth)).now
    const lost = sum(moves.map(([from, , points]) => (from === account ? points : 0)))
    return lost > 0 && lost < now
  })

/** One band attacks another, with every roll made on the GM's phone. A barricade or a sleeper cannot dodge. */
export function skirmish(
  gm: GmView,
  { band, target }: { band: string; target: string },
  roll: Dice,
): CommandResult {
  const [card, other] = [cardOf(gm, band), cardOf(gm, target)]
  if (!card || !other || band === target || ![band, target].every((each) => isHere(gm.journal, each)))
    return refuse('noSuchTarget')
  if (!conditionOf(gm.journal, band).awake) return refuse('asleep')
  const helpless = other.side === 'cover' || !conditionOf(gm.journal, target).awake
  const total = (whose: Card, pair: Style | 'dodge'): number =>
    sum(rollMany(roll, 2, 6)) + combatBonus(gm, whose, pair)
  const hits = Array.from({ length: reallyStanding(gm, band) }, () => {
    const level = helpless ? 1 : levelOf(total(card, card.style) - total(other, 'dodge'))
    return level > 0 ? sum(rollMany(roll, level, 6)) + damageBonus(card) - other.armour : 0
  })
  const { moves, points, standing } = applyHits(gm, target, hits)
  // Venom is left only in a creature that was wounded and still stands.
  const venom = card.venom && other.side !== 'cover' && woundsASurvivor(gm, target, moves)
  return {
    ...openly(
      { kind: 'skirmish', band, target, standing },
      standingFact(gm.journal, target, standing),
      acting(gm.journal, band),
      venom && envenom(gm.journal, `${target}.${gm.journal.size}`, target),
    ),
    sealed: { event: { kind: 'foeHurt', band: target, points }, moves },
  }
}

/** The creatures of this scene's cast that have not come on yet. Cover is always offered. */
export function castToCome(gm: GmView): { card: SavedLore<'creature'>; count: number }[] {
  const { journal, ledger } = gm
  const scene = preparedNow(gm)
  const cast = scene ? creaturesIn(gm, scene) : []
  const began = journal.since('scene', String(sceneNumber(journal)))
  const seen = cast.length
    ? [...bands(journal).values()].filter(
        ({ id, standing }) => standing > 0 || journal.since('band', id) > began,
      )
    : []
  return cast.flatMap(({ id, count }) => {
    const card = ofKind(writtenLore(ledger), 'creature').find((each) => each.id === id)
    if (!card) return []
    // A band keeps the name that it came on under.
    const names = [card.name, ...formerNames(ledger, card.id)]
    const cameOn = seen.some((band) => names.some((name) => sameName(band.name, name)))
    if (card.side === 'load') return haulNow(journal) ? [] : [{ card, count }]
    return card.side === 'cover' || !cameOn ? [{ card, count }] : []
  })
}
