import { type BadList, type Flaw, quoting } from '../../../screens/lists/list.ts'
import { count, list } from '../../../screens/text/grammar.en.ts'
import { ledgerColumns, vocabulary } from './vocabulary.ts'

const { brief, some } = quoting(
  (words) => `“${words}”`,
  (n) => `${n} more`,
  list,
)

const flaws: Record<Flaw, (where: BadList) => string> = {
  tooLarge: () => 'That is over 1 MB. Bring it in as several smaller lists.',
  notText: () => 'That file is not UTF-8 text. Save it as CSV UTF-8, or copy the cells and paste them here.',
  empty: () => 'There are no names in that list.',
  tooMany: () => 'That is over 1,000 names. Bring them in as several smaller lists.',
  tooWide: ({ row }) => `Row ${row} has over 200 columns.`,
  openQuote: ({ row }) =>
    `Row ${row} has a cell that begins with a quotation mark and does not end with one.`,
  extraCells: ({ row }) =>
    `Row ${row} has more cells than the header. Put quotation marks round text that has a comma in it.`,
  noNameColumn: ({ row }) => `The header in row ${row} has no column called Name.`,
  twoNameColumns: ({ row }) => `Row ${row} has two columns of names. Rename or remove one.`,
  unknownKind: ({ row, value }) =>
    `Row ${row}: ${brief(value)} is not a kind. Use person, place or item, or leave it empty.`,
  nameless: ({ row, value }) => `Row ${row} has ${brief(value)} but no name.`,
  longName: ({ row, value }) =>
    `Row ${row}: ${brief(value)} is over 80 characters. Put a dash between the name and its note.`,
  longNote: ({ row, value }) => `Row ${row}: the note on ${brief(value)} is over 50,000 characters.`,
}

export const en = {
  list: {
    title: 'Bring in a list',
    explain: 'People, places and items, from notes or a spreadsheet. Notes on them stay sealed.',
    paste: 'Paste or type it',
    example: 'People\nMrs. Alder - runs the bakery\nPlaces\nThe old mill',
    open: 'Open a file',
    vocabulary,
    flaws,
    found: (n: number) => count(n, 'new name', 'new names'),
    more: (n: number) => `Show ${n} more`,
    titles: (titles: string[]) => `Taken for a title, and left out: ${some(titles)}.`,
    repeats: (names: string[]) => `Already here, and left out: ${some(names)}.`,
    kindOfTheRest: 'What the rest are, where the list does not say',
    addSecretly: 'Add in secret',
    addOpenly: 'Add openly',
    added: (n: number) => `Brought in ${count(n, 'name', 'names')}.`,
    takenOut: 'The list was taken out again.',
  },
  ledger: {
    save: 'Export the ledger (CSV)',
    fileName: (table: string) => `${table} ledger (secret).csv`,
    columns: ledgerColumns.en,
    yes: 'yes',
    no: 'no',
    made: 'That file is not sealed: anyone who opens it can read your secrets.',
  },
  stock: {
    title: 'What does each thing hold?',
    why: 'This ledger knows what players gave, but not what the last GM placed or spent.',
    open: 'Go through them',
    pool: 'Left in this session’s pool',
    allSpent: 'Set all to 0',
    confirm: 'That is right',
  },
}
