import type { Action, Refusal } from '../../journal/action.ts'
import { allWords } from '../../ui/language.ts'
import type { Sitting } from '../game.ts'

type Reporting = typeof import('./reporting.ts')

let loading: Promise<Reporting> | undefined

/** A sheet is shown, and acts, without the words for what was done. */
export async function reporting({ game }: Sitting): Promise<Reporting> {
  loading ??= import('./reporting.ts')
  return (await Promise.all([loading, game.ready(), allWords()]))[0]
}

export async function perform(
  sitting: Sitting,
  rule: () => Action | Refusal,
  alongside?: () => void,
): Promise<boolean> {
  const [outcome, { report }] = await Promise.all([sitting.table.act(rule, alongside), reporting(sitting)])
  return report(sitting, outcome)
}
