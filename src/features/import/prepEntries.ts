// The lines under a label such as “Monsters”, as entries.

import { MAX_NAME_LENGTH } from '#core/rules/input.ts'
import { entriesIn, layoutOf } from './columns.ts'
import { fieldIn } from './labels.ts'
import { joined, type Listed, type Vocabulary } from './list.ts'
import type { Line } from './markdown.ts'
import { isKnownField, isSentence } from './outline.ts'
import { split, splitTitle } from './splitLine.ts'

const MARKS: Partial<Record<Line['form'], string>> = { heading: '## ', bullet: '- ' }

/** Lines as one text, with the little Markdown that prep can show. */
export const proseOf = (lines: Line[]): string =>
  lines
    .map(({ text, cells, form, quoted, afterGap }) => {
      const written = cells?.map((row) => row.join(' | ')).join('\n') ?? (MARKS[form] ?? '') + text
      return (afterGap || form === 'heading' ? '\n' : '') + (quoted ? '> ' : '') + written
    })
    .join('\n')
    .trim()

const endsSentence = ({ text }: Line): boolean => /[.!?…]$/.test(text)

const couldOpen = (line: Line): boolean =>
  !line.quoted &&
  line.form !== 'remark' &&
  !(line.by === 'colon' && (fieldIn(line.text) || isKnownField(line))) &&
  !/^["“«]/.test(line.text)

const isTitle = (line: Line): boolean => !isSentence(line) && !(line.by === 'grammar' && endsSentence(line))

/** Those that begin an entry: the lines that are written as the first one is. */
function openersIn(lines: Line[]): Set<Line> {
  const headings = lines.filter(({ form }) => form === 'heading')
  const top = Math.min(...headings.map(({ depth }) => depth))
  if (headings.length > 0) return new Set(headings.filter(({ depth }) => depth === top))
  const able = lines.filter((line) => !line.cells && couldOpen(line))
  const first = able.find((line) => line.form === 'bullet' || line.stressed || !isSentence(line)) ?? able[0]
  if (!first) return new Set()
  const alike = able
    .slice(able.indexOf(first))
    .filter(
      ({ form, depth, numbered }) =>
        form === first.form && depth <= first.depth && numbered === first.numbered,
    )
  if (first.form === 'bullet') return new Set(alike)
  if (first.stressed) return new Set(alike.filter(({ stressed }) => stressed))
  // Where blank lines part the entries, a line with none before it goes on with the last.
  const spaced = alike.some((line) => line !== first && line.afterGap)
  const isLikeFirst = (line: Line): boolean =>
    isTitle(line) ||
    isSentence(first) ||
    (!isTitle(first) && (!isSentence(line) || /^\p{Lu}\S* \p{Lu}/u.test(line.text)))
  return new Set(alike.filter((line) => line === first || (isLikeFirst(line) && (line.afterGap || !spaced))))
}

/** `title` is the entry's first line, without its label. */
export function titled<Kind extends string>(
  row: number,
  title: string,
  body: Line[],
  kind: Kind,
): Listed<Kind> {
  const { name, note } = splitTitle(title)
  return { row, name, kind, note: joined(note, proseOf(body)) }
}

function entryOf<Kind extends string>(line: Line, body: Line[], kind: Kind): Listed<Kind> {
  const { row, name, note, text, stressed } = line
  return stressed && name.length <= MAX_NAME_LENGTH && note
    ? { row, name, kind, note: joined(note, proseOf(body)) }
    : titled(row, text, body, kind)
}

function rowsOf<Kind extends string>(
  { row, cells = [] }: Line,
  kind: Kind,
  words: Vocabulary<Kind>,
): Listed<Kind>[] {
  const [header = [], ...rows] = cells
  // The rule under the header takes a line too.
  return [...entriesIn(rows, row + 2, layoutOf(header, rows, words), words, kind)]
}

/** Named entries, such as monsters or scenes, and whatever came before the first. */
export function namedEntries<Kind extends string>(
  lines: Line[],
  kind: Kind,
  words: Vocabulary<Kind>,
): { before: Line[]; entries: Listed<Kind>[] } {
  const openers = openersIn(lines)
  const inHeadings = lines.some(({ form }) => form === 'heading')
  const blocks: Line[][] = [[]]
  for (const line of lines) {
    const isOwnTable = line.cells && !(inHeadings && blocks.length > 1)
    if (openers.has(line) || isOwnTable || (!inHeadings && blocks.at(-1)?.[0]?.cells)) blocks.push([])
    blocks.at(-1)?.push(line)
  }
  const [before = [], ...rest] = blocks as [Line[], ...[Line, ...Line[]][]]
  const entries = rest.flatMap(([first, ...body]) => {
    if (!first.cells) return entryOf(first, body, kind)
    const after = body[0] ? [{ row: body[0].row, name: '', kind, note: proseOf(body), skipped: true }] : []
    return [...rowsOf(first, kind, words), ...after]
  })
  return { before, entries }
}

/** Each line is a clue, unless it heads others: then it names what holds them. */
export function clueEntries<Kind extends string>(
  lines: Line[],
  kind: Kind,
  words: Vocabulary<Kind>,
): Listed<Kind>[] {
  const entries: Listed<Kind>[] = []
  let holder: Line | undefined
  const holds = (above: Line, line: Line): boolean =>
    line.form !== 'heading' &&
    (above.form === 'heading' ||
      line.depth > above.depth ||
      (above.form === 'plain' && line.form === 'bullet'))
  for (const [n, line] of lines.entries()) {
    const [next, last] = [lines[n + 1], entries.at(-1)]
    const { row, text, by, form } = line
    if (holder && !holds(holder, line)) holder = undefined
    if (line.cells) entries.push(...rowsOf(line, kind, words))
    else if (
      last &&
      form === 'plain' &&
      !line.afterGap &&
      /^\p{Ll}/u.test(text) &&
      lines[n - 1]?.form === 'bullet'
    )
      last.note += ` ${text}`
    else if (next && holds(line, next) && !line.note && !isSentence(line)) holder = line
    else {
      const { name, note } = by === 'colon' || by === 'mark' ? split(text) : { name: '', note: text }
      entries.push({ row, name, kind, note, ...(holder && { under: holder.name }) })
    }
  }
  return entries
}
