import { beforeEach, expect, test, vi } from 'vitest'
import { startSession } from '#core/rules/calendar.ts'
import { setHouseRule } from '#core/rules/houseRules.ts'
import { game } from '#games/hmice/index.ts'
import { grant } from '#games/hmice/rules/building.ts'
import { capture, recover, wake } from '#games/hmice/rules/recovery.ts'
import { recapView } from '#games/hmice/views/recap.ts'
import { pagesOf } from '../../support/recaps.ts'
import { journal, replica, resetMice } from './replica.ts'

// The mice's names come from a module that also has hooks, which expect a browser.
vi.hoisted(() => {
  vi.stubGlobal('location', { hash: '' })
  vi.stubGlobal('addEventListener', () => undefined)
})

beforeEach(() => {
  resetMice()
  replica.play(startSession(journal))
})

const chronicle = () => pagesOf(replica, { recapView, game }).recap(2)

test('a mouse who was revived does not die with the next to fall', () => {
  replica.fell('quill', 30)
  replica.play(recover(journal, 'quill'))
  replica.fell('wren', 30)
  expect(chronicle()).toEqual([
    '# How Quill came back',
    'Quill bled that day. Here death took Quill. But Quill drew breath again. Wren bled that day. Here death took Wren.',
  ])
})

test('a revival that did not last makes no headline', () => {
  replica.fell('quill', 30)
  replica.play(recover(journal, 'quill'))
  replica.fell('quill', 30)
  expect(chronicle()).toEqual([
    '# The fall of Quill',
    'Quill bled that day. Here death took Quill. But Quill drew breath again. Quill bled that day. Here death took Quill.',
  ])
})

test('mice who are taken together share a sentence, and one who won free is not taken again', () => {
  for (const [who, on] of [
    ['wren', true],
    ['tuck', true],
    ['wren', false],
    ['quill', true],
  ])
    replica.play(capture(journal, { who, on }))
  expect(chronicle()[1]).toBe('The foe carried off Wren and Tuck. Wren won free. The foe carried off Quill.')
})

test('a mouse who wakes is not left senseless', () => {
  replica.fell('wren', 10)
  replica.play(wake(journal, 'wren'))
  expect(chronicle()[1]).toBe('Wren bled that day. Wren fell senseless. Wren came round.')
})

test('the margin keeps every grant, and a rule that is switched on again', () => {
  for (const on of [true, false, true]) replica.play(setHouseRule('olderPrice', on))
  for (const points of [1, 1]) replica.play(grant(journal, { to: ['wren'], pool: 'hero', points }))
  expect(
    chronicle()
      .at(-1)
      .match(/rule on|rule off|gained 1/g),
  ).toEqual(['rule on', 'rule off', 'rule on', 'gained 1', 'gained 1'])
})
