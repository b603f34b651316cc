import { untracked } from '@preact/signals'
import type { Table } from './table.ts'

/** Makes something for a table when it is first asked for, and gives the same one after that. */
export function onePerTable<T>(make: (table: Table) => T): (table: Table) => T {
  const made = new WeakMap<Table, T>()
  return (table) => {
    const one = made.get(table) ?? untracked(() => make(table))
    made.set(table, one)
    return one
  }
}
