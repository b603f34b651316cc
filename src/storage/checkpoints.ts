import { getMany, set } from 'idb-keyval'
import { store } from './database.ts'

export type Book = 'open' | 'sealed'
export type Checkpoints = Partial<Record<Book, string>>

export const checkpointPrefix = (table: string): string => `checkpoint/${table}/`

export async function loadCheckpoints(table: string): Promise<Checkpoints> {
  const [open, sealed] = await getMany<string | undefined>(
    [`${checkpointPrefix(table)}open`, `${checkpointPrefix(table)}sealed`],
    store,
  )
  return { open, sealed }
}

export const saveCheckpoint = (table: string, book: Book, text: string): Promise<void> =>
  set(checkpointPrefix(table) + book, text, store)
