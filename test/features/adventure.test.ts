import { expect, test } from 'vitest'
import { newId } from '#core/journal/action.ts'
import { adventureOf, planImport } from '#core/rules/story/carrying.ts'
import { cluesOf } from '#core/rules/story/clues.ts'
import { mapFact, pinsOf, pointOf } from '#core/rules/story/map.ts'
import { campaignText, changePrep } from '#core/rules/story/prep.ts'
import { preparedScenes } from '#core/rules/story/scenes.ts'
import { readAdventure, writeAdventure } from '#features/story/adventure/adventureFile.ts'
import { writtenTown } from '#games/town/content/written/index.ts'
import { townShare } from '#games/town/rules/adventure.ts'
import { prepare, trueCreep, unrevealed, writeNote } from '#games/town/rules/ledger.ts'
import { place } from '#games/town/rules/spending.ts'
import { millbrook, Replica } from '../games/town/replica.ts'

const HEAD = { format: 'porchlight-adventure', version: 1, game: 'town', name: 'Millbrook' }
const read = (file) =>
  readAdventure(typeof file === 'string' ? file : JSON.stringify({ ...HEAD, ...file }), {
    game: 'town',
    schema: townShare.schema,
  })
const saved = (gm) =>
  writeAdventure('town', {
    adventure: adventureOf(gm, townShare, { name: 'Fetchwell', untitled: 'Untitled' }),
    pictures: new Map(),
  })

function bringIn(gm, adventure) {
  const plan = planImport(gm, adventure, townShare, newId)
  for (const action of plan.actions) gm.play(action)
  return plan
}

test('a town that is saved and brought into a new table is saved from there as the same file', () => {
  const [first, second] = [new Replica(), new Replica()]
  const town = writtenTown()
  bringIn(first, town)
  const file = saved(first)
  const { adventure } = read(file)
  expect([adventure.campaign, adventure.scenes, adventure.handouts, adventure.own]).toEqual([
    town.campaign,
    town.scenes,
    town.handouts,
    town.own,
  ])
  expect(adventure.clues).toEqual(expect.arrayContaining(town.clues))
  bringIn(second, adventure)
  expect(saved(second)).toBe(file)
  expect(second.journal.size).toBe(0)
  expect(bringIn(second, adventure).actions).toEqual([])
})

test('a thing that the table has keeps its notes, and gains the file’s clues', () => {
  const gm = millbrook()
  gm.play(writeNote(gm, { thing: 'mill', note: 'Mine.' }))
  const { adventure } = read({
    clues: [{ of: 'the  MILL', text: 'The flour is wet.' }],
    own: { things: [{ name: 'The Mill', kind: 'place', note: 'Theirs.' }] },
  })
  expect(bringIn(gm, adventure).kept).toEqual(['The mill'])
  expect(cluesOf(gm.ledger, { id: 'mill' }).map(({ text }) => text)).toEqual(['The flour is wet.'])
  expect(read(saved(gm)).adventure.own.things[0].note).toBe('Mine.')
})

test('on the GM’s own picture, a pin that was never moved is where it was in the new table too', () => {
  const [first, second] = [new Replica(), new Replica()]
  first.play(prepare({ id: 'well', name: 'The well', kind: 'place' }))
  first.play(changePrep(mapFact('a-picture')))
  bringIn(second, adventureOf(first, townShare, { name: 'Fetchwell', untitled: 'Untitled' }))
  const [well] = townShare.subjects(second)
  const [{ x, y }] = pinsOf(first, townShare.subjects(first))
  expect(pointOf(second, well)).toMatchObject({ x, y })
})

test('two things of one name are both saved', () => {
  const gm = millbrook()
  gm.play(prepare({ id: 'other', name: 'The Mill', kind: 'item' }))
  expect(read(saved(gm)).adventure.own.things.map(({ name }) => name)).toEqual([
    'The mill',
    'Mr. Pike',
    'The Mill (2)',
  ])
})

test('taking an adventure back leaves only a thing that has gained creep, and it can be brought in again', () => {
  const gm = millbrook()
  const plan = bringIn(gm, writtenTown())
  const [fed] = unrevealed(gm)
  gm.play(place(gm, fed.id))
  for (const action of plan.takeBack(gm)) gm.play(action)
  expect([preparedScenes(gm.ledger), campaignText(gm.ledger)]).toEqual([[], ''])
  expect(unrevealed(gm).map(({ id }) => [id, trueCreep(gm, id)])).toEqual([[fed.id, 1]])
  expect(read(saved(gm)).adventure).toMatchObject({
    clues: [],
    handouts: [],
    own: { drafts: [], truths: [], rituals: [] },
  })
  bringIn(gm, writtenTown())
  expect(campaignText(gm.ledger)).toBe(writtenTown().campaign)
})

test('a name that leads nowhere refuses the whole adventure', () => {
  const { adventure } = read({ scenes: [{ name: 'Dusk', place: 'The quarry' }] })
  expect(planImport(millbrook(), adventure, townShare, newId)).toEqual({
    refused: 'unknownName',
    name: 'The quarry',
  })
})

test.each([
  ['nothing', ' \n', { refused: 'empty' }],
  ['a cut file', JSON.stringify(HEAD).slice(0, -9), { refused: 'notJson' }],
  ['other JSON', '[1]', { refused: 'notAdventure' }],
  ['a million lists', '['.repeat(1e6), { refused: 'tooLarge' }],
  ['a later version', { version: 2 }, { refused: 'newer' }],
  ['another game’s', { game: 'hmice' }, { refused: 'otherGame' }],
  [
    'a wrong value',
    { scenes: [{ name: 'A' }, { name: 'Dusk', session: 0 }] },
    { refused: 'badPart', where: 'scenes › 2 › session', name: 'Dusk' },
  ],
  [
    'a long text',
    { handouts: [{ name: 'Note', text: 'x'.repeat(8001) }] },
    { refused: 'longPart', where: 'handouts › 1 › text', name: 'Note' },
  ],
  ['too many clues', { clues: Array(5001).fill(0) }, { refused: 'longPart', where: 'clues', name: '' }],
  ['a missing picture', { map: 'one' }, { refused: 'badPicture', name: 'one' }],
  [
    'a picture that is none',
    { map: 'one', pictures: { one: 'AAAA' } },
    { refused: 'badPicture', name: 'one' },
  ],
])('%s is refused with its cause', (_, file, refusal) => {
  expect(read(file)).toEqual(refusal)
})
