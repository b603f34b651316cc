import { computed, type ReadonlySignal } from '@preact/signals-core'
import { setIfUndefined } from 'lib0/map'
import type { Journal } from './journal.ts'

// A computed that no screen observes subscribes to nothing, so it is collected with its journal.

/** Caches a function of a journal, and perhaps of an id, in one `computed` for each. */
export function derived<T, Id extends [] | [string]>(
  compute: (journal: Journal, ...id: Id) => T,
): (journal: Journal, ...id: Id) => T {
  const byJournal = new WeakMap<Journal, Map<string | undefined, ReadonlySignal<T>>>()
  return (journal, ...id) => {
    const byId = byJournal.get(journal) ?? new Map<string | undefined, ReadonlySignal<T>>()
    byJournal.set(journal, byId)
    return setIfUndefined(byId, id[0], () => computed(() => compute(journal, ...id))).value
  }
}

/** The same, for a function of the open journal and the ledger. */
export function derivedFromBoth<T>(compute: (journal: Journal, ledger: Journal) => T): typeof compute {
  const byLedger = new WeakMap<Journal, (journal: Journal) => T>()
  return (journal, ledger) => {
    const read = byLedger.get(ledger) ?? derived<T, []>((open) => compute(open, ledger))
    byLedger.set(ledger, read)
    return read(journal)
  }
}
