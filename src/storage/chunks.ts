import { promisifyRequest, setMany } from 'idb-keyval'
import { newId } from '../journal/action.ts'
import { keysUnder, store } from './database.ts'

export const chunkPrefix = (table: string): string => `chunk/${table}/`

export type Chunks = Map<IDBValidKey, Uint8Array>

/** A table's document is stored as Yjs updates, which give the same result in any order. */
export const loadChunks = (table: string): Promise<Chunks> =>
  store('readonly', async (all) => {
    const range = keysUnder(chunkPrefix(table))
    const [keys, updates] = await Promise.all([
      promisifyRequest(all.getAllKeys(range)),
      promisifyRequest<Uint8Array[]>(all.getAll(range)),
    ])
    return new Map(keys.map((key, index) => [key, updates[index] as Uint8Array]))
  })

/** Random keys mean that no write, from this tab or another, replaces an earlier one. */
export async function addChunks(table: string, updates: Uint8Array[]): Promise<IDBValidKey[]> {
  const chunks = updates.map((update): [string, Uint8Array] => [chunkPrefix(table) + newId(), update])
  await setMany(chunks, store)
  return chunks.map(([key]) => key)
}

/** Swaps chunks for one that holds them all, in one transaction: both happen or neither does. */
export async function replaceChunks(
  table: string,
  keys: IDBValidKey[],
  merged: Uint8Array,
): Promise<IDBValidKey> {
  const mergedKey = chunkPrefix(table) + newId()
  await store('readwrite', (all) => {
    all.put(merged, mergedKey)
    for (const key of keys) all.delete(key)
    return promisifyRequest(all.transaction)
  })
  return mergedKey
}
