import { useBookkeeping, useWanted } from '../../../../screens/play/bookkeeping.ts'
import { realDice } from '../../../../screens/play/realDice.ts'
import { bookkeeping, needsDice } from '../../rules/bookkeeping.ts'
import { onTheClock } from '../../rules/recovery.ts'
import { useGm } from '../useTale.ts'

export { GmHome } from './GmHome.tsx'

/** A GM who rolls real dice is asked for them on their own screen instead. */
export function Bookkeeper(): null {
  const { gm } = useGm()
  const byHand = realDice.value
  useBookkeeping((roll) => (byHand && needsDice(gm) ? undefined : bookkeeping(gm, roll)))
  useWanted(Boolean(byHand && needsDice(gm)) || onTheClock(gm.tale).length > 0)
  return null
}
