import { isRefusal, refuse } from '../../journal/action.ts'
import type { BadList, List, Vocabulary } from './list.ts'
import { readNotes } from './notes.ts'
import { readSheet } from './sheet.ts'

export const MAX_LIST_BYTES = 1_000_000
const MAX_LISTED = 1000

/** A list of named things, from notes or from a spreadsheet. */
export function readList<Kind extends string>(
  typed: string,
  words: Vocabulary<Kind>,
  longest: { name: number; note: number },
): List<Kind> | BadList {
  if (typed.length > MAX_LIST_BYTES) return refuse('tooLarge')
  if (typed.includes('\0')) return refuse('notText')
  // Joined files have a byte order mark in the middle, and some editors end a file with Ctrl-Z.
  // What is copied from a chat may come between fences.
  const text = typed
    .replace(/\r\n?/g, '\n')
    .replaceAll('\uFEFF', '')
    .replaceAll('\x1a', '')
    .replace(/^```\w*$/gm, '')
  const list = readSheet(text, words, MAX_LISTED) ?? readNotes(text, words, MAX_LISTED)
  if (isRefusal(list)) return list as BadList
  if (list.entries.length === 0) return refuse('empty')
  if (list.entries.length > MAX_LISTED) return refuse('tooMany')
  for (const { row, name, note } of list.entries) {
    if (!name) return { refused: 'nameless', row, value: note }
    if (name.length > longest.name) return { refused: 'longName', row, value: name }
    if (note.length > longest.note) return { refused: 'longNote', row, value: name }
  }
  return list
}
