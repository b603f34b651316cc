import { expect, test } from 'vitest'
import { withEdits } from '#features/import/edits.ts'
import { readList } from '#features/import/readList.ts'
import { vocabulary } from '#games/town/content/vocabulary.ts'
import { repeatsIn } from '#games/town/lists/listedPrep.ts'
import { millbrook } from '../games/town/replica.ts'

/** Each entry that is ticked, as `name <kind> = note`. */
const read = (typed, namesIn) =>
  readList(typed, vocabulary, namesIn)
    .entries.filter(({ skipped }) => !skipped)
    .map(({ name, kind, note }) => `${name}${kind ? ` <${kind}>` : ''}${note ? ` = ${note}` : ''}`)

const BOTH = ['Ada Finch = runs the bakery', 'Tom Reed = keeps bees']

test.each([
  ['headings over bullets', '## Ada Finch\n- runs the bakery\n## Tom Reed\n- keeps bees'],
  ['headings with notes in them', '### Ada Finch - runs the bakery\n### Tom Reed (keeps bees)'],
  [
    'headings under a title',
    '# Millbrook\nA wet town\n## Ada Finch\n\truns the bakery\n## Tom Reed\nkeeps bees',
  ],
  ['underlined headings', 'Ada Finch\n---------\nruns the bakery\n\nTom Reed\n--------\nkeeps bees'],
  ['links', '[[folk/Ada Finch#Work]] runs the bakery\n[Tom Reed](tom.md): keeps bees'],
  [
    'links under groups',
    '## High Street\n[[ada|Ada Finch]] - runs the bakery\n## Out East\n[[Tom Reed]] keeps bees',
  ],
  ['bold names', '*As they were met*\n\n**Ada Finch** runs the bakery\n\n**Tom Reed**  \nkeeps bees'],
  [
    'coloured names',
    '**<span style="color:#f00">Ada Finch</span>** - runs the bakery\n\n<u>Tom Reed</u>: keeps bees',
  ],
  ['Word’s bullets', '•\tAda Finch\no\truns the bakery\n\uf0b7\tTom Reed\n\uf0a7\tkeeps bees'],
  ['Word’s numbers', '1.\tAda Finch\na.\truns the bakery\n2.\tTom Reed\na.\tkeeps bees'],
  ['nested bullets', '* Neighbours:\n  * Ada Finch\n   - runs the bakery\n  * [x] Tom Reed\n\t- keeps bees'],
  ['plain names over bullets', 'Ada Finch\n- runs the bakery\nTom Reed\n- keeps bees'],
  ['definitions', 'Ada Finch\n: runs the bakery\n\nTom Reed\n: keeps bees'],
  ['callouts', '> [!info] Ada Finch\n> runs the bakery\n\n> [!info]- Tom Reed\n> keeps bees'],
  [
    'front matter and a query',
    '---\ntags: [town]\n---\n```dataview\nLIST\n```\n1. Ada Finch: runs the bakery\n2. Tom Reed: keeps bees',
  ],
  [
    'a table, and then rumours',
    '| Name | Note |\n|--|--|\n| [[Ada Finch]] | runs the bakery |\n| **Tom Reed** | keeps bees |\n\n## Rumours\n- The Mayor Lies\n## Weather\nRain',
  ],
  ['first and last names', 'First Name,Last Name,Notes\nAda,Finch,runs the bakery\nTom,Reed,keeps bees'],
  ['French first and last names', 'Nom;Prénom;Note\nFinch;Ada;runs the bakery\nReed;Tom;keeps bees'],
  ['a header from a database', 'display_name,notes\nAda Finch,runs the bakery\nTom Reed,keeps bees'],
  ['a sheet with a total', 'Name,Note\nAda Finch,runs the bakery\nTom Reed,keeps bees\nTotal,2'],
  ['a sheet with no header and its secrets first', 'runs the bakery\tAda Finch\nkeeps bees\tTom Reed'],
  ['a sheet with no header', 'Ada Finch,runs the bakery\nTom Reed,keeps bees'],
])('a list is read from %s', (_form, typed) => {
  expect(read(typed)).toEqual(BOTH)
})

