import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { refuse } from '../../../../journal/action.ts'
import { useSitting } from '../../../../screens/game.ts'
import { perform } from '../../../../screens/perform.ts'
import { bookkeeping } from '../../rules/gmDues.ts'
import { GmHome } from './GmHome.tsx'
import { LedgerTab } from './LedgerTab.tsx'
import { Prep } from './Prep.tsx'
import { useGm } from './useGm.ts'

/** Applies players' rolls to the ledger as they come in, and says what each did. */
function Bookkeeper(): null {
  const sitting = useSitting()
  const { table, gm } = useGm()
  const waiting = table.ledger && bookkeeping(gm)
  useEffect(() => {
    // By the time its turn comes, an earlier turn may have done the job.
    if (waiting)
      table.books
        .settled()
        .then(() => bookkeeping(gm) && perform(sitting, () => bookkeeping(gm) ?? refuse('alreadyUndone'), {}))
  })
  return null
}

export function GmScreen({ screen }: { screen?: string }): VNode {
  return (
    <>
      <Bookkeeper />
      {screen === 'town' ? <LedgerTab /> : screen === 'prep' ? <Prep /> : <GmHome />}
    </>
  )
}
