import { useEffect } from 'preact/hooks'
import { type Action, type Refusal, refuse } from '../../journal/action.ts'
import { type Dice, fairDice } from '../../journal/dice.ts'
import { useSitting } from '../game.ts'
import { gmIsWanted } from './GameScreen.tsx'
import { perform } from './perform.ts'

/** For finding out whether anything is owed, without rolling for it. */
export const UNROLLED: Dice = () => 1

/** Makes each entry that the ledger owes as it falls due, and says what it did. */
export function useBookkeeping(next: (roll: Dice) => Action | Refusal | undefined): void {
  const sitting = useSitting()
  const { table } = sitting
  const waiting = table.ledger && next(UNROLLED)
  useEffect(() => {
    // By the time its turn comes, an earlier turn may have done the job.
    if (waiting) {
      table.books
        .settled()
        .then(() => next(UNROLLED) && perform(sitting, () => next(fairDice) ?? refuse('alreadyUndone')))
    }
  })
}

/** Marks the GM's tab, so that a question is not missed from another. */
export function useWanted(wanted: boolean): void {
  useEffect(() => {
    gmIsWanted.value = wanted
    return () => {
      gmIsWanted.value = false
    }
  }, [wanted])
}
