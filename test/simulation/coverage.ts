import { simulate } from './run.ts'

/** What every evening or two brings, and what only a long run is sure to. */
export const COMMON = ['undo', 'warning', 'undone', 'duplicate']
export const RARE = ['deep undo']

/** Plays these evenings, and gives those of `expected` that never happened. `alsoIn` names more that did. */
export async function neverSeen(expected, seeds, game, alsoIn = () => []) {
  const seen = new Set()
  for (const seed of seeds) {
    const { actions, journal, warnings } = await simulate(seed, { game })
    if (warnings) seen.add('warning')
    for (const { name } of actions) seen.add(name)
    for (const { status } of journal.entries) seen.add(status)
    for (const [account, points] of journal.balances())
      if (points < 0) seen.add(`overdrawn ${account.split(':')[0]}`)
    for (const name of alsoIn(journal)) seen.add(name)
  }
  return expected.filter((name) => !seen.has(name))
}
