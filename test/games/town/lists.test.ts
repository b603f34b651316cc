import { afterEach, expect, test } from 'vitest'
import { MAX_LIST_BYTES, readList } from '#features/import/readList.ts'
import { vocabulary } from '#games/town/content/vocabulary.ts'
import { repeatsIn } from '#games/town/lists/listedPrep.ts'
import { t } from '#games/town/messages.ts'
import { secretsOf, unrevealed } from '#games/town/rules/ledger.ts'
import { importList, removeList, withIds } from '#games/town/rules/lists.ts'
import { knownThings, latestFirst } from '#games/town/rules/things.ts'
import { ledgerFile } from '#games/town/ui/gm/ledgerFile.ts'
import { textOf } from '#ui/files/fileText.ts'
import { speak } from '../../support/messages.ts'
import { replica as gm, openMillbrook } from './replica.ts'

const read = (typed) => readList(typed, vocabulary)
const entriesIn = (typed) =>
  read(typed)
    .entries?.filter(({ skipped }) => !skipped)
    .map(({ name, kind, note }) => [name, kind, note])
const complaint = (typed) => t(`list-flaw-${read(typed).refused}`, read(typed))

const TOWN = [
  ['Mrs. Alder', 'person', 'bakes, and listens'],
  ['The well', 'place', ''],
  ['Jack-in-the-box', 'item', 'wound tight'],
]

test.each([
  [
    'commas',
    'Name,Kind,Note\nMrs. Alder,person,"bakes, and listens"\nThe well,place,\nJack-in-the-box,item,wound tight\n',
  ],
  [
    'semicolons, a BOM, CRLF, a title, empty rows and other letter case',
    '\uFEFFMillbrook, autumn;;\r\n;;\r\nNAME;Type;notes\r\nMrs. Alder;NPC;bakes, and listens\r\n\r\nThe well;Location;\r\nJack-in-the-box;ITEM;wound tight',
  ],
  [
    'pasted cells with no header',
    'Mrs. Alder\tperson\tbakes, and listens\nThe well\tplace\t\nJack-in-the-box\titem\twound tight',
  ],
  [
    'columns in another order',
    ',Note,Kind,Name\n,"bakes, and listens",person,Mrs. Alder\n,,place,The well\n,wound tight,item,Jack-in-the-box',
  ],
  [
    'a Markdown table between fences',
    '```markdown\n| Name | Kind | Note |\n|---|---|---|\n| Mrs. Alder | person | bakes, and listens |\n| The well | place | |\n| Jack-in-the-box | item | wound tight |\n```',
  ],
  [
    'a sheet in sections',
    'Name;Note\nPeople;\nMrs. Alder;bakes, and listens\nPlaces;\nThe well;\nItems;\nJack-in-the-box;wound tight',
  ],
  [
    'notes under headings',
    'Millbrook\n\nPEOPLE:\n- Mrs. Alder - bakes, and listens\n\n## Places\n1. The well\n\nItems\n•\t**Jack-in-the-box**: wound tight',
  ],
  [
    'notes with kinds in brackets',
    'Mrs. Alder (NPC)\n  bakes, and listens\nThe well [place]\nJack-in-the-box (item) — wound tight',
  ],
])('a list is read from %s', (_form, typed) => {
  expect(entriesIn(typed)).toEqual(TOWN)
})

test('one word after a comma is a note, though it may be a first name', () => {
  expect(entriesIn('Ned, Werewolf\nSmith, John - baker\nThe mill')).toEqual([
    ['Ned', undefined, 'Werewolf'],
    ['Smith', undefined, 'John - baker'],
    ['The mill', undefined, ''],
  ])
})

test('bare names stay whole, and a heading or a column can hold several', () => {
  expect(entriesIn('John Smith, Jr.\n灯の家')).toEqual([
    ['John Smith, Jr.', undefined, ''],
    ['灯の家', undefined, ''],
  ])
  const three = [
    ['Ann', 'person', ''],
    ['The well', 'place', ''],
    ['Ben', 'person', ''],
  ]
  expect(entriesIn('People,Places\nAnn,The well\nBen,')).toEqual(three)
  expect(entriesIn('People: Ann, Ben\nPlaces: The well')).toEqual([three[0], three[2], three[1]])
})

