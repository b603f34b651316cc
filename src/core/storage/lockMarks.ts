import { del, get, set } from 'idb-keyval'
import * as v from 'valibot'
import { store } from '#core/storage/database.ts'

// Lock state that works when the membership cannot be written. A ledger with a PIN is open only while both of
// its marks exist, so locking is a deletion, which a full phone allows. The mark in localStorage goes
// synchronously, before any reload. The one in IndexedDB reaches the disk sooner, before a crash.

export const unlockedKey = (table: string): string => `unlocked/${table}`
const localKey = (table: string, what: 'unlocked' | 'misses'): string => `porchlight:${what}:${table}`

export async function markUnlocked(table: string): Promise<void> {
  localStorage.setItem(localKey(table, 'unlocked'), 'yes')
  await set(unlockedKey(table), true, store)
}

export async function markLocked(table: string): Promise<void> {
  localStorage.removeItem(localKey(table, 'unlocked'))
  await del(unlockedKey(table), store)
}

export const isMarkedUnlocked = async (table: string): Promise<boolean> =>
  (await get(unlockedKey(table), store)) === true &&
  localStorage.getItem(localKey(table, 'unlocked')) !== null

const Misses = v.object({ misses: v.number(), missedAt: v.number() })
export type Misses = v.InferOutput<typeof Misses>

const StoredMisses = v.fallback(v.pipe(v.string(), v.parseJson(), Misses), { misses: 0, missedAt: 0 })

export const loadMisses = (table: string): Misses =>
  v.parse(StoredMisses, localStorage.getItem(localKey(table, 'misses')))

/** Returns whether there was room. */
export function saveMisses(table: string, misses: Misses): boolean {
  try {
    localStorage.setItem(localKey(table, 'misses'), JSON.stringify(misses))
    return true
  } catch {
    return false
  }
}

export const forgetMisses = (table: string): void => localStorage.removeItem(localKey(table, 'misses'))

export function eraseLocalMarks(table: string): void {
  localStorage.removeItem(localKey(table, 'unlocked'))
  forgetMisses(table)
}
