import { afterEach, expect, test } from 'vitest'
import { secretsOf, unrevealed } from '../../src/games/town/rules/ledger.ts'
import { bringIn, sift, takeOut } from '../../src/games/town/rules/lists.ts'
import { knownThings } from '../../src/games/town/rules/town.ts'
import { ledgerFile } from '../../src/games/town/screens/gm/ledgerFile.ts'
import { es as keepingEs } from '../../src/games/town/text/keeping.es.ts'
import { fr as keepingFr } from '../../src/games/town/text/keeping.fr.ts'
import { text } from '../../src/games/town/text/keeping.ts'
import { es as playEs } from '../../src/games/town/text/play.es.ts'
import { fr as playFr } from '../../src/games/town/text/play.fr.ts'
import { textOf } from '../../src/screens/files/fileText.ts'
import { MAX_LIST_BYTES, readList } from '../../src/screens/lists/reading.ts'
import { translate } from '../../src/ui/catalogue.ts'
import { desk as gm, openMillbrook } from './desk.ts'

const read = (typed) => readList(typed, text.list.vocabulary, { name: 80, note: 50_000 })
const entriesIn = (typed) => read(typed).entries?.map(({ name, kind, note }) => [name, kind, note])
const complaint = (typed) => text.list.flaws[read(typed).refused](read(typed))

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

test('bare names stay whole, and a heading or a column can hold several', () => {
  expect(entriesIn('Smith, John\n灯の家')).toEqual([
    ['Smith, John', undefined, ''],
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
    entries: [{ row: 3, name: 'Ann', kind: undefined, note: 'Age: 12\nshy' }],
    titles: ['Our town'],
  })
})

test.each([
  ['Name,Kind\nAnn,person\nIt,monster', 'Row 3: “monster” is not a kind'],
  ['Name,Note\nAnn,"shy\nBen,bold', 'Row 2 has a cell that begins with a quotation mark'],
  ['Name,Note\nAnn,shy, quiet', 'Row 2 has more cells than the header'],
  ['Name,Note\n,shy', 'Row 2 has “shy” but no name'],
  ['Kind,Note\nperson,shy', 'no column called Name'],
  ['Name,Name\nAnn,Ben', 'Row 1 has two columns of names'],
  [`Ann\n${'n'.repeat(81)}`, 'is over 80 characters'],
  [`Ann - ${'n'.repeat(50_001)}`, 'the note on “Ann” is over 50,000'],
  ['Ann\n'.repeat(1001), 'over 1,000 names'],
  ['Name,Kind\n', 'no names'],
  ['N\0a\0m\0e\0', 'not UTF-8'],
])('a flawed list names its cause (%#)', (typed, cause) => {
  expect(complaint(typed)).toContain(cause)
})

test('a file in another encoding is refused, not garbled', async () => {
  expect(await textOf(new Blob([Buffer.from('Zoë', 'latin1')]), MAX_LIST_BYTES)).toEqual({
    refused: 'notText',
  })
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
  expect(sift(gm, [...listed, { name: ' the  MILL' }, { name: '灯' }]).fresh).toEqual(listed)
  for (const ruling of bringIn(listed, false)) gm.play(ruling)
  expect(secretsOf(gm, 't9').note).toBe(listed[9].note)

  const csv = await ledgerFile(gm, 'Millbrook').text()
  expect(csv).toContain(`\r\n"'=1+1",Item,no,0,0,0,0,,,"'+0\n`)
  expect(entriesIn(csv).slice(2)).toEqual(listed.map(({ name, note }) => [name, 'item', note]))
})

test('a list that everyone may see keeps its notes sealed, and can be taken out again', () => {
  openMillbrook()
  const listed = [{ id: 'well', name: 'The well', kind: 'place', note: 'It breathes.' }]
  for (const ruling of bringIn(listed, true)) gm.play(ruling)
  expect(gm.town.lines.map((line) => line.text).join()).not.toContain('breathes')
  expect([knownThings(gm.town).length, unrevealed(gm), secretsOf(gm, 'well').note]).toEqual([
    3,
    [],
    'It breathes.',
  ])
  for (const ruling of takeOut(listed, true)) gm.play(ruling)
  expect(knownThings(gm.town)).toHaveLength(2)
})

const LANGUAGES = {
  en: {},
  fr: { 'town/keeping': keepingFr, 'town/play': playFr },
  es: { 'town/keeping': keepingEs, 'town/play': playEs },
}
afterEach(() => translate({}))

test.each([
  'Nom;Type;Note\nZoé;Personne;boit\nLe puits;Lieu;\nLa clé;Objet;',
  'NOM;CATÉGORIE;Détails\nZoé;PNJ;boit\nLe puits;bâtiment;\nLa clé;OBJET;',
  'nom,categorie,de\u0301tails\nZoé,pnj,boit\nLe puits,BATIMENT,\nLa clé,objet,',
  'Les personnages\u00a0:\n- Zoé\u00a0: boit\nLIEUX\n- Le puits\n## Objets\n- La clé',
  'Nombre;Categoría;Descripción\nZoé;Persona;boit\nLe puits;Ubicación;\nLa clé;Objeto;',
  'NOMBRE\tTIPO\tDESCRIPCION\nZoé\tpersonaje\tboit\nLe puits\tlugar\t\nLa clé\tcosa\t',
  'Personas\nZoé - boit\nLugares: Le puits\nLa clé (objeto)',
])('a French or Spanish list reads in on a phone in any language (%#)', (typed) => {
  for (const words of Object.values(LANGUAGES)) {
    translate(words)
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
  for (const ruling of bringIn([{ id: 'well', name: 'The well', kind: 'place', note: 'Deep' }], false))
    gm.play(ruling)
  translate(LANGUAGES[language])
  const csv = await ledgerFile(gm, 'Millbrook').text()
  expect(csv).toContain(row)
  for (const words of Object.values(LANGUAGES)) {
    translate(words)
    expect(entriesIn(csv).slice(2)).toEqual([['The well', 'place', 'Deep']])
  }
})

test('a flaw is told in the phone’s language', () => {
  translate(LANGUAGES.fr)
  expect(complaint('Name,Kind\nIt,monster')).toBe(
    'Ligne 2\u00a0: «\u00a0monster\u00a0» n’est pas un type. Mets personne, lieu ou objet, ou laisse vide.',
  )
})

test('a spreadsheet’s “Unicode text” reads like any other, in either byte order', async () => {
  const little = Buffer.from('\uFEFFZoë\tperson', 'utf16le')
  for (const bytes of [little, Buffer.from(little).swap16()])
    expect(await textOf(new Blob([bytes]), MAX_LIST_BYTES)).toEqual({ text: 'Zoë\tperson' })
})
