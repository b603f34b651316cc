import fc from 'fast-check'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { oneShot } from '../../src/games/hmice/oneShot.ts'
import { attack } from '../../src/games/hmice/rules/contests.ts'
import { ofKind, STOCK, written } from '../../src/games/hmice/rules/lore.ts'
import { loreFile, readLore, respelt } from '../../src/games/hmice/rules/loreFile.ts'
import { nameIn, storedName } from '../../src/games/hmice/rules/loreNames.ts'
import { rebuild } from '../../src/games/hmice/rules/making.ts'
import { buildOf } from '../../src/games/hmice/rules/mouse.ts'
import { priesthoodOf, reportsOf, sendReport } from '../../src/games/hmice/rules/priests.ts'
import { sceneNow } from '../../src/games/hmice/rules/sceneNow.ts'
import { inTheWings, nextScene, preparedScene, revealScene } from '../../src/games/hmice/rules/scenes.ts'
import { revealRite, strikeLore, writeLore } from '../../src/games/hmice/rules/writing.ts'
import { es } from '../../src/games/hmice/text/es.ts'
import { fr } from '../../src/games/hmice/text/fr.ts'
import { text } from '../../src/games/hmice/text/lore.ts'
import { es as esOneShot } from '../../src/games/hmice/text/oneShot.es.ts'
import { fr as frOneShot } from '../../src/games/hmice/text/oneShot.fr.ts'
import { translate } from '../../src/ui/catalogue.ts'
import { camp, pitchCamp, tale } from './desk.ts'

beforeEach(pitchCamp)
afterEach(() => translate({}))

const stage = () => oneShot().map((lore, nth) => camp.play(writeLore(camp, `page${nth}`, lore)))
const openText = () => tale.lines.map((line) => line.text).join('\n')

test('H19: everything that a table starts with has its words', () => {
  expect(STOCK.map(({ id }) => id)).toEqual(Object.keys(text.stock))
})

test('H19: a rite is secret until it is revealed, and its notes stay so', () => {
  camp.play(
    writeLore(camp, 'rite', {
      kind: 'rite',
      name: 'The Long Winter',
      text: 'Snow in June.',
      notes: 'The owl did it.',
    }),
  )
  expect(openText()).not.toMatch(/Winter/)
  camp.play(revealRite(camp, 'rite'))
  expect(written(tale)).toEqual([
    { id: 'rite', kind: 'rite', name: 'The Long Winter', text: 'Snow in June.', notes: '' },
  ])
  expect(openText()).not.toMatch(/owl did/)
})

test('H20: a priest has a duty and sends reports, and tables add priesthoods', () => {
  camp.play(sendReport(tale, { id: 'first', who: 'quill', words: ' Pumpkins are larger than described. ' }))
  expect(reportsOf(tale, 'quill')).toEqual([
    { id: 'first', who: 'quill', day: 1, said: 'Pumpkins are larger than described.' },
  ])
  expect(sendReport(tale, { id: 'second', who: 'wren', words: 'Hello' }).refused).toBe('noPriesthood')

  camp.play(writeLore(camp, 'hearth', { kind: 'priesthood', name: 'The Hearth', duty: 'Feed strangers' }))
  camp.play(
    rebuild(tale, { who: 'wren', from: 0, build: { ...buildOf(tale, 'wren'), priesthood: 'hearth' } }),
  )
  expect(priesthoodOf(tale, 'wren').duty).toBe('Feed strangers')
  expect(strikeLore(tale, written(tale)[0]).refused).toBe('loreInUse')
  expect(writeLore(camp, 'again', { kind: 'priesthood', name: ' the  HEARTH' }).refused).toBe('namedTwice')
})

test('H21: the one-shot’s scenes wait in the ledger, come out in turn, and have every foe ready', () => {
  stage()
  expect(openText()).not.toMatch(/pumpkin|snake/i)
  const cards = ofKind(written(camp.ledger), 'creature').map(({ name }) => name)
  const played = []
  for (let scene = nextScene(camp); scene; scene = nextScene(camp)) {
    camp.play(revealScene(camp, scene.id))
    played.push(
      `${sceneNow(tale).name}: ${preparedScene(camp).cast.map(({ name, count }) => `${count} ${cards.find((card) => card === name)}`)}`,
    )
    expect(openText()).not.toContain(scene.notes.slice(0, 30))
  }
  expect(played).toEqual([
    'The road from Oakendale: 6 Workers',
    'The pumpkin patch: 2 Scorpions',
    'Carving: 1 Barricades',
    'A runner in the night: 1 The runner',
    'Eyes in the grass: 1 Barricades',
    'The siege: 8 Shrews',
    'The snake god’s hollow: 4 Shrew cultists,1 The priestess,1 The snake god',
    'Home to Oakendale: ',
  ])
})

const file = (entries, more) =>
  JSON.stringify({ format: 'porchlight-hmice-lore', version: 1, entries, ...more })
const GNAW = { kind: 'power', name: 'Gnaw', stat: 'brawn', effort: 'veryDraining' }

test('lore comes back whole from its file', () => {
  stage()
  expect(readLore(loreFile(written(camp.ledger))).entries).toEqual(oneShot())
})

test('a file that was saved or edited by hand gives the clean result', () => {
  const typed = { kind: 'Power ', name: ' Gnaw ', stat: 'BRAWN', effort: 'Very draining' }
  expect(readLore(`\uFEFF\r\n${file([typed])}\r\n`).entries).toEqual([
    { ...GNAW, text: '', price: 1, harms: false, needsFocus: false },
  ])
})

