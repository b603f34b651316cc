// Rows of cells, from a spreadsheet or a Markdown table, as entries.

import {
  COLUMNS,
  FIELDS,
  NAME,
  NOT_THE_NAME,
  PREP_FIELDS,
  SESSIONS,
  TOTALS,
  WEAK_LABELS,
} from './keywords.ts'
import { numbered, sessionIn } from './labels.ts'
import {
  asWord,
  joined,
  kindIn,
  type Listed,
  meaningOf,
  type NamesIn,
  needsName,
  type Vocabulary,
} from './list.ts'
import { unlinked } from './markdown.ts'
import { isProper, type Split, split, splitTitle, startsWithArticle } from './splitLine.ts'

/** A name is made of one column or two. A sheet may have such a name for each kind. */
interface NameCells<Kind> {
  columns: number[]
  kind?: Kind
}

/** Which cell of a row is what. */
export interface Layout<Kind> {
  header?: string[]
  names: NameCells<Kind>[]
  kind: number
}

/** Empty, or the rule under a header. */
const BLANK = /^(:?-{3,}:?)?$/
export const filled = (cells: string[]): string[] => cells.filter((cell) => !BLANK.test(cell))

export const choicesIn = (labels: string[]): NamesIn[] =>
  filled(labels).length > 1 ? [...new Set(filled(labels))].map((label): NamesIn => `column:${label}`) : []

/** The column in which most cells say person, place or the like, or -1. */
export function kindColumnIn(rows: string[][], words: Vocabulary<string>): number {
  const isKinds = (column: number): boolean =>
    rows.filter((cells) => kindIn(cells[column] ?? '', words)).length >= rows.length / 2
  return rows[0]?.findIndex((_cell, column) => isKinds(column)) ?? -1
}

/** Where a header says that the names are, surest first. */
export function namedBy<Kind extends string>(header: string[], words: Vocabulary<Kind>): NameCells<Kind>[] {
  const roles = header.map((cell) => meaningOf(cell, COLUMNS))
  const parts = header.map((cell) => asWord(cell).split(' '))
  const kindOf = (column: number): Kind | undefined =>
    parts[column]?.map((word) => kindIn(word, words)).find(Boolean)
  const saysName = (words: string[]): boolean =>
    words.length <= 3 &&
    words.some((word) => NAME.includes(word)) &&
    !words.some((word) => NOT_THE_NAME.includes(word))

  const [name, perhaps] = [roles.indexOf('name'), roles.indexOf('perhapsName')]
  // Prénom goes with Nom, and Nombre with Apellido.
  const first = roles.includes('firstName') ? roles.indexOf('firstName') : perhaps
  const last = roles.includes('lastName') ? roles.indexOf('lastName') : first === perhaps ? -1 : name
  if (first >= 0 && last >= 0 && (name < 0 || name === last)) return [{ columns: [first, last] }]

  const isPlural = (column: number): boolean =>
    /[sx]$|people|gente|townsfolk/.test(asWord(header[column] ?? ''))
  // In “Scene, Place, NPCs” the rows are scenes, and in “NPC, Place, Clue” they are people.
  const leading = header.findIndex((cell) => kindIn(cell, words))
  const leadingPrep = WEAK_LABELS.includes(asWord(header[leading] ?? ''))
    ? undefined
    : meaningOf(header[leading] ?? '', words.prep)
  if (leadingPrep && !isPlural(leading) && name < 0 && (perhaps < 0 || perhaps > leading))
    return [{ columns: [leading], kind: leadingPrep }]
  const allPlural = header.every((cell, column) => !cell || (kindIn(cell, words) && isPlural(column)))
  const ofKinds = header.flatMap((cell, column) =>
    meaningOf(cell, words.kinds) || (allPlural && cell) ? [column] : [],
  )
  // “People, Places” is two lists, but in “NPC, Location” the second says where the first is.
  const several = ofKinds.length > 2 || ofKinds.every(isPlural)
  if (ofKinds.length > 1 && several && name < 0 && perhaps < 0)
    return ofKinds.map((column) => ({ columns: [column], kind: kindOf(column) }))

  const column = [
    name,
    parts.findIndex((words, each) => saysName(words) && kindOf(each)),
    perhaps,
    ofKinds[0] === header.findIndex(Boolean) ? ofKinds[0] : -1,
    parts.findIndex(saysName),
    roles.indexOf('firstName'),
    ofKinds[0],
  ].find((each = -1) => each >= 0)
  return column === undefined ? [] : [{ columns: [column], kind: kindOf(column) }]
}

export const isHeaderWord = (cell: string): boolean =>
  Boolean(meaningOf(cell, COLUMNS)) ||
  FIELDS.includes(asWord(cell)) ||
  ['session', 'aloud'].includes(meaningOf(cell, PREP_FIELDS) ?? '')

/** A table of names, and not one of someone's numbers. */
export const namesOwnRows = ([header = [], ...rows]: string[][], words: Vocabulary<string>): boolean =>
  namedBy(header, words).length > 0 && !rows.some(([first = '']) => isHeaderWord(first))

