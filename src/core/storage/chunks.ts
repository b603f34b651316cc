import { get, promisifyRequest } from 'idb-keyval'
import { newId } from '#core/journal/action.ts'
import { keysUnder, store } from '#core/storage/database.ts'

// A table's document is stored in chunks, each one Yjs update, which give the same result in any order.
// Losing one would hide all later ones from the same writer, so each is stored twice, and its key ends in a
// checksum.

export const chunkPrefix = (table: string): string => `chunk/${table}/`
export const spareOf = (key: string): string => `spare/${key}`

/** By key. A value is undefined where both copies are damaged. */
export type Chunks = Map<string, Uint8Array | undefined>

const checksumOf = async (update: Uint8Array): Promise<string> =>
  `.${new DataView(await crypto.subtle.digest('SHA-256', update as BufferSource)).getUint32(0)}`

const isIntact = async (key: string, update: unknown): Promise<boolean> =>
  update instanceof Uint8Array && (!key.includes('.') || key.endsWith(await checksumOf(update)))

async function intactCopy(key: string, copy: string): Promise<Uint8Array | undefined> {
  const update = await get<Uint8Array>(copy, store).catch(() => undefined)
  return (await isIntact(key, update)) ? update : undefined
}

export const loadChunk = async (key: string): Promise<Uint8Array | undefined> =>
  (await intactCopy(key, key)) ?? intactCopy(key, spareOf(key))

export const chunkKeys = (table: string): Promise<string[]> =>
  store('readonly', (all) => promisifyRequest(all.getAllKeys(keysUnder(chunkPrefix(table))))) as Promise<
    string[]
  >

export async function loadChunks(table: string): Promise<Chunks> {
  const range = keysUnder(chunkPrefix(table))
  const [keys, updates] = await store('readonly', (all) =>
    Promise.all([
      promisifyRequest(all.getAllKeys(range)) as Promise<string[]>,
      // One value that the browser cannot read fails the whole request.
      promisifyRequest<Uint8Array[]>(all.getAll(range)).catch(() => []),
    ]),
  )
  const intact = await Promise.all(
    keys.map(async (key, n) => ((await isIntact(key, updates[n])) ? updates[n] : loadChunk(key))),
  )
  return new Map(keys.map((key, n) => [key, intact[n]]))
}

/**
 * Adds chunks and drops those that they replace, in one transaction: all of it happens or none.
 * Random keys mean that no write, from this tab or another, lands on an earlier one. `baseExists` is
 * false if `base`, a chunk that these build on, is gone.
 */
export async function addChunks(
  table: string,
  updates: Uint8Array[],
  replaced: string[] = [],
  base = '',
): Promise<{ keys: string[]; baseExists: boolean }> {
  const keys = await Promise.all(
    updates.map(async (update) => chunkPrefix(table) + newId() + (await checksumOf(update))),
  )
  return store('readwrite', async (all) => {
    const found = all.count(base)
    for (const [n, key] of keys.entries()) {
      // Copied, because storing a view would store all that lies behind it.
      const update = updates[n]?.slice()
      for (const copy of [key, spareOf(key)]) all.put(update, copy)
    }
    for (const key of replaced) for (const copy of [key, spareOf(key)]) all.delete(copy)
    await promisifyRequest(all.transaction)
    return { keys, baseExists: !base || found.result > 0 }
  })
}
