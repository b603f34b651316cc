import { createStore, type UseStore } from 'idb-keyval'

const connect = (): UseStore => createStore('porchlight', 'tables')

let lax = connect()

/**
 * By default a browser may report a write as complete before it reaches the disk. idb-keyval has
 * no option for that, so each write gets a strict transaction on the connection that it keeps.
 */
const strict: UseStore = (mode, work) =>
  mode === 'readonly'
    ? lax(mode, work)
    : lax('readonly', ({ name, transaction }) =>
        work(transaction.db.transaction(name, mode, { durability: 'strict' }).objectStore(name)),
      )

/** Safari can lose a connection without saying so, so what fails is tried once more on a new one. */
export const store: UseStore = (mode, work) =>
  strict(mode, work).catch(() => {
    lax = connect()
    return strict(mode, work)
  })

export const keysUnder = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`)
