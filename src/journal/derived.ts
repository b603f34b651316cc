import type { Journal } from './journal.ts'
import type { View } from './topics.ts'

/** Works a view of the journal out again only when a part that it read has changed. */
export function derived<T, About extends [] | [string]>(
  work: (journal: Journal, ...about: About) => T,
): (journal: Journal, ...about: About) => T {
  const byJournal = new WeakMap<Journal, Map<string | undefined, View<T>>>()
  return (journal, ...about) => {
    const views = byJournal.get(journal) ?? new Map<string | undefined, View<T>>()
    const view = journal.topics.view(() => work(journal, ...about), views.get(about[0]))
    byJournal.set(journal, views.set(about[0], view))
    return view.value
  }
}
