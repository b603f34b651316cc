import type { Action, Refusal } from '../../../journal/action.ts'
import type { TownDeed } from './deeds.ts'

export type Why =
  | 'noSuchCharacter'
  | 'noSuchThing'
  | 'noName'
  | 'noCreep'
  | 'notEnoughCreep'
  | 'toSelf'
  | 'notPenalised'
  | 'notAPerson'
  | 'notEnoughTies'
  | 'pastMaximum'
  | 'badAmount'
  | 'alreadyDone'
  | 'nothingDue'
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
  | 'noReason'
  | 'outOfBounds'

/** What every rule returns. */
export type Ruling = Action<TownDeed> | Refusal<Why>

export const isAmount = (points: number, most = 99): boolean =>
  Number.isInteger(points) && points >= 1 && points <= most

export const MAX_SAID_LENGTH = 280

/** An optional sentence, left out when blank. */
export const saying = (said: string | undefined): string | undefined => said?.trim() || undefined
