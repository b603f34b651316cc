import Papa from 'papaparse'
import { unescaped } from '#ui/files/csv.ts'
import { choicesIn, entriesIn, filled, isHeaderWord, kindColumnIn, layoutOf, namedBy } from './columns.ts'
import { COLUMNS } from './keywords.ts'
import {
  asWord,
  type BadList,
  kindIn,
  type List,
  type Listed,
  meaningOf,
  type NamesIn,
  type Vocabulary,
} from './list.ts'
import { isBulleted } from './markdown.ts'

const DELIMITERS = ['\t', ';', ',', '|']
const ROWS_SEARCHED = 50
const LENGTH_SEARCHED = 20_000
const MAX_COLUMNS = 200
/** Each costs another pass over the text. After so many, quotation marks are taken for plain text. */
const STRAY_QUOTES = 10
const MARKDOWN_TABLE = /^[ >]*(?=.*\|)(?=.*-)[-|: ]+$/m
const FENCE = /^```\w*$/

/** How a text might be a sheet. */
interface Guess {
  delimiter: string
  /** The first row of entries. */
  from: number
  headed: boolean
  /** How much of the text this guess explains. */
  fit: number
}

/** Takes off quotes that a space hid from the parser, and the marks that keep a formula as text. */
const tidy = (cell: string): string => unescaped(cell.replace(/^ +"([^"]*)" *$/, '$1').trim())

/** A line whose quotation marks do not pair up is read as it stands, and does not swallow the next. */
function rowsOf(text: string, delimiter: string, most = Infinity): string[][] {
  const rows: string[][] = []
  let rest = text
  for (let strays = 0; rest && rows.length < most; strays++) {
    const whole = rest
    let read = 0
    rest = ''
    Papa.parse<string[]>(whole, {
      delimiter,
      newline: '\n',
      quoteChar: strays < STRAY_QUOTES ? '"' : '\0',
      step({ data, errors, meta }, parser) {
        const [line = ''] = errors.length > 0 ? whole.slice(read).split('\n', 1) : []
        rows.push((line ? line.split(delimiter) : data).map(tidy))
        if (line) rest = whole.slice(read + line.length + 1)
        if (line || rows.length >= most) parser.abort()
        read = meta.cursor
      },
    })
  }
  return rows.map((cells) => (FENCE.test(cells[0] ?? '') && cells.length === 1 ? [] : cells))
}

const isMarkedUp = ([first = '']: string[], delimiter: string): boolean =>
  /^#+ |^\*\*|^>/.test(first) || isBulleted(first + delimiter)

function byHeader(rows: string[][], delimiter: string, words: Vocabulary<string>): Guess | undefined {
  for (const [n, header] of rows.entries()) {
    if (isMarkedUp(header, delimiter) || (delimiter !== '|' && header[0]?.startsWith('|'))) continue
    const below = rows.slice(n + 1).filter((cells) => filled(cells).length > 0)
    const kinds = header.filter((cell) => kindIn(cell, words)).length
    const known =
      header.filter((cell) => isHeaderWord(cell) || words.ignored.includes(asWord(cell))).length + kinds
    const width = filled(header).length
    const plainly = header.some((cell) => ['name', 'perhapsName'].includes(meaningOf(cell, COLUMNS) ?? ''))
    // “Names” over a bulleted list is a title.
    if (width === 1 && (!plainly || below.some((cells) => isMarkedUp(cells, delimiter)))) continue
    // “Ada, person” has a known word in it too, but the rows below go on in the same way.
    const [named] = namedBy(header, words)
    const column = named?.columns[0] ?? -1
    const leads = named && (known > kinds || !kindIn(header[column] ?? '', words) || column === 0)
    const heads =
      leads && (below[0] ? below[0].length > 1 : known > kinds) && kindColumnIn(below, words) !== column
    if (plainly || heads || (known > 1 && known === width) || known > 3)
      return { delimiter, from: n + 1, headed: true, fit: ROWS_SEARCHED + known + width }
  }
  return undefined
}

/** With no header it takes a column of kinds, tabs, or rows all alike to tell a sheet from notes with commas. */
function byContents(
  rows: string[][],
  delimiter: string,
  words: Vocabulary<string>,
  text: string,
): Guess | undefined {
  const isWide = (cells: string[]): boolean => filled(cells).length > 1 && !isMarkedUp(cells, delimiter)
  const [used, wide] = [rows.filter((cells) => filled(cells).length > 0), rows.filter(isWide)]
  const [first] = wide
  if (!first || used.filter((cells) => isMarkedUp(cells, delimiter)).length >= wide.length) return undefined
  const from = rows.indexOf(first)
  if (kindColumnIn(wide, words) >= 0) return { delimiter, from, headed: false, fit: wide.length }
  const alike = used.length > 1 && used.every(({ length }) => length === first.length)
  const saved = alike && !text.slice(0, text.indexOf('\n')).includes(`${delimiter} `)
  if (!saved && !(delimiter === '\t' && wide.length >= used.length / 2)) return undefined
  const headed = first.some(isHeaderWord)
  return { delimiter, from: headed ? from + 1 : 0, headed, fit: 0 }
}

/** Undefined if the text is not a spreadsheet's. It stops once it has over `most` entries. */
export function readSheet<Kind extends string>(
  text: string,
  words: Vocabulary<Kind>,
  most: number,
  namesIn?: NamesIn,
): List<Kind> | BadList | undefined {
  const [guess] = DELIMITERS.flatMap((delimiter) => {
    const rows = rowsOf(text.slice(0, LENGTH_SEARCHED), delimiter, ROWS_SEARCHED).map((cells) =>
      cells.slice(0, MAX_COLUMNS),
    )
    return byHeader(rows, delimiter, words) ?? byContents(rows, delimiter, words, text) ?? []
  }).sort((a, b) => b.fit - a.fit)
  if (!guess || (MARKDOWN_TABLE.test(text) && (guess.delimiter === '|' || !guess.headed))) return undefined

  const rows = rowsOf(text, guess.delimiter)
  const tooWide = rows.findIndex(({ length }) => length > MAX_COLUMNS)
  if (tooWide >= 0) return { refused: 'tooWide', row: tooWide + 1 }
  const header = guess.headed ? rows[guess.from - 1] : undefined
  const body = rows.slice(guess.from)
  const sample = body.slice(0, ROWS_SEARCHED).filter((cells) => header || filled(cells).length > 1)

  const entries: Listed<Kind>[] = rows
    .slice(0, header ? guess.from - 1 : guess.from)
    .map((cells, n) => ({ row: n + 1, name: filled(cells).join(' '), note: '', skipped: true }))
    .filter(({ name }) => name)
  for (const entry of entriesIn(body, guess.from + 1, layoutOf(header, sample, words, namesIn), words))
    if (entries.push(entry) > most) break
  return { entries, choices: choicesIn(header ?? sample[0] ?? []) }
}
