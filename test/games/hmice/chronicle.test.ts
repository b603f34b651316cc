import { beforeEach, expect, test, vi } from 'vitest'
import { endSession, startSession } from '#core/rules/calendar.ts'
import { game } from '#games/hmice/index.ts'
import { startScene } from '#games/hmice/rules/calendar.ts'
import { cast } from '#games/hmice/rules/casting.ts'
import { check } from '#games/hmice/rules/checks.ts'
import { attack, dealDamage } from '#games/hmice/rules/contests.ts'
import { HOUSE_NUMBERS } from '#games/hmice/rules/houseRules.ts'
import { writeLore } from '#games/hmice/rules/loreEditing.ts'
import { choose } from '#games/hmice/rules/outcomes.ts'
import { unsealLore } from '#games/hmice/rules/revealing.ts'
import { passTurn } from '#games/hmice/rules/turns.ts'
import { recapView } from '#games/hmice/views/recap.ts'
import { statsView } from '#games/hmice/views/stats.ts'
import { pagesOf } from '../../support/recaps.ts'
import { previewOf } from '../../support/unsealing.ts'
import { revealScene, writeScene } from './prep.ts'
import { journal, replica, resetMice } from './replica.ts'

// The mice's names come from a module that also has hooks, which expect a browser.
vi.hoisted(() => {
  vi.stubGlobal('location', { hash: '' })
  vi.stubGlobal('addEventListener', () => undefined)
})

beforeEach(resetMice)

const pages = () => pagesOf(replica, { recapView, statsView, game })

function anEvening() {
  replica.play(startSession(journal))
  replica.play(HOUSE_NUMBERS.baseHp.set(12))
  replica.play(startScene({ journal }, { name: 'The hedge', text: 'It is dark.' }))
  replica.roll(check, 'wren', { stat: 'agility', skill: 'stealth', against: 13 }, 6, 6) // 17: a success
  replica.roll(choose, 'wren', { choice: 'hero' }) // raised to overwhelming
  replica.roll(check, 'tuck', { stat: 'agility' }, 1, 1)
  replica.bring('shrews', 2)
  replica.play(passTurn(journal, 'mice'))
  replica.roll(attack, 'bramble', { target: 'shrews', weapon: 'Needle sword' }, 1, 1) // 10
  replica.answer(3, 3) // 8
  replica.roll(dealDamage, 'bramble', {}, 4)
  replica.answer()
  replica.play(passTurn(journal, 'foes'))
  replica.fell('quill', 15, 1) // −4 HP: dying
  replica.play(passTurn(journal, 'mice'))
  replica.play(passTurn(journal, 'none'))
  replica.roll(cast, 'sorrel', { what: 'revival', target: 'quill' }, 3, 3) // 12 against 11
}

test('a session becomes a chapter for each scene, and a paragraph for each fight', () => {
  anEvening()
  expect(pages().recap(2)).toEqual([
    '# How Quill came back',
    '### The hedge',
    'It is dark.',
    'Wren did a feat of Stealth that is sung of still. Luck turned against Tuck. Then came Shrews.',
    'It came to blows. Bramble struck at Shrews, and brought down 1. Quill bled that day. Quill lay at death’s door. After 2 rounds, it was over.',
    'Sorrel called on Revival. But Quill drew breath again.',
    '## In the margin',
    'House rule: HP for a new mouse, before Brawn, 12.',
  ])
})

test('the report counts result bands against their odds, and what the evening cost', () => {
  anEvening()
  const { total, remarks, houseRules, sealed } = pages().report()
  expect(total).toMatchObject({
    rolls: 4,
    success: 3,
    'success!': 2,
    'failure!': 1,
    hero: 1,
    fatigue: 2,
    injuries: 1,
    harm: 15,
    'fate:dying': 1,
    'spell:revival': 1,
    hits: 1,
    fights: 1,
    'rule:twelve': 1,
  })
  // Wren fails on 7 or less (21 ways), Tuck in armour on 8 or less (26), and Sorrel on 4 or less (6).
  expect(total['failure?'] * 36).toBeCloseTo(53)
  expect(remarks).toEqual(['Rounds to a fight, on average: 2.'])
  expect(houseRules).toEqual([[2, 'House rule: HP for a new mouse, before Brawn, 12.']])
  expect(sealed()).toMatchObject({ foeRolls: 1, harm: 4 })
})

