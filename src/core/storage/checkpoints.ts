import { getMany, set } from 'idb-keyval'
import { store } from '#core/storage/database.ts'

/** One for each journal. The ledger's is encrypted. */
export interface Checkpoints {
  open?: string
  sealed?: Uint8Array<ArrayBuffer>
}

export const checkpointPrefix = (table: string): string => `checkpoint/${table}/`

export async function loadCheckpoints(table: string): Promise<Checkpoints> {
  const [open, sealed] = await getMany(
    ['open', 'sealed'].map((kind) => checkpointPrefix(table) + kind),
    store,
  )
  return { open, sealed }
}

export async function saveCheckpoints(table: string, fresh: Checkpoints): Promise<void> {
  for (const [kind, each] of Object.entries(fresh)) await set(checkpointPrefix(table) + kind, each, store)
}
