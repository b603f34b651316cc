import { setIfUndefined } from 'lib0/map'
import type { Journal } from '../../journal/journal.ts'
import { everyCharacter } from '../../rules/party.ts'
import type { Knot, Thread, Yarn } from './weaver.ts'

/** A character's name is not in the journal, so theirs is blank here. */
export interface Tied extends Knot {
  /** Those that touch it, heaviest first. */
  threads: Thread[]
  weight: number
}

export interface Woven {
  party: Tied[]
  /** Heaviest first, and then oldest. */
  things: Tied[]
  threads: Thread[]
}

/** Sums the threads of one kind between two knots, and drops any to something that is no longer there. */
export function weave(journal: Journal, yarn: Yarn): Woven {
  const characters = everyCharacter(journal)
  const tie = (knot: Knot): Tied => ({ ...knot, threads: [], weight: 0 })
  const party = [...characters.keys()].map((id) => tie({ id, name: '', shape: 'character' }))
  const things = yarn.knots.map(tie)
  const byId = new Map([...party, ...things].map((knot) => [knot.id, knot]))

  const sums = new Map<string, Thread>()
  for (const thread of yarn.threads) {
    const { from, kind, to, points } = thread
    if (points > 0 && byId.has(from) && byId.has(to))
      setIfUndefined(sums, `${from}\n${kind}\n${to}`, () => ({ ...thread, points: 0 })).points += points
  }
  const threads = [...sums.values()].sort((a, b) => b.points - a.points)
  for (const thread of threads) {
    for (const id of new Set([thread.from, thread.to])) {
      const knot = byId.get(id) as Tied
      knot.threads.push(thread)
      knot.weight += thread.points
    }
  }
  return {
    party: party.filter(({ id, weight }) => weight > 0 || !characters.get(id)?.gone),
    things: things.sort((a, b) => b.weight - a.weight),
    threads,
  }
}
