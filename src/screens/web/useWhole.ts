import { useEffect, useMemo } from 'preact/hooks'
import type { Journal } from '../../journal/journal.ts'
import { useFollowing } from '../play/hand.ts'

/** Works something out from every line, once the early ones have been read in, and again only when they change. */
export function useWhole<T>(work: (journal: Journal) => T, ledger?: Journal): T | undefined {
  const { books, journal } = useFollowing()
  const partial = journal.partial || ledger?.partial
  useEffect(() => {
    if (partial) books.readWhole()
  }, [books, partial])
  return useMemo(
    () => (partial ? undefined : work(journal)),
    [partial, books.revision.value, ledger && books.ledgerRevision.value],
  )
}
