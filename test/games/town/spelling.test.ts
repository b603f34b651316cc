import { expect, test } from 'vitest'
import { matches, sameName } from '#core/rules/input.ts'
import { repeatsIn } from '#games/town/lists/listedPrep.ts'
import { findDuplicate } from '#games/town/rules/merging.ts'
import { nameThing } from '#games/town/rules/things.ts'
import { millbrook } from './replica.ts'

function verdicts(one, other) {
  const gm = millbrook()
  gm.play(nameThing({ id: 'one', name: one, kind: 'person' }))
  const repeat = repeatsIn(gm, [{ name: other, kind: 'person', note: '' }]).length === 1
  gm.play(nameThing({ id: 'other', name: other, kind: 'person' }))
  return {
    same: sameName(one, other),
    repeat,
    found: matches(one, other),
    offered: Boolean(findDuplicate(gm)),
  }
}

test.each([
  ['O’Reed', "O'Reed"],
  ['O´Reed', 'oʼreed'],
  ['Sœur Anne', 'soeur anne'],
  ['Æthel', 'Aethel'],
  ['Weiß', 'WEISS'],
  ['The ﬁeld', 'the field'],
  ['Mary–Lou', 'Mary-Lou'],
  ['Ned “Bones”', 'Ned « Bones »'],
  ['Ａｄａ', 'Ada'],
  ['ｶｷﾞ', 'カギ'],
  ['Zoe\u0301', 'Zoé'],
  ['İpek', 'ipek'],
  ['Ada\u00a0Fin\u00adch\u200e', 'Ada Finch'],
])('%s and %s are one name, however it is looked for', (one, other) => {
  const all = { same: true, repeat: true, found: true, offered: true }
  expect([verdicts(one, other), verdicts(other, one)]).toEqual([all, all])
})

test.each([
  ['Peña', 'Pena'],
  ['Søren', 'Soren'],
  ['Mary-Lou', 'Mary Lou'],
  ['שָׁלוֹם', 'שלום'],
  ['أحمد', 'احمد'],
])('%s is found as %s and a merge is offered, but neither is turned away', (one, other) => {
  expect(verdicts(one, other)).toEqual({ same: false, repeat: false, found: true, offered: true })
})

test.each([
  ['カキ', 'カギ'],
  ['राम', 'रम'],
  ['🐀', '🐁'],
])('%s and %s are two names', (one, other) => {
  expect(verdicts(one, other)).toEqual({ same: false, repeat: false, found: false, offered: false })
})

test('a merge is offered across an article in any of the app’s languages', () => {
  expect([verdicts('L’église', 'Eglise').offered, verdicts('El pozo', 'pozo').offered]).toEqual([true, true])
})
