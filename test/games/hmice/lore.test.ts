import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { adventureOf } from '#core/rules/story/carrying.ts'
import { nextScene, preparedScenes, sceneNow } from '#core/rules/story/scenes.ts'
import { adventureFromLore, hmiceShare } from '#games/hmice/rules/adventure.ts'
import { rebuild } from '#games/hmice/rules/building.ts'
import { attack } from '#games/hmice/rules/contests.ts'
import { castToCome } from '#games/hmice/rules/foes.ts'
import { STOCK, writtenLore } from '#games/hmice/rules/lore.ts'
import { strikeLore, writeLore } from '#games/hmice/rules/loreEditing.ts'
import { loreFile, readLore } from '#games/hmice/rules/loreFile.ts'
import { buildOf } from '#games/hmice/rules/mouse.ts'
import { nameIn, storedName } from '#games/hmice/rules/names.ts'
import { priesthoodOf, reportsOf, sendReport } from '#games/hmice/rules/priests.ts'
import { revealRite } from '#games/hmice/rules/revealing.ts'
import { creaturesIn } from '#games/hmice/rules/subjects.ts'
import { speak } from '../../support/messages.ts'
import { oneShotAsLore, planFor, revealScene, writeScene } from './prep.ts'
import { journal, replica, resetMice } from './replica.ts'

beforeEach(resetMice)
afterEach(() => speak('en'))

const stage = (adventure) => planFor(replica, adventure).actions.map((action) => replica.play(action))
const saved = () => adventureOf(replica, hmiceShare, { name: 'Ours', untitled: '?' })
const openText = () => journal.entries.map((entry) => entry.text).join('\n')

test('H19: everything that a table starts with has its words', () => {
  const english = readFileSync('src/games/hmice/locales/en.ftl', 'utf8')
  const named = english.match(/(?<=^stock-)\w+(?=-name =)/gm)
  expect(STOCK.map(({ id }) => id)).toEqual(named)
})

test('H19: a rite is secret until it is revealed, and its notes stay so', () => {
  replica.play(
    writeLore(replica, 'rite', {
      kind: 'rite',
      name: 'The Long Winter',
      text: 'Snow in June.',
      notes: 'The owl did it.',
    }),
  )
  expect(openText()).not.toMatch(/Winter/)
  replica.play(revealRite(replica, 'rite'))
  expect(writtenLore(journal)).toEqual([
    { id: 'rite', kind: 'rite', name: 'The Long Winter', text: 'Snow in June.', notes: '' },
  ])
  expect(openText()).not.toMatch(/owl did/)
})

test('H20: a priest has a duty and sends reports, and tables add priesthoods', () => {
  replica.play(
    sendReport(journal, { id: 'first', who: 'quill', words: ' Pumpkins are larger than described. ' }),
  )
  expect(reportsOf(journal, 'quill')).toEqual([
    { id: 'first', who: 'quill', day: 1, said: 'Pumpkins are larger than described.' },
  ])
  expect(sendReport(journal, { id: 'second', who: 'wren', words: 'Hello' }).refused).toBe('noPriesthood')

  replica.play(
    writeLore(replica, 'hearth', { kind: 'priesthood', name: 'The Hearth', duty: 'Feed strangers' }),
  )
  replica.play(
    rebuild(journal, { who: 'wren', from: 0, build: { ...buildOf(journal, 'wren'), priesthood: 'hearth' } }),
  )
  expect(priesthoodOf(journal, 'wren').duty).toBe('Feed strangers')
  expect(strikeLore(journal, writtenLore(journal)[0]).refused).toBe('loreInUse')
  expect(writeLore(replica, 'again', { kind: 'priesthood', name: ' the  HEARTH' }).refused).toBe('namedTwice')
})

test('H21: the one-shot’s scenes wait in the ledger, come out in turn, and have every foe ready', () => {
  stage()
  expect(openText()).not.toMatch(/pumpkin|snake/i)
  const played = []
  for (let scene = nextScene(replica); scene; scene = nextScene(replica)) {
    replica.play(revealScene(replica, scene.id))
    played.push(
      `${sceneNow(journal).name}: ${creaturesIn(replica, scene).map(({ name, count }) => `${count} ${name}`)}`,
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
    'The haul home: 1 The pumpkin',
    'Home to Oakendale: ',
  ])
})

