import Papa from 'papaparse'

// A spreadsheet runs a cell that begins with one of these signs. One that is set to split on semicolons
// or tabs does not see our quotation marks, so for it a cell also begins after each of those, and on
// each new line. An apostrophe that is already there gets another, so that it can be told from ours.
const SIGN = '[=+\\-@＝＋－＠]'
const AT_THE_START = `(?=['"\\s]*${SIGN}|'*[\\t\\r])`
const FURTHER_ON = `(?=(?:['"]|[^\\S\\t\\r\\n])*${SIGN})`
const BREAK = '(?<=[;\\t\\r\\n])'
const FORMULA = new RegExp(`^${AT_THE_START}|${BREAK}${FURTHER_ON}`, 'g')
const ESCAPED = new RegExp(`^'${AT_THE_START}|${BREAK}'${FURTHER_ON}`, 'g')

const escaped = (text: string): string => text.replace(FORMULA, "'")

/** A cell of an exported file, as it was before. */
export const unescaped = (cell: string): string => cell.replace(ESCAPED, '')

/** Excel reads a file as UTF-8 only if it starts with a byte order mark. */
export function csvFile(name: string, rows: (string | number | undefined)[][]): File {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? escaped(cell) : cell)))
  const csv = Papa.unparse(cells, { quotes: (cell) => /^'|[;\t]/.test(`${cell}`) })
  return new File([`\uFEFF${csv}\r\n`], name, { type: 'text/csv' })
}