test('the GM unseals only the kinds chosen, and notes only if they are chosen too', () => {
  const cast = [{ name: 'The owl', count: 1 }]
  replica.play(writeScene('road', { name: 'The road', notes: 'Played' }))
  replica.play(writeScene('barn', { name: 'The barn', text: 'Rafters.', notes: 'A trap', cast }))
  replica.play(writeLore(replica, 'pact', { kind: 'rite', name: 'The pact', text: 'Three lives.' }))
  replica.play(revealScene(replica, 'road'))
  expect(unsealLore(replica, ['creature'])).toEqual([])

  for (const page of unsealLore(replica, ['scene'])) replica.play(page)
  const barn = ['# What the mice never knew', '## Scenes never played', '### The barn', 'Rafters.']
  expect(pages().finale()).toEqual(barn)
  expect(journal.entries.map(({ text }) => text).join()).not.toMatch(/trap|The owl|pact|Played/)

  for (const page of unsealLore(replica, ['scene', 'rite', 'notes'])) replica.play(page)
  expect(pages().finale()).toEqual([
    '# What the mice never knew',
    '## Behind the scenes they played',
    '### The road',
    '> Played (The GM’s notes)',
    ...barn.slice(1),
    '> A trap (The GM’s notes)',
    '## Rites',
    '### The pact',
    'Three lives.',
  ])
  expect(pages().recap(1).join()).not.toMatch(/barn/)
})

test('a creature’s text is a note, and its news offers the last pages', () => {
  const stats = { agility: 0, brawn: 0, cleverness: 0, perception: 0, magic: 0 }
  replica.play(
    writeLore(replica, 'owl', { kind: 'creature', name: 'Musarañas', text: 'Fears fire', stats, hp: 5 }),
  )
  for (const page of unsealLore(replica, ['creature'])) replica.play(page)
  expect(journal.entries.map(({ text }) => text).join()).not.toMatch(/Fears fire/)
  expect(pages().finale()).toContain('### Shrews')
  expect(pages().news()).toEqual([
    'The GM revealed this from the ledger: Shrews',
    '#/t/ours/story/recap/finale',
  ])

  for (const page of unsealLore(replica, ['creature', 'notes'])) replica.play(page)
  expect(pages().finale().at(-1)).toBe('> Fears fire (The GM’s notes)')
})

test('all of the ledger has each scene’s cast, and every number of a creature, even one since struck out', () => {
  const stats = { agility: 3, brawn: 4, cleverness: 1, perception: 2, magic: -1 }
  replica.play(writeLore(replica, 'owl', { kind: 'creature', name: 'The owl', stats, hp: 20, armour: 1 }))
  replica.play(writeScene('barn', { name: 'The barn', cast: [{ name: 'The owl', count: 2 }] }))
  replica.bring('shrews', 3)
  const sealed = unsealLore(replica, ['scene', 'creature', 'rite', 'notes'])
  const preview = previewOf(replica, recapView, sealed)
  expect(preview.slice(1, 11)).toEqual([
    '## Scenes never played',
    '### The barn',
    'The owl ×2',
    '## Creatures',
    '### The owl',
    'Foe · 20 HP, armour 1',
    'Melee · Agility +3 · Brawn +4 · Cleverness +1 · Perception +2 · Magic −1',
    '### Shrews',
    'Foe · 4 HP, venom',
    'Melee · Agility +2 · Brawn +0 · Cleverness +0 · Perception +1 · Magic −1',
  ])
  for (const page of sealed) replica.play(page)
  expect(pages().finale()).toEqual(preview)
})

test('the end of a session offers its recap', () => {
  replica.play(startSession(journal))
  replica.play(endSession(journal))
  expect(pages().news()[1]).toBe('#/t/ours/story/recap/2')
})

test('cover is no friend, and a foe’s article runs on', () => {
  replica.play(startSession(journal))
  for (const band of ['barricades', 'workers', 'the snake god']) replica.bring(band, 1)
  expect(pages().recap(2)[1]).toBe('The company could count on Workers. Then came the snake god.')
})
