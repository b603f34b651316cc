import Papa from 'papaparse'
import { FORMULA } from '../files/csv.ts'
import { asWord, type BadList, type List, type Listed, meaningOf, type Vocabulary } from './list.ts'
import { BULLET } from './notes.ts'

const DELIMITERS = ['\t', ';', ',', '|']
const ROWS_SEARCHED = 50
const MAX_COLUMNS = 200
/** Empty, or the line under a Markdown table's header. */
const BLANK = /^(:?-{3,}:?)?$/

/** Which cell of a row is what. A sheet may have a column of names for each kind. */
interface Layout<Kind> {
  delimiter: string
  /** The first row of entries. */
  from: number
  header?: string[]
  names: [column: number, kind?: Kind][]
  kind: number
  /** How much of the sheet this layout explains. */
  fit: number
}

/** Takes off quotes that a space hid from the parser, and the mark that keeps a formula as text. */
function tidy(cell: string): string {
  const text = cell.replace(/^ +"([^"]*)" *$/, '$1').trim()
  return text.startsWith("'") && FORMULA.test(text.slice(1)) ? text.slice(1) : text
}

const parse = (text: string, delimiter: string, preview?: number): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', preview, transform: tidy })

const filled = (cells: string[]): string[] => cells.filter((cell) => !BLANK.test(cell))

function byHeader<Kind extends string>(
  rows: string[][],
  delimiter: string,
  { columns, kinds, doubtful }: Vocabulary<Kind>,
): Layout<Kind> | undefined {
  for (const [n, header] of rows.entries()) {
    const roles = header.map((cell) => meaningOf(cell, columns))
    const known = header.filter((cell, column) => roles[column] || meaningOf(cell, kinds)).length
    const named = roles.includes('name')
    if (!named && (known < 2 || known < filled(header).length)) continue
    const isSure = (cell: string, column: number): boolean =>
      roles[column] === 'name' && !doubtful.includes(asWord(cell))
    const sure = header.some(isSure)
    const names = header.flatMap((cell, column): Layout<Kind>['names'] => {
      const kind = meaningOf(cell, kinds)
      if (!named) return kind ? [[column, kind]] : []
      return (sure ? isSure(cell, column) : roles[column] === 'name') ? [[column]] : []
    })
    const fit = ROWS_SEARCHED + known + filled(header).length
    return { delimiter, from: n + 1, header, names, kind: roles.indexOf('kind'), fit }
  }
  return undefined
}

/** With no header it takes a column of kinds, or tabs, to tell a sheet from notes with commas in them. */
function byContents<Kind extends string>(
  rows: string[][],
  delimiter: string,
  { kinds }: Vocabulary<Kind>,
): Layout<Kind> | undefined {
  const isWide = (cells: string[]): boolean => filled(cells).length > 1 && !BULLET.test(`${cells[0]} `)
  const wide = rows.filter(isWide)
  const kindsIn = (column: number): number =>
    wide.filter((cells) => meaningOf(cells[column] ?? '', kinds)).length
  const kind = wide[0]?.findIndex((_cell, column) => kindsIn(column) > wide.length / 2) ?? -1
  if (wide.length === 0 || (kind < 0 && delimiter !== '\t')) return undefined
  const name = wide[0]?.findIndex((cell, column) => cell && column !== kind) ?? 0
  return { delimiter, from: kind < 0 ? 0 : rows.findIndex(isWide), names: [[name]], kind, fit: kindsIn(kind) }
}

/** Undefined if the text is not a spreadsheet's. */
export function readSheet<Kind extends string>(
  text: string,
  words: Vocabulary<Kind>,
  most: number,
): List<Kind> | BadList | undefined {
  const [layout] = DELIMITERS.flatMap((delimiter) => {
    const rows = parse(text, delimiter, ROWS_SEARCHED).data.map((cells) => cells.slice(0, MAX_COLUMNS))
    return byHeader(rows, delimiter, words) ?? byContents(rows, delimiter, words) ?? []
  }).sort((a, b) => b.fit - a.fit)
  if (!layout) return undefined
  const { from, header, names } = layout
  if (names.length === 0) return { refused: 'noNameColumn', row: from }
  if (names.length > 1 && !names[0]?.[1]) return { refused: 'twoNameColumns', row: from }
  const { data: rows, errors } = parse(text, layout.delimiter)
  if (errors[0]) return { refused: 'openQuote', row: (errors[0].row ?? 0) + 1 }
  if ((rows[from - 1]?.length ?? 0) > MAX_COLUMNS) return { refused: 'tooWide', row: from }

  const labelled = (cell: string, column: number): string => {
    const label = header?.[column] ?? ''
    const role = meaningOf(label, words.columns)
    if (!cell || role === 'ignored' || column === layout.kind || names.some(([name]) => name === column))
      return ''
    return label && role !== 'note' ? `${label}: ${cell}` : cell
  }

  const entries: Listed<Kind>[] = []
  const titles = rows.slice(0, header ? from - 1 : from).map((cells) => filled(cells).join(' '))
  let section: Kind | undefined
  for (let n = from; n < rows.length && entries.length <= most; n++) {
    const [cells = [], row] = [rows[n], n + 1]
    if (cells.length > MAX_COLUMNS) return { refused: 'tooWide', row }
    const [first, second] = filled(cells)
    if (!first || cells.join() === header?.join()) continue
    if (!second && meaningOf(first, words.kinds)) {
      section = meaningOf(first, words.kinds)
      continue
    }
    if (header && cells.slice(header.length).some(Boolean)) return { refused: 'extraCells', row }
    const said = cells[layout.kind]
    const kind = said ? meaningOf(said, words.kinds) : section
    if (said && !kind) return { refused: 'unknownKind', row, value: said }
    const note = cells.map(labelled).filter(Boolean).join('\n')
    if (names.every(([column]) => !cells[column])) return { refused: 'nameless', row, value: first }
    for (const [column, ofKind = kind] of names)
      if (cells[column]) entries.push({ row, name: cells[column], kind: ofKind, note })
  }
  return { entries, titles: titles.filter(Boolean) }
}
