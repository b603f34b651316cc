import type { Action, Refusal } from '../../../journal/action.ts'
import type { CommonWhy } from '../../../rules/deeds.ts'
import type { TownDeed } from './deeds.ts'

export type Why =
  | CommonWhy
  | 'noSuchThing'
  | 'noCreep'
  | 'notEnoughCreep'
  | 'toSelf'
  | 'notPenalised'
  | 'notAPerson'
  | 'notEnoughTies'
  | 'pastMaximum'
  | 'poolEmpty'
  | 'nothingHeld'
  | 'stillHolds'
  | 'lostToUs'
  | 'noTies'
  | 'noSuchCreature'
  | 'noLair'
  | 'outOfAttacks'
  | 'nobodyPresent'
  | 'alreadyAsked'
  | 'holdsNoCreep'
  | 'noSuchRitual'
  | 'tooSpent'
  | 'notEnoughSp'
  | 'sharesWrong'

/** What every rule returns. */
export type Ruling = Action<TownDeed> | Refusal<Why>