test.each([
  ['### Ada Finch - baker\n### Tom Reed', ['Ada Finch = baker', 'Tom Reed']],
  ['Character Name,Job\nAda Finch,baker', ['Ada Finch <person> = Job: baker']],
  [
    'Real name,NPC,Location\nLilith,Ada Finch,The mill',
    ['Ada Finch <person> = Real name: Lilith\nLocation: The mill'],
  ],
  ['| NPC | Job |\n|---|---|\n| Ada Finch | baker<br>spy |', ['Ada Finch <person> = Job: baker\nspy']],
  ['## Places of note\n### The well\n## 👥 Key NPCs\n- Ada', ['The well <place>', 'Ada <person>']],
  [
    'Name: Ada Finch\nAge: 40\n\nName: The well\nType: place',
    ['Ada Finch = Age: 40', 'The well <place> = Type: place'],
  ],
  [
    'Ada Finch\nRuns the bakery\n\nTom Reed\nKeeps bees',
    ['Ada Finch = Runs the bakery', 'Tom Reed = Keeps bees'],
  ],
  ['# Ada Finch\n**Age:** 40\n## Her dreams\nDeep water.', ['Ada Finch = Age: 40\nHer dreams\nDeep water.']],
  [
    '---\nname: Ada Finch\ntype: npc\n---\nBakes.',
    ['Ada Finch <person> = name: Ada Finch\ntype: npc\nBakes.'],
  ],
  [
    '## Ada Finch\nAda Finch, a widow, bakes.\n## Tom Reed\nTom Reed is shy.',
    ['Ada Finch = Ada Finch, a widow, bakes.', 'Tom Reed = Tom Reed is shy.'],
  ],
  ['## Ada Finch\n| Str | Dex |\n|-|-|\n| 1 | 2 |', ['Ada Finch = Str | Dex\n1 | 2']],
  ['**Ada Finch** bakes.\n\nLately, nobody buys.', ['Ada Finch = bakes.\nLately, nobody buys.']],
])('%j is read as its writer meant', (typed, entries) => {
  expect(read(typed)).toEqual(entries)
})

test.each([
  ['Dr Lamb (leads the cult)', 'Dr Lamb = leads the cult'],
  ['Old Ned, hid the body', 'Old Ned = hid the body'],
  ['Old Ned, Cult Leader', 'Old Ned = Cult Leader'],
  ['Mrs. Alder [werewolf]', 'Mrs. Alder = werewolf'],
  ['Old Ned hid the body', 'Old Ned = hid the body'],
  ['The janitor who did it', 'The janitor = who did it'],
  ['Old Ned. Knows too much', 'Old Ned = Knows too much'],
  ['Old Ned -> the ghost', 'Old Ned = the ghost'],
  ['Old Ned/the ghost', 'Old Ned = the ghost'],
  ['Old Ned #cultist', 'Old Ned = #cultist'],
  ['Old Ned “I did it”', 'Old Ned = “I did it”'],
  ['Zoé a tué le maire', 'Zoé = a tué le maire'],
  ['田中（犯人）', '田中 = 犯人'],
])('the secret in “%s” is a note, on a line, in a heading or in a cell', (line, entry) => {
  const forms = [line, `- ${line}`, `## ${line}`, `Name;Note\n${line};`, `| Name |\n|--|\n| ${line} |`]
  expect(forms.flatMap((typed) => read(typed))).toEqual(forms.map(() => entry))
})

test.each(['Ned *a spy*', 'Ned %%a spy%%', 'Ned <!-- a spy -->', 'Ned ||a spy||', 'Ned\n<!--\na spy\n-->'])(
  'what %j sets apart or hides is a note',
  (typed) => expect(read(typed)[0].replace(/[()]/g, '')).toBe('Ned = a spy'),
)

