// Reads and changes a browser's database from outside the app.
import * as Y from 'yjs'
import { TableStore } from '#core/table/tableStore.ts'
import { eventually } from './game.ts'

/** Runs `job(store, argument)`, given as source, in one transaction. Gives its request's result. */
export const inStore = (phone, job, argument = null) =>
  phone.page.evaluate(`(async () => {
    const opening = indexedDB.open('porchlight')
    opening.onupgradeneeded = () => opening.result.createObjectStore('tables')
    await new Promise((done, fail) => Object.assign(opening, { onsuccess: done, onerror: () => fail(opening.error) }))
    const work = opening.result.transaction('tables', 'readwrite')
    const result = (${job})(work.objectStore('tables'), ${JSON.stringify(argument)})
    await new Promise((done, fail) => Object.assign(work, { oncomplete: done, onabort: () => fail(work.error) }))
    opening.result.close()
    return result?.result
  })()`)

export const keysOn = async (phone, prefix) =>
  (await inStore(phone, '(store) => store.getAllKeys()')).filter((key) => key.startsWith(prefix))

/** What the stored chunks of a phone's only table add up to. */
export async function storeOn(phone) {
  const chunks = await inStore(phone, `(store) => store.getAll(IDBKeyRange.bound('chunk/', 'chunk0'))`)
  const doc = new Y.Doc()
  for (const chunk of chunks) Y.applyUpdate(doc, chunk)
  return { doc, store: new TableStore(doc, 'reader') }
}

/** Stores an update as a chunk of the phone's only table, as if another phone had sent it. */
export async function plant(phone, update) {
  const [seat] = await keysOn(phone, 'seat/')
  const key = `chunk/${seat.slice('seat/'.length)}/${crypto.randomUUID()}`
  await inStore(phone, '(store, [key, bytes]) => store.put(Uint8Array.from(bytes), key)', [key, [...update]])
}

/** Changes one byte in the middle of each of these values. */
export const damage = (phone, keys) =>
  inStore(
    phone,
    `(store, keys) => keys.forEach((key) => {
      store.get(key).onsuccess = ({ target: { result } }) => {
        result[result.length >> 1] ^= 1
        store.put(result, key)
      }
    })`,
    keys,
  )

/** As clearing the site's data in the browser's settings does. */
export async function erase(phone) {
  const devtools = await phone.context.newCDPSession(phone.page)
  await devtools.send('Storage.clearDataForOrigin', {
    origin: new URL(phone.url).origin,
    storageTypes: 'indexeddb',
  })
  await devtools.detach()
  // Chromium answers before it has finished, and until then refuses to open the database.
  await eventually(() => keysOn(phone, ''))
}