test('other columns go into the note, and a title is reported', () => {
  expect(read('Our town\nName,Age,Note\nAnn,12,shy')).toEqual({
    entries: [
      { row: 1, name: 'Our town', note: '', skipped: true },
      { row: 3, name: 'Ann', kind: undefined, note: 'Age: 12\nshy' },
    ],
    choices: ['column:Name', 'column:Age', 'column:Note'],
  })
})

test.each([
  [`Ann\n${'  shy\n'.repeat(30_000)}`, 'over 30,000 lines'],
  ['Ann\n'.repeat(1001), 'over 1,000 names'],
  ['Name,Kind\n', 'no names'],
  ['N\0a\0m\0e\0', 'not text'],
])('a flawed list names its cause (%#)', (typed, cause) => {
  expect(complaint(typed)).toContain(cause)
})

test.each([
  ['Windows-1252', Buffer.from('Zoé;personne\r\n', 'latin1'), 'Zoé;personne\r\n'],
  [
    'Shift JIS',
    Buffer.from('82b182f182c982bf82cd814182bb82cc91ba82cc906c82c582b78142', 'hex'),
    'こんにちは、その村の人です。',
  ],
  ['Windows-1252, of names alone', Buffer.from('Muñoz;lieu\r\n', 'latin1'), 'Muñoz;lieu\r\n'],
  ['UTF-8 with a single accent', Buffer.from('Peña,person'), 'Peña,person'],
  ['nothing at all', Buffer.alloc(0), ''],
])('a file in %s is read', async (_encoding, bytes, words) => {
  expect(await textOf(new Blob([bytes]), MAX_LIST_BYTES)).toEqual({ text: words })
})

test('names in any script and the longest notes go through the ledger, its export and back, and formulas stay text', async () => {
  const names = [
    '=1+1',
    '@SUM(A1)',
    '-Zoë-',
    '<b>"Q", & a</b>',
    'שלום 👩‍👩‍👧',
    '灯',
    'कि',
    'की',
    'Name',
    'Place',
  ]
  const listed = names.map((name, n) => ({
    id: `t${n}`,
    name,
    kind: 'item',
    note: `+${n}\n"é",\t`.padEnd(50_000, '𝒩'),
  }))
  openMillbrook()
  const again = [' the  MILL', '灯'].map((name) => ({ name, kind: 'place', note: '' }))
  expect(repeatsIn(gm, [...listed, ...again])).toEqual(again)
  for (const result of importList(listed, false)) gm.play(result)
  expect(secretsOf(gm, 't9').note).toBe(listed[9].note)

  const csv = await ledgerFile(gm, 'Millbrook').text()
  expect(csv).toContain(`\r\n"'=1+1",Item,no,0,0,0,0,,,"'+0\n`)
  expect(entriesIn(csv).slice(2)).toEqual(listed.map(({ name, note }) => [name, 'item', note]))
})

test('a list that everyone may see keeps its notes sealed, and can be taken out again', () => {
  openMillbrook()
  const listed = [{ id: 'well', name: 'The well', kind: 'place', note: 'It breathes.' }]
  for (const result of importList(listed, true)) gm.play(result)
  expect(gm.journal.entries.map((entry) => entry.text).join()).not.toContain('breathes')
  expect([knownThings(gm.journal).length, unrevealed(gm), secretsOf(gm, 'well').note]).toEqual([
    3,
    [],
    'It breathes.',
  ])
  for (const result of removeList(listed, true)) gm.play(result)
  expect(knownThings(gm.journal)).toHaveLength(2)
})

test('a list keeps its order in the ledger, after what came later and before what came earlier', () => {
  openMillbrook()
  const ids = ['q', 'Z', 'a', '_', '9']
  const named = (...names) => names.map((name) => ({ name, kind: 'person', note: '' }))
  const lists = [named('Wren', 'Ada', 'Tom'), named('Ned', 'Ivy')].map((each) =>
    withIds(each, () => ids.pop()),
  )
  const shown = (things) =>
    latestFirst(things)
      .map(({ name }) => name)
      .join(' ')
  for (const result of lists.flatMap((list) => importList(list, false))) gm.play(result)
  expect(shown(unrevealed(gm))).toBe('Ned Ivy Wren Ada Tom')
  for (const result of lists.flatMap((list) => importList(list, true))) gm.play(result)
  expect(shown(knownThings(gm.journal))).toBe('Ned Ivy Wren Ada Tom Mr. Pike The mill')
})

