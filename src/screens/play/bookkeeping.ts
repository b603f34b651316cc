import { useEffect } from 'preact/hooks'
import { type Action, type Refusal, refuse } from '../../journal/action.ts'
import { useSitting } from '../game.ts'
import { perform } from '../perform.ts'

/** Makes each entry that the ledger owes as it falls due, and says what it did. */
export function useBookkeeping(next: () => Action | Refusal | undefined): void {
  const sitting = useSitting()
  const { table } = sitting
  const waiting = table.ledger && next()
  useEffect(() => {
    // By the time its turn comes, an earlier turn may have done the job.
    if (waiting)
      table.books.settled().then(() => next() && perform(sitting, () => next() ?? refuse('alreadyUndone')))
  })
}
