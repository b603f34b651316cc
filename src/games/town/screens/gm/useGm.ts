import { Journal } from '../../../../journal/journal.ts'
import type { GmView } from '../../rules/ledger.ts'
import { type TownAtHand, useTown } from '../useTown.ts'

// What a GM screen sees in the instant between the lock and its own removal.
const SHUT = new Journal()

export function useGm(): TownAtHand & { gm: GmView } {
  const hand = useTown()
  return { ...hand, gm: { town: hand.town, ledger: hand.table.ledger ?? SHUT } }
}
