// What a game's rules may use. All of it is pure.

export {
  type Action,
  type Draft,
  isRefusal,
  newId,
  nextKey,
  openTimeOf,
  type Refusal,
  refuse,
  signedMove,
  undo,
} from '#core/journal/action.ts'
export { derived, derivedFromBoth } from '#core/journal/derived.ts'
export { batchesOf, type Fact, type Fields, MAX_ENTRY_LENGTH, type Move } from '#core/journal/entry.ts'
export type { Journal } from '#core/journal/journal.ts'
export { counts, type LogEntry } from '#core/journal/logEntry.ts'
export { pastOf, type Totals } from '#core/journal/past.ts'
export type { Records } from '#core/journal/records.ts'
export { net, type TrackAccounts, type TrackState, trackAccounts } from '#core/journal/track.ts'
export type { Amounts, GmView, OpenAndLedger } from '#core/rules/amounts.ts'
export { movedBy } from '#core/rules/amounts.ts'
export { dayOf, latest, sessionEnded, sessionOf, startOfDay, startSession } from '#core/rules/calendar.ts'
export { CORRECTION, correctFigure, MAX_CORRECTED } from '#core/rules/corrections.ts'
export { type Dice, diceFor, rollMany, showing, sum } from '#core/rules/dice.ts'
export { runOf } from '#core/rules/editedText.ts'
export {
  COMMON_EVENTS,
  type CommonWhy,
  Count,
  defineEvents,
  type EventOf,
  event,
  Faces,
  Id,
  kindOf,
  Said,
} from '#core/rules/events.ts'
export { houseNumber, inForce } from '#core/rules/houseRules.ts'
export {
  isAmount,
  MAX_NAME_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_SAID_LENGTH,
  matches,
  nameKey,
  sameName,
  saying,
  searchKey,
  tidyName,
  wordsOf,
} from '#core/rules/input.ts'
export { gapKey, lastGap } from '#core/rules/ledgerGap.ts'
export {
  type Character,
  catchUpDue,
  characterOf,
  characters,
  everyCharacter,
  present,
} from '#core/rules/party.ts'
export { changeNote, editsOf, readNote, type SealedNote } from '#core/rules/sealedNotes.ts'
export * from '#core/rules/story/adventure.ts'
export * from '#core/rules/story/carrying.ts'
export * from '#core/rules/story/clues.ts'
export * from '#core/rules/story/handouts.ts'
export * from '#core/rules/story/map.ts'
export * from '#core/rules/story/prep.ts'
export * from '#core/rules/story/scenes.ts'
export * from '#core/rules/story/subjects.ts'
export type { UndoRules } from '#core/rules/undoPlan.ts'
