import { useEffect } from 'preact/hooks'
import type { Line } from '../../../../journal/line.ts'
import { counts } from '../../../../journal/line.ts'
import { useTown } from '../useTown.ts'

/** Every open line that counts, once the early ones have been read in. */
export function usePast(): Line[] {
  const { table, town } = useTown()
  useEffect(() => {
    if (town.partial) table.books.readWhole()
  }, [table, town])
  return town.lines.filter(counts)
}
