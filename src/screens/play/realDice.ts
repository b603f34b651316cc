import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { type Dice, fairDice } from '../../journal/dice.ts'
import { preference } from '../../ui/preference.ts'
import type { Game } from '../game.ts'

/** Whether this phone's player rolls their own dice and enters them. */
export const [realDice, toggleRealDice] = preference('realDice', false, 'yes')

/** The question about a die. It opens over any dialog, which stays as it was. */
export const diePrompt = signal<VNode | undefined>(undefined)

/** The dice to run a rule with, or undefined if the player thought better of it. */
export async function diceToRoll(game: Game, rule: (roll: Dice) => object): Promise<Dice | undefined> {
  if (!realDice.peek()) return fairDice
  const [{ askDice }] = await Promise.all([import('./AskDice.tsx'), game.ready()])
  return askDice(game, rule, diePrompt)
}
