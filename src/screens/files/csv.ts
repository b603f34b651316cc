import Papa from 'papaparse'

/** How a cell begins that a spreadsheet would run as a formula. */
export const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/

/** Excel reads a file as UTF-8 only if it starts with a byte order mark. */
export const csvFile = (name: string, rows: (string | number | undefined)[][]): File =>
  new File([`\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`], name, { type: 'text/csv' })
