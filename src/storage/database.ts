import { createStore, type UseStore } from 'idb-keyval'

const lax = createStore('porchlight', 'tables')

/**
 * By default a browser may report a write as complete before it reaches the disk. idb-keyval has
 * no option for that, so each write gets a strict transaction on the connection that it keeps.
 */
export const store: UseStore = (mode, work) =>
  mode === 'readonly'
    ? lax(mode, work)
    : lax('readonly', ({ name, transaction }) =>
        work(transaction.db.transaction(name, mode, { durability: 'strict' }).objectStore(name)),
      )

export const keysUnder = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`)
