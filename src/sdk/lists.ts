// Reading a pasted or saved list. Its parsers are large, so load it lazily.

export { type Edit, type EditedEntry, type Edits, editsSchema, withEdits } from '#features/import/edits.ts'
export { PREP, words } from '#features/import/keywords.ts'
export { sessionIn } from '#features/import/labels.ts'
export {
  asWord,
  type BadList,
  type Flaw,
  type Listed,
  type NamesIn,
  needsName,
  type Vocabulary,
} from '#features/import/list.ts'
export { nameFinder } from '#features/import/nameFinder.ts'
export { fieldOf, partsOf, textFrom } from '#features/import/noteParts.ts'
export { MAX_LIST_BYTES, readList } from '#features/import/readList.ts'
export { eachOf } from '#features/import/splitLine.ts'
