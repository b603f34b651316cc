// Reading a pasted or saved list. Its parsers are large, so load it lazily.

export { type Edit, type EditedEntry, type Edits, editsSchema, withEdits } from '#features/import/edits.ts'
export { words } from '#features/import/keywords.ts'
export {
  asWord,
  type BadList,
  type Flaw,
  type Listed,
  type NamesIn,
  type Vocabulary,
} from '#features/import/list.ts'
export { MAX_LIST_BYTES, readList } from '#features/import/readList.ts'
