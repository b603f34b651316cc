// What a game's screens may use. Its rules use rules.ts, and its lazy parts views.ts, lists.ts and text.ts.

// Typed text
export { sealedText } from '#core/content/sealedText.ts'
// Reading and acting
export type { Table } from '#core/table/table.ts'
export { admit } from '#core/table/tableMeta.ts'
// The parts of a player's screens
export { Portrait } from '#features/portraits/Portrait.tsx'
export { PortraitEditor } from '#features/portraits/PortraitEditor.tsx'
export { StoryNav } from '#features/story/StoryNav.tsx'
export { ActingDialog } from '#play/ActingDialog.tsx'
export { chosenAt } from '#play/chosen.ts'
export { describeEntry, recapOffer } from '#play/describeEvent.ts'
export { diceToRoll, realDice } from '#play/dice.tsx'
export { type FormDraft, useDraft } from '#play/drafts.ts'
export { LiveField, SharedField, SharedText } from '#play/fields.tsx'
// The game
export type { EventDescription, Figure, GameDefinition, GameListing, TableContext } from '#play/game.ts'
export { useTableContext } from '#play/game.ts'
export {
  type Actions,
  type Rule,
  useActions,
  useGm,
  usePast,
  usePlayable,
  useRead,
  useTable,
} from '#play/hooks.ts'
export { characterName, mineAt } from '#play/names.ts'
export { BackBar, Page } from '#play/Page.tsx'
export { perform, undo } from '#play/perform.ts'
export { confirmWords, offerToReveal } from '#play/reveal.ts'
export { CatchUp } from './CatchUp.tsx'
export { CharacterName } from './CharacterName.tsx'
export { defineGame } from './defineGame.ts'
export { FreeDice, FreeDiceButton } from './FreeDice.tsx'
// The parts of the GM's screens
export { type Answer, CodeReminder, GmPage, GmParty, LockButton, Question } from './gmHome.tsx'
export { nameForm, useNewCharacter } from './newCharacter.tsx'
export { PartyList } from './PartyList.tsx'
export { performBoth } from './performBoth.ts'
export { Prompted } from './prompts/Prompted.tsx'
export { SessionDialog, SessionOver } from './Session.tsx'
export { CharacterSwitch, SheetHeading } from './SheetHeading.tsx'
export { SeatTools, SomeoneElses } from './standIn.tsx'
export { TellButton } from './TellButton.tsx'
