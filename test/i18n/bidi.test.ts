import { afterEach, expect, test } from 'vitest'
import { matches } from '#core/rules/input.ts'
import { t as hmice } from '#games/hmice/messages.ts'
import { several } from '#games/hmice/ui/names.ts'
import { t } from '#games/town/messages.ts'
import { importList } from '#games/town/rules/lists.ts'
import { ledgerFile } from '#games/town/ui/gm/ledgerFile.ts'
import { isolate } from '#i18n/bidi.ts'
import { millbrook } from '../games/town/replica.ts'
import { speak } from '../support/messages.ts'

/** With Unicode's isolates made visible. */
const shown = (words) => words.replaceAll('\u2068', '<').replaceAll('\u2069', '>')

afterEach(() => speak('en'))

test('each right-to-left name in a sentence is kept apart from what follows it, in any language', () => {
  const told = () => shown(t('event-unsettle', { points: 2, to: ['שרה', 'عمر', 'Ann'] }))
  expect(told()).toBe('The GM gave 2 creep to <שרה>, <عمر>, and Ann.')
  speak('fr')
  expect(told()).toContain('<שרה>')
})

test('a name is isolated however a message is given it, and only once', () => {
  const has = (name, what) => hmice('account-of', { name, what })
  expect(
    [
      has('שרה', 3),
      has(has('שרה', 3), 4),
      hmice('gm-due-dying', { names: ['שרה', 'Ann'] }),
      several('עכבר', 2),
    ].map(shown),
  ).toEqual(['<שרה>: 3', '<שרה>: 3: 4', 'Dying: <שרה> and Ann', '<עכבר> ×2'])
})

test('other text gets no marks, nor does an exported name, and a search sees through them', async () => {
  expect(t('event-unsettle', { points: 2, to: ['Ann'] })).toBe('The GM gave 2 creep to Ann.')
  expect(isolate('Zoé 灯')).toBe('Zoé 灯')
  const gm = millbrook()
  for (const result of importList([{ id: 'sara', name: 'שרה', kind: 'person', note: '' }], true))
    gm.play(result)
  expect(await ledgerFile(gm, 'Millbrook').text()).toContain('\r\nשרה,Person,yes')
  expect(matches(`${isolate('שרה')} took 3`, 'שרה took')).toBe(true)
})
