import { delMany, get, promisifyRequest, set } from 'idb-keyval'
import { keysUnder, store } from '#core/storage/database.ts'

export const attachmentPrefix = (table: string): string => `attachment/${table}/`

/** Reads only keys, so its time does not grow with the attachments' size. */
export async function storedHashes(table: string): Promise<string[]> {
  const prefix = attachmentPrefix(table)
  const keys = await store('readonly', (all) => promisifyRequest(all.getAllKeys(keysUnder(prefix))))
  return keys.map((key) => String(key).slice(prefix.length))
}

export const loadAttachment = (table: string, hash: string): Promise<unknown> =>
  get(attachmentPrefix(table) + hash, store)

/** It is copied, because storing a view would store all that lies behind it. */
export const saveAttachment = (table: string, hash: string, bytes: Uint8Array): Promise<void> =>
  set(attachmentPrefix(table) + hash, bytes.slice(), store)

export const deleteAttachments = (table: string, hashes: string[]): Promise<void> =>
  delMany(
    hashes.map((hash) => attachmentPrefix(table) + hash),
    store,
  )

const RESERVE_BYTES = 16 * 1024 * 1024

/** False where the browser does not say. */
export async function isShortOfSpace(): Promise<boolean> {
  const { quota = Infinity, usage = 0 } = (await globalThis.navigator?.storage?.estimate?.()) ?? {}
  return quota - usage < RESERVE_BYTES
}