test('no cell of an export is a formula, wherever a spreadsheet splits it, and it all reads back', async () => {
  openMillbrook()
  const listed = [
    { id: 'a', name: '+1;=2+2', kind: 'item', note: 'one;"=2\n- two\t@three' },
    { id: 'b', name: "'=kept", kind: 'item', note: "''-1;'+1" },
    { id: 'c', name: "'Tis Pity (the play), act 2", kind: 'item', note: '| a |\n|---|\n```\nb' },
  ]
  for (const result of importList(listed, false)) gm.play(result)
  const csv = await ledgerFile(gm, 'Millbrook').text()
  expect(csv).toContain(`\r\n"'+1;'=2+2",Item,no,0,0,0,0,,,"one;'""=2\n'- two\t'@three"\r\n"''=kept",`)
  expect(csv.split(/[,;\t\n]/).filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([])
  expect(entriesIn(csv).slice(2)).toEqual(listed.map(({ name, note }) => [name, 'item', note]))
})

test('a ledger that version 0.2 exported still reads in', () => {
  const csv = [
    '\uFEFFName,Kind,Known to players,Creep held,Creep given,Creep spent,Ties,Mark,Really,Note',
    `"'+1;=2+2",Item,no,0,0,0,0,,,"'- one\n- two"`,
    '"Lamb, Dr (retired)",Person,yes,3,2,0,-1,Creepier,the janitor,',
  ].join('\r\n')
  expect(entriesIn(csv)).toEqual([
    ['+1;=2+2', 'item', '- one\n- two'],
    ['Lamb, Dr (retired)', 'person', 'Mark: Creepier\nReally: the janitor'],
  ])
})

const LANGUAGES = ['en', 'fr', 'es']
afterEach(() => speak('en'))

test.each([
  'Nom;Type;Note\nZoé;Personne;boit\nLe puits;Lieu;\nLa clé;Objet;',
  'NOM;CATÉGORIE;Détails\nZoé;PNJ;boit\nLe puits;bâtiment;\nLa clé;OBJET;',
  'nom,categorie,de\u0301tails\nZoé,pnj,boit\nLe puits,BATIMENT,\nLa clé,objet,',
  'Les personnages\u00a0:\n- Zoé\u00a0: boit\nLIEUX\n- Le puits\n## Objets\n- La clé',
  'Nombre;Categoría;Descripción\nZoé;Persona;boit\nLe puits;Ubicación;\nLa clé;Objeto;',
  'NOMBRE\tTIPO\tDESCRIPCION\nZoé\tpersonaje\tboit\nLe puits\tlugar\t\nLa clé\tcosa\t',
  'Personas\nZoé - boit\nLugares: Le puits\nLa clé (objeto)',
])('a French or Spanish list reads in on a phone in any language (%#)', (typed) => {
  for (const reader of LANGUAGES) {
    speak(reader)
    expect(entriesIn(typed)).toEqual([
      ['Zoé', 'person', 'boit'],
      ['Le puits', 'place', ''],
      ['La clé', 'item', ''],
    ])
  }
})

test('beside Nom, Nombre is a count and not a second column of names', () => {
  expect(entriesIn('Nombre;Nom\n3;Bougies')).toEqual([['Bougies', undefined, 'Nombre: 3']])
})

test.each([
  ['en', 'The well,Place,no,0,0,0,0,,,Deep'],
  ['fr', 'The well,Lieu,non,0,0,0,0,,,Deep'],
  ['es', 'The well,Lugar,no,0,0,0,0,,,Deep'],
])('a ledger exported in %s reads in on a phone in any language', async (language, row) => {
  openMillbrook()
  for (const result of importList([{ id: 'well', name: 'The well', kind: 'place', note: 'Deep' }], false))
    gm.play(result)
  speak(language)
  const csv = await ledgerFile(gm, 'Millbrook').text()
  expect(csv).toContain(row)
  for (const reader of LANGUAGES) {
    speak(reader)
    expect(entriesIn(csv).slice(2)).toEqual([['The well', 'place', 'Deep']])
  }
})

test('a flaw is told in the phone’s language', () => {
  speak('fr')
  expect(complaint('Name,Kind')).toBe('Il n’y a aucun nom dans cette liste.')
})

test('a spreadsheet’s “Unicode text” reads like any other, in either byte order', async () => {
  const little = Buffer.from('\uFEFFZoë\tperson', 'utf16le')
  for (const bytes of [little, Buffer.from(little).swap16()])
    expect(await textOf(new Blob([bytes]), MAX_LIST_BYTES)).toEqual({ text: 'Zoë\tperson' })
})
