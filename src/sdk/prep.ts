// What a game's Prep tab is made of. It is large, so import it only from a lazy screen.

export { ContinueOnPhone } from '#features/gm-access/ContinueOnPhone.tsx'
export { AdventureFiles } from '#features/story/adventure/AdventureFiles.tsx'
export { bringIn } from '#features/story/adventure/bringIn.ts'
export { addAdventure } from '#features/story/adventure/Preview.tsx'
export { ClueList } from '#features/story/clues/ClueList.tsx'
export { PrepField, useQuietPlay } from '#features/story/PrepField.tsx'
export { RemovedPage, useWasRemoved } from '#features/story/prep/RemovedPage.tsx'
export { type Shelf, sharedShelves } from '#features/story/prep/shelves.tsx'
export { Workbench } from '#features/story/prep/Workbench.tsx'
