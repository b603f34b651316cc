import { useBookkeeping, useWanted } from '../../../../screens/play/bookkeeping.ts'
import { bookkeeping, dueForGm } from '../../rules/gmDues.ts'
import { useGm } from './useGm.ts'

export { GmHome } from './GmHome.tsx'
export { LedgerTab } from './LedgerTab.tsx'
export { Prep } from './Prep.tsx'

export function Bookkeeper(): null {
  const { gm } = useGm()
  useBookkeeping(() => bookkeeping(gm))
  useWanted(dueForGm(gm) !== undefined)
  return null
}
