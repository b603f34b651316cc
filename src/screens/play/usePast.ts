import { useEffect, useMemo } from 'preact/hooks'
import type { Journal } from '../../journal/journal.ts'
import { counts, type Line } from '../../journal/line.ts'
import { useFollowing } from './hand.ts'

/** Has the early lines read in, the ledger's too if it is given. Returns whether they have been. */
export function useReadWhole(ledger?: Journal): boolean {
  const { books, journal } = useFollowing()
  const partial = journal.partial || ledger?.partial
  useEffect(() => {
    if (partial) books.readWhole()
  }, [books, partial])
  return !partial
}

/** Every open line that counts, once the early ones have been read in. */
export function usePast(): Line[] {
  useReadWhole()
  return useFollowing().journal.lines.filter(counts)
}

/** Works something out from every line, and again only when they change. */
export function useWhole<T>(work: (journal: Journal) => T, ledger?: Journal): T | undefined {
  const { books, journal } = useFollowing()
  const whole = useReadWhole(ledger)
  return useMemo(
    () => (whole ? work(journal) : undefined),
    [whole, books.revision.value, ledger && books.ledgerRevision.value],
  )
}
