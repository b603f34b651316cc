import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import { derived } from '../../../journal/derived.ts'
import type { Fact, Move } from '../../../journal/entry.ts'
import { isAmount } from '../../../rules/input.ts'
import { characters, present } from '../../../rules/party.ts'
import { GRIEF, griefAccount, MYTHOS, tiesAccount } from './accounts.ts'
import { trackAccount } from './character.ts'
import type { Ruling } from './ruling.ts'
import { type Town, things, tiesOf, trackOf } from './town.ts'

const Grief = v.object({ thing: v.string(), refunded: v.optional(v.number(), 0) })
const Turn = v.object({ who: v.string(), points: v.number() })

const griefs = (town: Town): (v.InferOutput<typeof Grief> & { id: string })[] => [
  ...town.records('grief', Grief).values(),
]
const turnsOf = (town: Town, grief: string): v.InferOutput<typeof Turn>[] => [
  ...town.records(`turn:${grief}`, Turn).values(),
]

/** When a person dies or goes mad, their ties become shock for the group to share. */
export function lose(town: Town, { thing, fate }: { thing: string; fate: 'dead' | 'mad' }): Ruling {
  const person = things(town).get(thing)
  if (person?.kind !== 'person') return refuse('notAPerson')
  const points = Math.max(0, tiesOf(town, thing))
  // A phone that was apart can add ties to someone already lost. Those are grieved in a second round.
  if (person.fate && points === 0) return refuse('lostToUs')
  const id = `${thing}:${griefs(town).filter((grief) => grief.thing === thing).length + 1}`
  return {
    open: {
      deed: { kind: 'lose', thing, fate, points },
      key: `lose:${id}`,
      moves: [[tiesAccount(thing), griefAccount(id), points]],
      facts: [
        ['thing', thing, { fate }],
        ['grief', id, { thing }],
      ],
    },
  }
}

export interface GriefTurn {
  grief: string
  thing: string
  left: number
  who: string
  most: number
}

/**
 * Round the table in seat order, among those present. While anyone has SP, nobody takes more than
 * their own and a character at 0 is passed over. Any remainder goes round too.
 */
export const griefTurn = derived((town: Town): GriefTurn | undefined => {
  const grief = griefs(town).find(({ id }) => town.pool(griefAccount(id)) > 0)
  if (!grief) return undefined
  const seats = [...characters(town).keys()]
  const next = seats.indexOf(turnsOf(town, grief.id).at(-1)?.who ?? '') + 1
  const inTurn = [...seats.slice(next), ...seats.slice(0, next)].filter((who) => present(town).includes(who))
  const spOf = (who: string): number => trackOf(town, 'sp', who).now
  const who = inTurn.find((each) => spOf(each) > 0) ?? inTurn[0]
  const left = town.pool(griefAccount(grief.id))
  return who
    ? { grief: grief.id, thing: grief.thing, left, who, most: Math.min(left, spOf(who) || left) }
    : undefined
})

/** Each turn takes at least 1. */
export function grieve(town: Town, { who, points }: { who: string; points: number }): Ruling {
  const turn = griefTurn(town)
  if (turn?.who !== who) return refuse('nothingDue')
  if (!isAmount(points, turn.most)) return refuse('badAmount')
  const nth = town.firstOwed((each) => `grieve:${turn.grief}:${each}`, Infinity)
  return {
    open: {
      deed: { kind: 'grieve', who, thing: turn.thing, points },
      key: `grieve:${turn.grief}:${nth}`,
      moves: [
        [griefAccount(turn.grief), MYTHOS, points],
        [trackAccount('sp', who), GRIEF, points],
      ],
      facts: [[`turn:${turn.grief}`, String(nth), { who, points }]],
    },
  }
}

/** Ties that were spent on one phone while the person was lost on another, and so were grieved as well. */
export function overGrieved(town: Town, thing: string): number {
  const grief = griefs(town).findLast((each) => each.thing === thing)
  if (!grief) return 0
  const grieved = turnsOf(town, grief.id).reduce(
    (total, { points }) => total + points,
    town.pool(griefAccount(grief.id)),
  )
  return Math.max(0, Math.min(-tiesOf(town, thing), grieved - grief.refunded))
}

export const lostPeople = (town: Town): string[] => [...new Set(griefs(town).map(({ thing }) => thing))]

/** The difference comes off what is left to share, and then goes back to those who took shock last. */
export function refundGrief(town: Town, thing: string): Ruling {
  const points = overGrieved(town, thing)
  const grief = griefs(town).findLast((each) => each.thing === thing)
  if (!grief || points === 0) return refuse('nothingDue')
  const unshared = Math.min(points, Math.max(0, town.pool(griefAccount(grief.id))))
  const takers = turnsOf(town, grief.id).flatMap((turn) => Array<string>(turn.points).fill(turn.who))
  const owed = takers.reverse().slice(grief.refunded, grief.refunded + points - unshared)
  const refunded: Fact = ['grief', grief.id, { refunded: grief.refunded + owed.length }]
  return {
    open: {
      deed: { kind: 'refund', thing, points },
      key: `refund:${grief.id}:${grief.refunded}:${town.pool(griefAccount(grief.id))}`,
      moves: [
        [griefAccount(grief.id), tiesAccount(thing), unshared],
        [MYTHOS, tiesAccount(thing), points - unshared],
        ...owed.map((who): Move => [GRIEF, trackAccount('sp', who), 1]),
      ],
      facts: [refunded],
    },
  }
}
