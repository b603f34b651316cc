import { type Hand, useFollowing, useLedger, usePlay } from '../../../screens/play/hand.ts'
import { nameIn } from '../rules/loreNames.ts'
import type { GmView, Tale } from '../rules/ruling.ts'
import { text } from '../text/index.ts'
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

/** A weapon, a familiarity or a creature. The one-shot's read in this phone's language. */
export const thingName = (name: string): string => nameIn(text.tongue, name)

export const skillName = (name: string): string =>
  Object.hasOwn(text.skills, name) ? text.skills[name as keyof typeof text.skills] : name
