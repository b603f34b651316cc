import { isRefusal, refuse } from '#core/journal/action.ts'
import { MAX_NAME_LENGTH, tidyName } from '#core/rules/input.ts'
import { type BadList, joined, type List, type Listed, type NamesIn, type Vocabulary } from './list.ts'
import { readNotes } from './notes.ts'
import { readSheet } from './spreadsheet.ts'

export const MAX_LIST_BYTES = 1_000_000
const MAX_NAMES = 1000
/** With titles, remarks and rows that have no name. */
const MAX_ENTRIES = 5000
const MAX_LINES_OF_NOTES = 30_000

/** Text copied from a web page has them for any space. Those that French punctuation asks for stay. */
const STRAY_NBSP = /(?<!«)\u00a0(?![:;?!»])/g

/** What is too long for a name is a note that still needs one. */
function fitted<Kind extends string>({ skipped, ...entry }: Listed<Kind>): Listed<Kind> {
  const name = tidyName(entry.name)
  const fits = name.length > MAX_NAME_LENGTH ? { name: '', note: joined(name, entry.note) } : { name }
  return { ...entry, ...fits, ...(skipped && { skipped }) }
}

/** A list of named things, from notes or from a spreadsheet. It is refused only as a whole, never for one row. */
export function readList<Kind extends string>(
  typed: string,
  words: Vocabulary<Kind>,
  namesIn?: NamesIn,
): List<Kind> | BadList {
  if (typed.length > MAX_LIST_BYTES) return refuse('tooLarge')
  if (typed.includes('\0')) return refuse('notText')
  // Joined files have a byte order mark in the middle, and some editors end a file with Ctrl-Z.
  const text = typed
    .replace(/\r\n?/g, '\n')
    .replaceAll('\uFEFF', '')
    .replaceAll('\x1a', '')
    .replace(STRAY_NBSP, ' ')
  const sheet = readSheet(text, words, MAX_ENTRIES, namesIn)
  if (!sheet && text.split(/\n+/, MAX_LINES_OF_NOTES + 1).length > MAX_LINES_OF_NOTES)
    return refuse('tooLong')
  const list = sheet ?? readNotes(text, words, namesIn)
  if (isRefusal(list)) return list as BadList
  const { entries, choices } = list
  if (entries.length === 0) return refuse('empty')
  if (
    entries.length > MAX_ENTRIES ||
    entries.filter(({ name, skipped }) => name && !skipped).length > MAX_NAMES
  )
    return refuse('tooMany')
  return {
    entries: entries.map((entry) => fitted({ ...entry, kind: entry.kind ?? words.kindFrom?.(entry.note) })),
    choices,
  }
}
