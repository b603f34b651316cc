import { type Hand, useFollowing, useLedger, usePlay } from '../../../screens/play/hand.ts'
import type { GmView, Tale } from '../rules/ruling.ts'
import type { Catalogue as RuleBook } from '../text/rulebook.ts'

export interface TaleAtHand extends Hand<keyof RuleBook> {
  tale: Tale
}

/** For a component that only acts, or that reads through `useRead`. */
export function useHand(): TaleAtHand {
  const hand = usePlay()
  return { ...hand, tale: hand.table.journal }
}

export function useTale(): TaleAtHand {
  useFollowing()
  return useHand()
}

export function useGm(): TaleAtHand & { gm: GmView } {
  const hand = useHand()
  return { ...hand, gm: { tale: hand.tale, ledger: useLedger() } }
}
