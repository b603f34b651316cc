import { useLedger } from '../../../../screens/play/hand.ts'
import type { GmView } from '../../rules/ledger.ts'
import { type TownAtHand, useHand } from '../useTown.ts'

export function useGm(): TownAtHand & { gm: GmView } {
  const hand = useHand()
  return { ...hand, gm: { town: hand.town, ledger: useLedger() } }
}
