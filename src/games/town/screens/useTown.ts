import { type Hand, useFollowing, usePlay } from '../../../screens/play/hand.ts'
import type { Town } from '../rules/town.ts'
import type { Catalogue as RuleBook } from '../text/rulebook.ts'
import { namesAt } from './names.ts'

export interface TownAtHand extends Hand<keyof RuleBook> {
  town: Town
  names: ReturnType<typeof namesAt>
}

/** For a component that only acts, or that reads through `useRead`. */
export function useHand(): TownAtHand {
  const hand = usePlay()
  return { ...hand, town: hand.table.books.journal, names: namesAt(hand.table) }
}

export function useTown(): TownAtHand {
  useFollowing()
  return useHand()
}
