import type { Sequel } from './resume.ts'
import type { Table } from './table.ts'
import type { ShortFields } from './words.ts'

/**
 * With the open checkpoint, this is all that a sheet shows, so that a start need not wait for the
 * document. It stands only while the stored chunks are those that it was made from.
 */
export interface Latest extends Sequel {
  chunks: string
  fields: ShortFields
}

const listed = (keys: string[]): string => [...new Set(keys)].sort().join()

export function writeLatest({ books, keeper, words }: Table): string | undefined {
  const sequel = books.sequel()
  return (
    sequel &&
    JSON.stringify({ ...sequel, chunks: listed(keeper.keys), fields: words.fields() } satisfies Latest)
  )
}

export function readLatest(text: string | undefined, storedKeys: string[]): Latest | undefined {
  try {
    const latest = JSON.parse(text as string) as Latest
    return latest.chunks === listed(storedKeys) ? latest : undefined
  } catch {
    return undefined
  }
}
