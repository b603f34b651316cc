import type { Action, CommonWhy, Refusal } from '#sdk/rules.ts'
import type { TownEvent } from './events.ts'

export type Why =
  | CommonWhy
  | 'noSuchThing'
  | 'noCreep'
  | 'notEnoughCreep'
  | 'toSelf'
  | 'notPenalised'
  | 'notAPerson'
  | 'staysAPerson'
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
export type CommandResult = Action<TownEvent> | Refusal<Why>