const couldBeName = (cell: string): boolean => isProper(split(cell).name) || startsWithArticle(cell)

/** `header` is undefined for a sheet that has none, whose columns are then known by their first cells. */
export function layoutOf<Kind extends string>(
  header: string[] | undefined,
  rows: string[][],
  words: Vocabulary<Kind>,
  namesIn?: NamesIn,
): Layout<Kind> {
  const labels = header ?? rows[0] ?? []
  const kind = header
    ? header.findIndex((cell) => meaningOf(cell, COLUMNS) === 'kind')
    : kindColumnIn(rows, words)
  const chosen = labels.findIndex((label) => namesIn === `column:${label}`)
  if (chosen >= 0) return { header, kind: kind === chosen ? -1 : kind, names: [{ columns: [chosen] }] }
  const named = header ? namedBy(header, words) : []
  // Failing a header that says, the column that looks most like names: another may hold secrets.
  const likeness = labels.map((label, column) => {
    if (column === kind || (header && (isHeaderWord(label) || words.ignored.includes(asWord(label)))))
      return 0
    const cells = rows.map((each) => each[column] ?? '').filter((cell) => /\p{L}/u.test(cell))
    return cells.length === 0 ? 0 : cells.filter(couldBeName).length >= cells.length / 2 ? 2 : 1
  })
  const worded = likeness.indexOf(likeness.includes(2) ? 2 : 1)
  return { header, kind, names: named.length > 0 ? named : [{ columns: [worded] }] }
}

/** A row that does not fit the others still makes an entry, with all that it says in the note. */
export function* entriesIn<Kind extends string>(
  rows: string[][],
  firstRow: number,
  { header, names, kind: kindColumn }: Layout<Kind>,
  words: Vocabulary<Kind>,
  under?: Kind,
): Generator<Listed<Kind>> {
  const { examples, ignored, prep } = words
  const unwanted = header?.map((label) => ignored.includes(asWord(label))) ?? []
  // The app's own export holds names just as the GM gave them.
  const exact = unwanted.filter(Boolean).length > 2
  const labels =
    header?.map((label) => (label && meaningOf(label, COLUMNS) !== 'note' ? `${label}: ` : '')) ?? []
  const nameColumns = names.flatMap(({ columns }) => columns)
  const fields = header?.map((label) => meaningOf(label, PREP_FIELDS)) ?? []
  /** Each line of a clue or of words to read out is labelled, to tell it from the note that follows. */
  function labelled(cell: string, column: number): string {
    const label = labels[column] ?? ''
    return ['clue', 'aloud'].includes(fields[column] ?? '')
      ? cell.replace(/^(?=.)/gm, () => label)
      : label + cell
  }
  let section = under
  let session: number | undefined
  for (const [n, cells] of rows.entries()) {
    const row = firstRow + n
    const [first, second] = filled(cells)
    if (!first || cells.join() === header?.join()) continue
    const opened = second ? undefined : numbered(first, SESSIONS)
    if (opened || (!second && kindIn(first, words))) {
      section = kindIn(opened ? 'scene' : first, words)
      session = opened ?? session
      continue
    }
    // Merged cells give a session once for all its rows.
    session = sessionIn(cells[fields.indexOf('session')] ?? '') ?? session
    const said = kindIn(cells[kindColumn] ?? '', words)
    const implied = said ?? meaningOf(cells[kindColumn] ?? '', examples)
    const isNote = (column: number): boolean =>
      !(exact && unwanted[column]) && !nameColumns.includes(column) && !(said && column === kindColumn)
    const rest = joined(
      ...cells.map((cell, column) => (cell && isNote(column) ? labelled(cell, column) : '')),
    )
    const written = names
      .map(({ columns, kind }) => ({ parts: filled(columns.map((column) => cells[column] ?? '')), kind }))
      .filter(({ parts }) => parts.length > 0)
    if (written.length === 0) yield { row, name: '', kind: implied ?? section, note: rest }
    for (const { parts, kind: ofColumn } of written) {
      const [whole = ''] = parts
      const premise = !implied && meaningOf(whole, prep) === 'premise' ? meaningOf(whole, prep) : undefined
      const kind = implied ?? premise ?? section ?? ofColumn
      const splitName = (part: string): Pick<Split, 'name' | 'note'> => {
        if (exact) return { name: part, note: '' }
        // A column of clues holds their words.
        if (kind === ofColumn && !needsName(kind)) return { name: '', note: part }
        return kind && kind in prep ? splitTitle(unlinked(part)) : split(unlinked(part))
      }
      const splits = parts.map(splitName)
      const note = joined(...splits.map((each) => each.note))
      const own = kindIn(note, words)
      const name = filled(splits.map((each) => each.name)).join(' ')
      yield {
        row,
        name: exact ? whole : name,
        kind: implied ?? own ?? kind,
        note: joined(own ? '' : note, rest),
        skipped: !implied && TOTALS.includes(asWord(name)),
        ...(kind === 'scene' && session && { session }),
      }
    }
  }
}
