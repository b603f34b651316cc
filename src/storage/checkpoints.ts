import { getMany, set } from 'idb-keyval'
import { store } from './database.ts'

const KINDS = ['open', 'sealed', 'latest'] as const

/** One for each journal, and what has happened since the open one's. */
export type Checkpoints = Partial<Record<(typeof KINDS)[number], string>>

export const checkpointPrefix = (table: string): string => `checkpoint/${table}/`

export async function loadCheckpoints(table: string): Promise<Checkpoints> {
  const [open, sealed, latest] = await getMany<string | undefined>(
    KINDS.map((kind) => checkpointPrefix(table) + kind),
    store,
  )
  return { open, sealed, latest }
}

export async function saveCheckpoints(table: string, fresh: Checkpoints): Promise<void> {
  for (const [kind, text] of Object.entries(fresh)) await set(checkpointPrefix(table) + kind, text, store)
}
