import { setIfUndefined } from 'lib0/map'
import type { Journal } from './journal.ts'

/** Works a view of the journal out once for each change, however many screens and rules ask for it. */
export function derived<T, About extends [] | [string]>(
  work: (journal: Journal, ...about: About) => T,
): (journal: Journal, ...about: About) => T {
  const byEdition = new WeakMap<object, Map<string | undefined, { value: T }>>()
  return (journal, ...about) => {
    const answers = byEdition.get(journal.edition) ?? new Map<string | undefined, { value: T }>()
    byEdition.set(journal.edition, answers)
    return setIfUndefined(answers, about[0], () => ({ value: work(journal, ...about) })).value
  }
}
