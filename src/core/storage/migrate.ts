import { promisifyRequest } from 'idb-keyval'
import { keysUnder, store } from '#core/storage/database.ts'

/** Under the key `format`. Format 1 had no such key. */
export const STORED_FORMAT = 2

interface Survey {
  format: number
  /** The keys of attachments whose table is gone. */
  orphans: string[]
}

async function survey(all: IDBObjectStore): Promise<Survey> {
  const keys = (prefix: string): Promise<string[]> =>
    promisifyRequest(all.getAllKeys(keysUnder(prefix))) as Promise<string[]>
  const [format = 1, seats, attachments] = await Promise.all([
    promisifyRequest<number | undefined>(all.get('format')),
    keys('seat/'),
    keys('attachment/'),
  ])
  return { format, orphans: attachments.filter((key) => !seats.includes(`seat/${key.split('/')[1]}`)) }
}

const isDue = ({ format, orphans }: Survey): boolean =>
  format < STORED_FORMAT || (format === STORED_FORMAT && orphans.length > 0)

/**
 * Brings the database to format 2, in one transaction. That format only adds keys, so an earlier release can
 * share it from another tab, and nothing need wait for this. Such a tab removes a table without its
 * attachments, so this runs at every start. A later format is left alone.
 */
export async function migrate(): Promise<void> {
  if (!isDue(await store('readonly', survey))) return
  await store('readwrite', async (all) => {
    const found = await survey(all)
    if (!isDue(found)) return
    for (const key of found.orphans) all.delete(key)
    all.put(STORED_FORMAT, 'format')
    await promisifyRequest(all.transaction)
  })
}