test.each([
  ['empty', ' \n'],
  ['empty', file([])],
  ['notJson', file([GNAW]).slice(0, -5)],
  ['notLore', '{"entries":[]}'],
  ['notLore', `${'['.repeat(2000)}${']'.repeat(2000)}`],
  ['newer', file([GNAW], { version: 2 })],
  ['tooMany', file(Array(1001).fill(GNAW))],
])('a bad file is refused as %s', (refused, typed) => {
  expect(readLore(typed)).toEqual({ refused })
})

test('a bad entry is named, with its field', () => {
  expect(readLore(file([GNAW, { ...oneShot()[8], stats: { agility: 1 } }]))).toEqual({
    refused: 'badEntry',
    nth: 2,
    name: 'Scorpions',
    field: 'stats.brawn',
  })
})

test('any words survive the file, and no file makes the reader throw', () => {
  const words = fc.string({ unit: 'binary', maxLength: 200 })
  fc.assert(
    fc.property(words, words, (told, notes) => {
      const rite = { kind: 'rite', name: '=1+1 <b>', text: told, notes }
      expect(readLore(loreFile([{ id: 'x', ...rite }])).entries).toEqual([rite])
    }),
    { seed: 1 },
  )
  const field = fc.constantFrom('kind', 'name', 'stats', 'cast', 'hp', 'effort', '__proto__')
  const bent = fc
    .tuple(fc.constantFrom(...oneShot(), GNAW), field, fc.jsonValue())
    .map(([entry, key, value]) => ({ ...entry, [key]: value }))
  fc.assert(
    fc.property(fc.array(fc.oneof(bent, fc.jsonValue()), { maxLength: 3 }), (entries) => {
      const read = readLore(file(entries))
      expect(read.refused ?? read.entries.length).toBeOneOf(['empty', 'badEntry', entries.length])
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('numbers that were typed in quotes are read as numbers', () => {
  const stats = { agility: '3', brawn: '-1', cleverness: '0', perception: ' 2', magic: 0 }
  const typed = [
    { kind: 'creature', name: '7', hp: '12', stats },
    { kind: 'scene', name: 'Mill', cast: [{ name: '7', count: '2' }] },
  ]
  expect(readLore(file(typed, { version: '1' })).entries).toMatchObject([
    { name: '7', hp: 12, stats: { agility: 3, brawn: -1, cleverness: 0, perception: 2, magic: 0 } },
    { cast: [{ name: '7', count: 2 }] },
  ])
})

const WORDS = {
  en: {},
  fr: { hmice: fr, 'hmice/oneShot': frOneShot },
  es: { hmice: es, 'hmice/oneShot': esOneShot },
}
const SHREWS = { en: 'Shrews', fr: 'Musaraignes', es: 'Musarañas' }
const PAIRS = Object.keys(WORDS).flatMap((from) => Object.keys(WORDS).map((to) => [from, to]))

test.each(PAIRS)('lore saved in %s reads in under %s, and only what is new is added', (from, to) => {
  translate(WORDS[from])
  stage()
  camp.play(writeLore(camp, 'own', { kind: 'scene', name: 'Mill', cast: [{ name: SHREWS[from], count: 3 }] }))
  const saved = loreFile(written(camp.ledger))

  pitchCamp()
  translate(WORDS[to])
  stage()
  const rulings = respelt(readLore(saved).entries, written(camp.ledger)).map((entry) =>
    writeLore(camp, 'new', entry),
  )
  expect(rulings.map(({ refused }) => refused)).toEqual([...Array(17).fill('namedTwice'), undefined])
  camp.play(rulings.at(-1))
  camp.play(revealScene(camp, 'new'))
  expect(inTheWings(camp).map(({ card, count }) => [card.name, count])).toEqual([[SHREWS[to], 3]])
})

test('the one-shot is staged in the GM’s language, and its file keeps that language at an empty table', () => {
  translate(WORDS.fr)
  stage()
  const saved = loreFile(written(camp.ledger))
  translate(WORDS.es)
  expect(respelt(readLore(saved).entries, [])[5]).toMatchObject({
    name: 'Le siège',
    text: expect.stringMatching(/^Le chant se brise/),
    cast: [{ name: 'Musaraignes', count: 8 }],
  })
})

test('the one-shot’s names read in any language, and a table’s own stay as typed', () => {
  expect(['Needle sword', 'Musarañas', 'fronde', 'Hat pin', ''].map((name) => nameIn('fr', name))).toEqual([
    'Épée-aiguille',
    'Musaraignes',
    'fronde',
    'Hat pin',
    '',
  ])
  expect(['haies', 'Setos', 'hedgerows'].map(storedName)).toEqual(['Hedgerows', 'Hedgerows', 'hedgerows'])
})

test.each(Object.keys(WORDS))('H7: knowing shrews counts against those of a GM who plays in %s', (tongue) => {
  translate(WORDS[tongue])
  camp.bring(SHREWS[tongue].toLowerCase(), 8)
  const swing = { target: SHREWS[tongue].toLowerCase(), weapon: 'Needle sword' }
  expect(camp.roll(attack, 'bramble', swing, 1, 1).terms).toContainEqual(['familiarity', 'Shrew', 1])
})