const file = (entries, more) =>
  JSON.stringify({ format: 'porchlight-hmice-lore', version: 1, entries, ...more })
const GNAW = { kind: 'power', name: 'Gnaw', stat: 'brawn', effort: 'veryDraining' }

test('a GM’s lore file from an earlier release opens as an adventure, with nothing lost', () => {
  const mill = { kind: 'scene', name: 'Mill', notes: 'Dusty.', cast: [{ name: 'Owl', count: 2 }] }
  const { entries } = readLore(file([...oneShotAsLore(), GNAW, mill]))
  stage(adventureFromLore(replica, 'Old', entries))
  const { scenes, own } = saved()
  const old = (kind) => oneShotAsLore().flatMap(({ kind: each, ...rest }) => (each === kind ? rest : []))
  expect(scenes).toMatchObject([...old('scene'), { name: 'Mill', notes: 'Dusty.\nOwl ×2', cast: [] }])
  expect(own).toMatchObject({ creatures: old('creature'), rites: old('rite'), lore: [GNAW] })
  expect(readLore(JSON.stringify({ game: 'hmice', own })).entries).toMatchObject([GNAW])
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

test('a text that is too long is said to be, with its limit', () => {
  expect(readLore(file([{ ...GNAW, name: 'Gnaw', text: 'a'.repeat(4001) }]))).toEqual({
    refused: 'longEntry',
    nth: 1,
    name: 'Gnaw',
    field: 'text',
    most: 4000,
  })
})

test('a bad entry is named, with its field', () => {
  expect(readLore(file([GNAW, { ...oneShotAsLore()[9], stats: { agility: 1 } }]))).toEqual({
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
    .tuple(fc.constantFrom(...oneShotAsLore(), GNAW), field, fc.jsonValue())
    .map(([entry, key, value]) => ({ ...entry, [key]: value }))
  fc.assert(
    fc.property(fc.array(fc.oneof(bent, fc.jsonValue()), { maxLength: 3 }), (entries) => {
      const read = readLore(file(entries))
      expect(read.refused ?? read.entries.length).toBeOneOf([
        'empty',
        'badEntry',
        'longEntry',
        entries.length,
      ])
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

const LANGUAGES = ['en', 'fr', 'es']
const SHREWS = { en: 'Shrews', fr: 'Musaraignes', es: 'Musarañas' }
const PAIRS = LANGUAGES.flatMap((from) => LANGUAGES.map((to) => [from, to]))

test.each(PAIRS)('an adventure saved in %s reads in under %s, and only what is new is added', (from, to) => {
  speak(from)
  stage()
  replica.play(writeScene('own', { name: 'Mill', cast: [{ name: SHREWS[from], count: 3 }] }))
  const adventure = saved()

  resetMice()
  speak(to)
  stage()
  const { added, own } = planFor(replica, adventure)
  expect([added.scenes, added.handouts, added.clues, own.facts]).toEqual([['Mill'], [], 0, []])
  stage(adventure)
  replica.play(revealScene(replica, preparedScenes(replica.ledger).at(-1).id))
  expect(castToCome(replica).map(({ card, count }) => [card.name, count])).toEqual([[SHREWS[to], 3]])
})

test('the one-shot is staged in the GM’s language, and its file keeps that language at an empty table', () => {
  speak('fr')
  stage()
  const adventure = saved()
  resetMice()
  speak('es')
  stage(adventure)
  expect(saved()).toEqual(adventure)
  expect(adventure.scenes[5]).toMatchObject({
    name: 'Le siège',
    text: expect.stringMatching(/^Le chant se brise/),
    place: 'Le camp',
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

test.each(LANGUAGES)('H7: knowing shrews counts against those of a GM who plays in %s', (language) => {
  speak(language)
  replica.bring(SHREWS[language].toLowerCase(), 8)
  const swing = { target: SHREWS[language].toLowerCase(), weapon: 'Needle sword' }
  expect(replica.roll(attack, 'bramble', swing, 1, 1).terms).toContainEqual(['familiarity', 'Shrew', 1])
})
