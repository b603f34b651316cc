import {
  type Action,
  type Dice,
  type GmView,
  inForce,
  type Journal,
  type Move,
  nextKey,
  present,
  type Refusal,
  refuse,
} from '#sdk/rules.ts'
import type { FirefliesEvent } from './events.ts'

type Result = Action<FirefliesEvent> | Refusal<'noSwings' | 'emptyJar' | 'alreadyDusk' | 'notDusk'>

export const SWINGS = 3
export const STEPS_HOME = 3

// Every number is an account. Points only move, so they come from the meadow and go back to it.
const MEADOW = 'meadow'
const DARK = 'dark'

export const jarOf = (journal: Journal, who: string): number => journal.pool(`jar:${who}`)
export const swingsOf = (journal: Journal, who: string): number => journal.pool(`swings:${who}`)
export const stepsOf = (journal: Journal, who: string): number => journal.pool(`steps:${who}`)
export const isHome = (journal: Journal, who: string): boolean => stepsOf(journal, who) >= STEPS_HOME

export const arrive = (_: Journal, { who, player }: { who: string; player: string }): Result => ({
  open: {
    event: { kind: 'arrive', who },
    facts: [['character', who, { player }]],
    moves: [[MEADOW, `swings:${who}`, SWINGS]],
  },
})

/** Roll a d6 and catch half that many, rounded down. A 1 spills the jar. */
export function swing(journal: Journal, who: string, roll: Dice): Result {
  if (swingsOf(journal, who) < 1) return refuse('noSwings')
  const die = roll(6)
  const spent: Move = [`swings:${who}`, MEADOW, 1]
  if (die === 1) {
    const held = Math.max(0, jarOf(journal, who))
    const lost = inForce(journal, 'tightLids') ? Math.min(1, held) : held
    const moves: Move[] = [spent, [`jar:${who}`, MEADOW, lost]]
    return { open: { event: { kind: 'spill', who, dice: [die], lost }, moves } }
  }
  const caught = Math.floor(die / 2)
  const moves: Move[] = [spent, [MEADOW, `jar:${who}`, caught]]
  return { open: { event: { kind: 'catch', who, dice: [die], caught }, moves } }
}

export function share(journal: Journal, who: string, to: string): Result {
  if (jarOf(journal, who) < 1) return refuse('emptyJar')
  return { open: { event: { kind: 'share', who, to }, moves: [[`jar:${who}`, `jar:${to}`, 1]] } }
}

/** How dark the coming night is. Only the ledger knows, and it is 0 until dusk. */
export const darkOf = ({ ledger }: GmView): number => ledger.pool(DARK)

/** The GM rolls the dark in secret. The players learn only that dusk has come. */
export function dusk(gm: GmView, roll: Dice): Result {
  if (darkOf(gm) > 0) return refuse('alreadyDusk')
  const dark = roll(6)
  return {
    open: { event: { kind: 'dusk' }, key: nextKey(gm.journal, 'dusk') },
    sealed: {
      event: { kind: 'dark', dice: [dark], dark },
      key: nextKey(gm.ledger, 'dusk'),
      moves: [[MEADOW, DARK, dark]],
    },
  }
}

/** Whoever has fireflies enough for the dark takes a step. Then all jars empty, and swings come back. */
export function nightfall(gm: GmView): Result {
  const { journal } = gm
  const dark = darkOf(gm)
  if (dark < 1) return refuse('notDusk')
  const children = present(journal)
  const to = children.filter((who) => !isHome(journal, who) && jarOf(journal, who) >= dark)
  const moves = children.flatMap((who): Move[] => [
    [MEADOW, `steps:${who}`, to.includes(who) ? 1 : 0],
    [`jar:${who}`, MEADOW, Math.max(0, jarOf(journal, who))],
    [MEADOW, `swings:${who}`, Math.max(0, SWINGS - swingsOf(journal, who))],
  ])
  const event: FirefliesEvent = { kind: 'night', dark, to }
  return {
    open: { event, key: nextKey(journal, 'night'), moves },
    sealed: { event, key: nextKey(gm.ledger, 'night'), moves: [[DARK, MEADOW, dark]] },
  }
}
