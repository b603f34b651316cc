import { get, promisifyRequest } from 'idb-keyval'
import { newId } from '../journal/action.ts'
import { keysUnder, store } from './database.ts'

// A table's document is stored as Yjs updates, which give the same result in any order. Losing one
// would hide all later ones from its writer, so each is stored twice, and its key ends in a checksum.

export const chunkPrefix = (table: string): string => `chunk/${table}/`
export const spareOf = (key: string): string => `spare/${key}`

/** Undefined where neither copy is sound. */
export type Chunks = Map<string, Uint8Array | undefined>

const checksumOf = async (update: Uint8Array): Promise<string> =>
  `.${new DataView(await crypto.subtle.digest('SHA-256', update as BufferSource)).getUint32(0)}`

const isSound = async (key: string, update: unknown): Promise<boolean> =>
  update instanceof Uint8Array && (!key.includes('.') || key.endsWith(await checksumOf(update)))

async function soundCopy(key: string, copy: string): Promise<Uint8Array | undefined> {
  const update = await get<Uint8Array>(copy, store).catch(() => undefined)
  return (await isSound(key, update)) ? update : undefined
}

export const loadChunk = async (key: string): Promise<Uint8Array | undefined> =>
  (await soundCopy(key, key)) ?? soundCopy(key, spareOf(key))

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
  const sound = await Promise.all(
    keys.map(async (key, n) => ((await isSound(key, updates[n])) ? updates[n] : loadChunk(key))),
  )
  return new Map(keys.map((key, n) => [key, sound[n]]))
}

/**
 * Adds chunks and drops those that they replace, in one transaction: all of it happens or none.
 * Random keys mean that no write, from this tab or another, lands on an earlier one. `founded` is
 * false if `base`, a chunk that these build on, is gone.
 */
export async function addChunks(
  table: string,
  updates: Uint8Array[],
  replaced: string[] = [],
  base = '',
): Promise<{ keys: string[]; founded: boolean }> {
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
    return { keys, founded: !base || found.result > 0 }
  })
}
