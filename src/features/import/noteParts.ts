import type { PrepField } from './keywords.ts'
import { fieldIn } from './labels.ts'

/** A note, sorted by what its labels and quotation marks say. */
export type NoteParts = Record<PrepField, string[]>

const OPENS_QUOTE = /^["“«]\s*/
const CLOSES_QUOTE = /\s*["”»]\.?$/
const BULLET = /^- /

/** How many lines from here are one quotation, and nothing else. `“Run,” she says` is not one. */
function quotedFrom(lines: string[], from: number): number {
  if (!OPENS_QUOTE.test(lines[from] ?? '')) return 0
  for (let n = from; lines[n] && n < from + 30; n++) {
    const line = n === from ? (lines[n] as string).slice(1) : (lines[n] as string)
    if (/["”»]/.test(line)) return /^[^"”»]*["”»]\.?$/.test(line) ? n - from + 1 : 0
  }
  return 0
}

const unquoted = (text: string): string =>
  quotedFrom(text.split('\n'), 0) ? text.replace(OPENS_QUOTE, '').replace(CLOSES_QUOTE, '') : text

/** The lines that belong to a label with nothing after it: the next paragraph or list. */
function blockAfter(lines: string[], label: number): number {
  let end = label + 1
  while (lines[end] === '') end++
  const isList = BULLET.test(lines[end] ?? '')
  while (lines[end] && !fieldIn(lines[end] as string) && (!isList || BULLET.test(lines[end] as string))) end++
  return end
}

/**
 * Every line ends up in one part. `takes` says which fields are wanted, and the others stay among the notes,
 * label and all. Quotations are to be read aloud.
 */
export function partsOf(note: string, takes: (field: PrepField, value: string) => boolean): NoteParts {
  const parts: NoteParts = { session: [], aloud: [], place: [], cast: [], clue: [], effect: [], notes: [] }
  const lines = note.split('\n').map((line) => line.trimEnd())
  const readsAloud = takes('aloud', '')
  for (let n = 0; n < lines.length; ) {
    const line = lines[n] as string
    const { field, value = '' } = fieldIn(line) ?? {}
    const quoted = readsAloud ? quotedFrom(lines, n) : 0
    let end = n + (quoted || 1)
    if (quoted) parts.aloud.push(unquoted(lines.slice(n, end).join('\n')))
    else if (readsAloud && line.startsWith('>')) {
      const gap = lines[n - 1] === '' && parts.aloud.length > 0 ? '\n' : ''
      parts.aloud.push(gap + unquoted(line.replace(/^> ?/, '')))
    } else if (!field || field === 'notes' || !takes(field, value)) parts.notes.push(line)
    else if (value) {
      // A line that was wrapped goes on in lower case.
      while (
        !/[.!?…"”»]$/.test(lines[end - 1] as string) &&
        /^\p{Ll}[^:]*$/u.test(lines[end] ?? '') &&
        field !== 'place' &&
        field !== 'session'
      )
        end++
      parts[field].push(unquoted([value, ...lines.slice(n + 1, end)].join(' ')))
    } else {
      end = blockAfter(lines, n)
      for (const each of lines.slice(n + 1, end))
        if (each) parts[field].push(unquoted(each.replace(/^[->] /, '')))
    }
    n = end
  }
  return parts
}

export const textFrom = (lines: string[]): string =>
  lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()

/** What each line with this label says, or else the list under it. */
export const fieldOf = (note: string, wanted: PrepField): string =>
  partsOf(note, (field) => field === wanted)[wanted].join(', ')
