import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { characters, derived, type Fact, isAmount, type Move, present, refuse } from '#sdk/rules.ts'
import { GRIEF, griefAccount, MYTHOS, tiesAccount, trackAccount } from './accounts.ts'
import type { CommandResult } from './commandResult.ts'
import { isInTown, things } from './things.ts'
import { tiesOf, trackOf } from './town.ts'

const Grief = v.object({ thing: v.string(), refunded: v.optional(v.number(), 0) })
const Turn = v.object({ who: v.string(), points: v.number() })

const griefs = (journal: Journal): (v.InferOutput<typeof Grief> & { id: string })[] => [
  ...journal.records('grief', Grief).values(),
]
const turnsOf = (journal: Journal, grief: string): v.InferOutput<typeof Turn>[] => [
  ...journal.records(`turn:${grief}`, Turn).values(),
]

/** When a person dies or goes mad, their ties become shock for the group to share. */
export function lose(
  journal: Journal,
  { thing, fate }: { thing: string; fate: 'dead' | 'mad' },
): CommandResult {
  const person = things(journal).get(thing)
  if (person?.kind !== 'person') return refuse('notAPerson')
  if (!isInTown(journal, thing)) return refuse('noSuchThing')
  const points = Math.max(0, tiesOf(journal, thing))
  // An offline phone can add ties to someone already lost. Those are grieved in a second round.
  if (person.fate && points === 0) return refuse('lostToUs')
  const id = `${thing}:${griefs(journal).filter((grief) => grief.thing === thing).length + 1}`
  return {
    open: {
      event: { kind: 'lose', thing, fate, points },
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
 * Whose turn it is to grieve: round the table in seat order, among those present. While anyone has SP, nobody
 * takes more than they have, and a character at 0 is skipped. After that, the rest goes round too.
 */
export const griefTurn = derived((journal: Journal): GriefTurn | undefined => {
  const grief = griefs(journal).find(({ id }) => journal.pool(griefAccount(id)) > 0)
  if (!grief) return undefined
  const seats = [...characters(journal).keys()]
  const next = seats.indexOf(turnsOf(journal, grief.id).at(-1)?.who ?? '') + 1
  const inTurn = [...seats.slice(next), ...seats.slice(0, next)].filter((who) =>
    present(journal).includes(who),
  )
  const spOf = (who: string): number => trackOf(journal, 'sp', who).now
  const who = inTurn.find((each) => spOf(each) > 0) ?? inTurn[0]
  const left = journal.pool(griefAccount(grief.id))
  return who
    ? { grief: grief.id, thing: grief.thing, left, who, most: Math.min(left, spOf(who) || left) }
    : undefined
})

/** Each turn takes at least 1. */
export function grieve(journal: Journal, { who, points }: { who: string; points: number }): CommandResult {
  const turn = griefTurn(journal)
  if (turn?.who !== who) return refuse('nothingDue')
  if (!isAmount(points, turn.most)) return refuse('badAmount')
  const nth = journal.firstOwed((each) => `grieve:${turn.grief}:${each}`, Infinity)
  return {
    open: {
      event: { kind: 'grieve', who, thing: turn.thing, points },
      key: `grieve:${turn.grief}:${nth}`,
      moves: [
        [griefAccount(turn.grief), MYTHOS, points],
        [trackAccount('sp', who), GRIEF, points],
      ],
      facts: [[`turn:${turn.grief}`, String(nth), { who, points }]],
    },
  }
}

/** Ties that were counted twice: spent on one phone, and grieved on another. */
export function overGrieved(journal: Journal, thing: string): number {
  const grief = griefs(journal).findLast((each) => each.thing === thing)
  if (!grief) return 0
  const grieved = turnsOf(journal, grief.id).reduce(
    (total, { points }) => total + points,
    journal.pool(griefAccount(grief.id)),
  )
  return Math.max(0, Math.min(-tiesOf(journal, thing), grieved - grief.refunded))
}

export const lostPeople = (journal: Journal): string[] => [
  ...new Set(griefs(journal).map(({ thing }) => thing)),
]

/** Refunds over-grieved shock: first from what is left to share, then to those who took shock last. */
export function refundGrief(journal: Journal, thing: string): CommandResult {
  const points = overGrieved(journal, thing)
  const grief = griefs(journal).findLast((each) => each.thing === thing)
  if (!grief || points === 0) return refuse('nothingDue')
  const unshared = Math.min(points, Math.max(0, journal.pool(griefAccount(grief.id))))
  const takers = turnsOf(journal, grief.id).flatMap((turn) => Array<string>(turn.points).fill(turn.who))
  const owed = takers.reverse().slice(grief.refunded, grief.refunded + points - unshared)
  const refunded: Fact = ['grief', grief.id, { refunded: grief.refunded + owed.length }]
  return {
    open: {
      event: { kind: 'refund', thing, points },
      key: `refund:${grief.id}:${grief.refunded}:${journal.pool(griefAccount(grief.id))}`,
      moves: [
        [griefAccount(grief.id), tiesAccount(thing), unshared],
        [MYTHOS, tiesAccount(thing), points - unshared],
        ...owed.map((who): Move => [GRIEF, trackAccount('sp', who), 1]),
      ],
      facts: [refunded],
    },
  }
}
