import { beforeEach, expect, test } from 'vitest'
import { changeNote } from '#core/rules/sealedNotes.ts'
import { adventureOf } from '#core/rules/story/carrying.ts'
import { changePrep } from '#core/rules/story/prep.ts'
import {
  disclosureOfScene,
  nextScene,
  preparedScene,
  retellScene,
  sceneNote,
  sceneNow,
} from '#core/rules/story/scenes.ts'
import { hmiceShare } from '#games/hmice/rules/adventure.ts'
import { grant, rebuild, revisionOf } from '#games/hmice/rules/building.ts'
import { startScene } from '#games/hmice/rules/calendar.ts'
import { bringOn, castToCome } from '#games/hmice/rules/foes.ts'
import { writtenLore } from '#games/hmice/rules/lore.ts'
import { strikeLore, writeLore } from '#games/hmice/rules/loreEditing.ts'
import { buildOf, unspentBy } from '#games/hmice/rules/mouse.ts'
import { disclosureOf, revealRite } from '#games/hmice/rules/revealing.ts'
import { creaturesIn } from '#games/hmice/rules/subjects.ts'
import { oneShotAsLore, revealScene, writePage, writeScene } from './prep.ts'
import { journal, replica, resetMice } from './replica.ts'

// The one-shot's scenes name their creatures with no id, as every scene of the first release does.
beforeEach(() => {
  resetMice()
  for (const lore of oneShotAsLore()) replica.play(writePage(replica, lore.name, lore))
})

const page = (id) => [...writtenLore(replica.ledger), ...writtenLore(journal)].find((each) => each.id === id)
const edit = (id, change) => replica.play(writeLore(replica, id, { ...page(id), ...change }))
const scene = (id) => preparedScene(replica.ledger, id)
const begin = (id) => replica.play(revealScene(replica, id))
const waiting = () => castToCome(replica).map(({ card, count }) => `${count} ${card.name}, ${card.hp} HP`)

test('a renamed creature stays in its scenes, even when another takes its old name', () => {
  edit('Scorpions', { name: 'Earwigs' })
  edit('Scorpions', { name: 'Centipedes' })
  replica.play(writeLore(replica, 'other', { ...page('Shrews'), name: 'Scorpions' }))
  begin('The pumpkin patch')
  expect(waiting()).toEqual(['2 Centipedes, 8 HP'])
  const saved = adventureOf(replica, hmiceShare, { name: 'Ours', untitled: '?' })
  expect(saved.scenes[1].cast).toEqual([{ name: 'Centipedes', count: 2 }])
})

test('a scene cast on one phone keeps a creature that another renames', () => {
  const apart = replica.apart()
  const cast = [{ id: 'Shrews', name: 'Shrews', count: 3 }]
  apart.play(writeScene('mill', { name: 'The mill', cast }))
  edit('Shrews', { name: 'Voles' })
  replica.meet(apart)
  begin('mill')
  expect(waiting()).toEqual(['3 Voles, 4 HP'])
})

test('a creature that is renamed after it came on is not offered again', () => {
  begin('The pumpkin patch')
  replica.play(bringOn({ band: 'two', ...castToCome(replica)[0] }))
  edit('Scorpions', { name: 'Earwigs' })
  expect(waiting()).toEqual([])
})

test('a creature that is struck out leaves its scenes, and returns with an undo', () => {
  const struck = replica.play(strikeLore(journal, page('Scorpions')))
  expect(creaturesIn(replica, scene('The pumpkin patch'))).toEqual([])
  replica.undo(struck)
  expect(creaturesIn(replica, scene('The pumpkin patch'))).toMatchObject([
    { id: 'Scorpions', name: 'Scorpions', count: 2 },
  ])
})

test('after scenes of the GM’s own, the story resumes where it left off', () => {
  begin('The road from Oakendale')
  begin('Carving')
  for (const name of ['The ford', 'The far bank']) {
    replica.play(writeScene(name, { name }))
    begin(name)
    expect(nextScene(replica).name).toBe('A runner in the night')
  }
  replica.play(startScene({ journal }, { name: 'Made up' }))
  expect(nextScene(replica).name).toBe('A runner in the night')
})

test('going back to a skipped scene does not offer a played one again', () => {
  for (const id of ['The road from Oakendale', 'Carving', 'The pumpkin patch']) begin(id)
  expect(nextScene(replica).name).toBe('A runner in the night')
})

test('an edited rite is marked until the players are given its new words', () => {
  replica.play(writeLore(replica, 'pact', { kind: 'rite', name: 'The pact', text: 'Three lives.' }))
  replica.play(revealRite(replica, 'pact'))
  edit('pact', { notes: 'Or four' })
  expect([disclosureOf(replica, page('pact')), revealRite(replica, 'pact').refused]).toEqual([
    'shown',
    'alreadyDone',
  ])
  edit('pact', { text: 'Nine lives.' })
  expect([disclosureOf(replica, page('pact')), writtenLore(journal)[0].text]).toEqual([
    'edited',
    'Three lives.',
  ])
  replica.play(revealRite(replica, 'pact'))
  expect([disclosureOf(replica, page('pact')), writtenLore(journal)[0].text]).toEqual([
    'shown',
    'Nine lives.',
  ])
})

test('an edited scene is marked too, and its new words begin no new scene', () => {
  begin('Carving')
  for (const [field, to] of Object.entries({ name: 'Whittling', text: 'Chips fly.' }))
    replica.play(changePrep(...changeNote(replica.ledger, sceneNote(replica.ledger, 'Carving', field), to)))
  expect([disclosureOfScene(replica, scene('Carving')), sceneNow(journal).name]).toEqual([
    'edited',
    'Carving',
  ])
  replica.play(retellScene(replica, scene('Carving')))
  expect(disclosureOfScene(replica, scene('Carving'))).toBe('shown')
  expect(sceneNow(journal)).toMatchObject({ scene: 1, name: 'Whittling', text: 'Chips fly.' })
})

const change = (who, changed) =>
  rebuild(journal, { who, from: revisionOf(journal, who), build: { ...buildOf(journal, who), ...changed } })
const learning = (id) => ({ gifts: [...buildOf(journal, 'cinder').gifts, { id, price: 1 }] })
const EMBER = { kind: 'sorcery', name: 'Ember', art: 'spark', high: true, effort: 'normal' }

function cinderLearnsEmber() {
  replica.play(grant(journal, { to: ['cinder'], pool: 'powerPoints', points: 2 }))
  const wrote = replica.play(writeLore(replica, 'ember', EMBER))
  replica.play(change('cinder', learning('ember')))
  return wrote
}

test('a mouse whose sorcery changes Art can still change their sheet, but cannot learn another without that Art', () => {
  cinderLearnsEmber()
  edit('ember', { art: 'tug' })
  replica.play(change('cinder', { armour: 1 }))
  expect(buildOf(journal, 'cinder').armour).toBe(1)
  expect(change('cinder', learning('levitation')).refused).toBe('needsArt')
})

test('a sorcery that is unwritten gives its points back', () => {
  const wrote = cinderLearnsEmber()
  const before = unspentBy(journal, 'cinder')
  replica.undo(wrote)
  expect(buildOf(journal, 'cinder').gifts.map(({ id }) => id)).toEqual(['lightning'])
  expect(unspentBy(journal, 'cinder') - before).toBe(1)
})
