// Reads and changes a browser's database from outside the app.
import * as Y from 'yjs'
import { Books } from '../../src/table/books.ts'

/** Runs `job(store, argument)`, given as source, in one transaction. Gives its request's result. */
export const inStore = (phone, job, argument = null) =>
  phone.page.evaluate(`(async () => {
    const opening = indexedDB.open('porchlight')
    await new Promise((done) => opening.addEventListener('success', done))
    const store = opening.result.transaction('tables', 'readwrite').objectStore('tables')
    const result = (${job})(store, ${JSON.stringify(argument)})
    await new Promise((done) => store.transaction.addEventListener('complete', done))
    opening.result.close()
    return result?.result
  })()`)

export const keysOn = async (phone, prefix) =>
  (await inStore(phone, '(store) => store.getAllKeys()')).filter((key) => key.startsWith(prefix))

/** What the stored chunks of a phone's only table add up to. */
export async function booksOn(phone) {
  const chunks = await inStore(phone, `(store) => store.getAll(IDBKeyRange.bound('chunk/', 'chunk0'))`)
  const doc = new Y.Doc()
  for (const chunk of chunks) Y.applyUpdate(doc, chunk)
  return { doc, books: new Books(doc, 'reader') }
}
