import { untracked } from '@preact/signals'
import type { Table } from '#core/table/table.ts'

/** Memoizes by table. Whoever happens to ask first is not subscribed to what `make` reads. */
export function onePerTable<T>(make: (table: Table) => T): (table: Table) => T {
  const made = new WeakMap<Table, T>()
  return (table) => {
    const one = made.get(table) ?? untracked(() => make(table))
    made.set(table, one)
    return one
  }
}
