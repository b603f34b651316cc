import { promisifyRequest, type UseStore } from 'idb-keyval'

const STORE = 'tables'

function open(factory: IDBFactory): Promise<IDBDatabase> {
  const request = factory.open('porchlight')
  request.onupgradeneeded = () => request.result.createObjectStore(STORE)
  return promisifyRequest(request)
}

let frame: HTMLIFrameElement | undefined

/** Once WebKit has lost its storage process, a page's own `indexedDB` opens nothing more. A new frame's does. */
function openInFrame(): Promise<IDBDatabase> {
  frame?.remove()
  frame = document.head.appendChild(document.createElement('iframe'))
  return open((frame.contentWindow as Window).indexedDB)
}

let database: Promise<IDBDatabase> | undefined

/**
 * In place of idb-keyval's own store, which cannot use a frame. Nor can it ask for strict durability, without
 * which a browser may report a write as complete before it reaches the disk.
 */
const strict: UseStore = async (mode, work) => {
  database ??= open(indexedDB).catch((error: DOMException) =>
    error.name === 'UnknownError' ? openInFrame() : Promise.reject(error),
  )
  const result = await work(
    (await database).transaction(STORE, mode, { durability: 'strict' }).objectStore(STORE),
  )
  // What a frame reads is of the frame's classes, which fail `instanceof`.
  return frame ? structuredClone(result) : result
}

/** The browser refused a read or a write. Its own exception is the `cause`. */
export class StorageError extends Error {}

/** Safari can lose a connection without saying so, so what fails is tried once more on a new one. */
export const store: UseStore = (mode, work) =>
  strict(mode, work)
    .catch(() => {
      database = undefined
      return strict(mode, work)
    })
    .catch((cause: unknown) => {
      const error = frame ? structuredClone(cause) : cause
      // An aborted transaction may give no error at all.
      if (error === null || error instanceof DOMException)
        throw new StorageError(error?.message, { cause: error })
      throw cause
    })

export const keysUnder = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`)