test('names with small words, nicknames and titles stay whole', () => {
  const names = [
    'Ivy of the Marsh',
    'St. Mary’s old church',
    'Sam “Tooth” Cole',
    'Hal Orr, Jr.',
    'Path behind the mill',
    'Jean-Luc d’Arc',
  ]
  expect(read(names.join('\n'))).toEqual(names)
})

test('an odd row does not keep the rest out, and loses none of its words', () => {
  const rows = [
    'Ada,Human,',
    'The Crown,Tavern,',
    'It,mystery,',
    'Ben,,"shy',
    'Cy,,tall, thin',
    `${'n'.repeat(81)},,`,
    'Di,,"a\nb"',
    ',,a total',
  ]
  expect(read(['Name,Type,Note', ...rows].join('\n'))).toEqual([
    'Ada <person> = Type: Human',
    'The Crown <place> = Type: Tavern',
    'It = Type: mystery',
    'Ben = "shy',
    'Cy = tall\nthin',
    ` = ${'n'.repeat(81)}`,
    'Di = a\nb',
    ' = a total',
  ])
})

test('the GM says where the names are', () => {
  expect(read('Name,Alias\nLilith,Ada', 'column:Alias')).toEqual(['Ada = Name: Lilith'])
  const notes = '## Night Watch\n- Ada\n- Tom'
  expect([read(notes), read(notes, 'lines')]).toEqual([['Night Watch = Ada\nTom'], ['Ada', 'Tom']])
  expect(read('## The mill\n- Ada Finch\n- Tom Reed', 'headings')).toEqual(['The mill = Ada Finch\nTom Reed'])
})

test('a row that is left out says why, and comes in once it is mended, even if lines are added above it', () => {
  const gm = millbrook()
  const states = (typed, edits) =>
    withEdits(
      readList(typed, vocabulary).entries.map((entry) => ({ ...entry, kind: 'person' })),
      edits,
      (sound) => repeatsIn(gm, sound),
    ).map(({ name, leftOut }) => leftOut ?? name)
  const rows = `the mill,\n,shy\nAda,${'n'.repeat(50_001)}\nTom,\nTOM,`
  expect(states(`Name,Note\n${rows}`, {})).toEqual(['repeat', 'nameless', 'longNote', 'Tom', 'repeat'])
  const edits = {
    '1 the mill': { name: 'The new mill' },
    '1 shy': { name: 'Ivy' },
    '1 Ada': { note: '' },
    '1 Tom': { skipped: true },
  }
  expect(states(`Name,Note\nNed,\n${rows}`, edits)).toEqual([
    'Ned',
    'The new mill',
    'Ivy',
    'Ada',
    'skipped',
    'TOM',
  ])
})

test.each([
  ['numbers and dashes', '1 - Ned - miller\n2 - Ada', ['Ned = miller', 'Ada']],
  ['letters', 'a. Ned\nb. Ada: witch', ['Ned', 'Ada = witch']],
  ['a dash with no spaces', 'Ned–Werewolf\nAda', ['Ned = Werewolf', 'Ada']],
  ['two spaces', 'Ned  werewolf\nAda  Finch', ['Ned = werewolf', 'Ada Finch']],
  ['capitals', 'Ned AKA The Ripper\nAda', ['Ned = AKA The Ripper', 'Ada']],
  ['a picture', 'Ned 🐺 werewolf\nAda', ['Ned = 🐺 werewolf', 'Ada']],
  [
    'a line that starts with a verb',
    'Ned\nKilled his wife\nAda\nRuns the cult',
    ['Ned = Killed his wife', 'Ada = Runs the cult'],
  ],
])('what follows a name stays out of it, in a list with %s', (_form, typed, entries) => {
  expect(read(typed)).toEqual(entries)
})
