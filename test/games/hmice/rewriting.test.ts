import { beforeEach, expect, test } from 'vitest'
import { writtenLore } from '#games/hmice/rules/lore.ts'
import { writeLore } from '#games/hmice/rules/loreEditing.ts'
import { rebased } from '#games/hmice/ui/lore/draft.ts'
import { replica, resetMice } from './replica.ts'

beforeEach(resetMice)

const FORD = { kind: 'rite', name: 'The ford', text: 'Rain.', notes: 'An owl.' }
const save = (replica, change) => replica.play(writeLore(replica, 'ford', { ...FORD, ...change }))
const ford = (replica) => writtenLore(replica.ledger).find(({ id }) => id === 'ford')

test('a rite of 4,000 characters, saved after every 40, is stored about once', () => {
  const sentence = 'The river is higher than the mice think.'
  for (let saves = 1; saves <= 100; saves++) save(replica, { notes: sentence.repeat(saves) })
  expect(ford(replica).notes).toBe(sentence.repeat(100))
  expect(replica.ledger.entries.map(({ text }) => text).join('').length).toBeLessThan(35_000)
})

test('two GM phones that are apart add to one rite, and both are kept', () => {
  save(replica)
  const other = replica.apart()
  save(replica, { text: 'Cold. Rain.', name: 'The flooded ford' })
  save(other, { text: 'Rain. Mud.', notes: 'An old owl.' })
  expect(ford(replica.meet(other))).toMatchObject({
    name: 'The flooded ford',
    text: 'Cold. Rain. Mud.',
    notes: 'An old owl.',
  })
})

test('undoing a change to a rite gives back its words', () => {
  save(replica)
  replica.undo(save(replica, { text: 'Snow.' }))
  expect(ford(replica).text).toBe('Rain.')
})

test('a draft of lore that was saved elsewhere meanwhile adds to that, and does not replace it', () => {
  const draft = { from: FORD, to: { ...FORD, text: 'Cold. Rain.' } }
  expect(rebased(draft, { ...FORD, name: 'The weir', text: 'Rain. Mud.' })).toEqual({
    ...FORD,
    name: 'The weir',
    text: 'Cold. Rain. Mud.',
  })
})
