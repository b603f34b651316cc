import { useEffect } from 'preact/hooks'
import { counts, type Line } from '../../journal/line.ts'
import { useFollowing } from './hand.ts'

/** Every open line that counts, once the early ones have been read in. */
export function usePast(): Line[] {
  const { books, journal } = useFollowing()
  useEffect(() => {
    if (journal.partial) books.readWhole()
  }, [books, journal])
  return journal.lines.filter(counts)
}
