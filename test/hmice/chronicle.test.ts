import { beforeEach, expect, test, vi } from 'vitest'
import { startSession } from '../../src/games/hmice/rules/calendar.ts'
import { cast } from '../../src/games/hmice/rules/casting.ts'
import { check } from '../../src/games/hmice/rules/checks.ts'
import { attack, dealDamage } from '../../src/games/hmice/rules/contests.ts'
import { setHouseNumber } from '../../src/games/hmice/rules/houseNumbers.ts'
import { choose } from '../../src/games/hmice/rules/outcomes.ts'
import { revealScene, startScene } from '../../src/games/hmice/rules/scenes.ts'
import { passTurn } from '../../src/games/hmice/rules/turns.ts'
import { unsealLore } from '../../src/games/hmice/rules/unsealing.ts'
import { writeLore } from '../../src/games/hmice/rules/writing.ts'
import { narrator } from '../../src/games/hmice/screens/play/telling.ts'
import { surveyor } from '../../src/games/hmice/views/playtest/index.ts'
import { chronicler } from '../../src/games/hmice/views/recap/index.ts'
import { endSession } from '../../src/rules/calendar.ts'
import { pagesOf } from '../support/recaps.ts'
import { camp, pitchCamp, tale } from './desk.ts'

// The mice's names come from a module that also has hooks, which expect a browser.
vi.hoisted(() => {
  vi.stubGlobal('location', { hash: '' })
  vi.stubGlobal('addEventListener', () => undefined)
})

beforeEach(pitchCamp)

const pages = () => pagesOf(camp, { chronicler, surveyor, narrator })

function anEvening() {
  camp.play(startSession(tale))
  camp.play(setHouseNumber('baseHp', 12))
  camp.play(startScene(tale, { name: 'The hedge', text: 'It is dark.' }))
  camp.roll(check, 'wren', { stat: 'agility', skill: 'stealth', against: 13 }, 6, 6) // 17: a success
  camp.roll(choose, 'wren', { choice: 'hero' }) // raised to overwhelming
  camp.roll(check, 'tuck', { stat: 'agility' }, 1, 1)
  camp.bring('shrews', 2)
  camp.play(passTurn(tale, 'mice'))
  camp.roll(attack, 'bramble', { target: 'shrews', weapon: 'Needle sword' }, 1, 1) // 10
  camp.answer(3, 3) // 8
  camp.roll(dealDamage, 'bramble', {}, 4)
  camp.answer()
  camp.play(passTurn(tale, 'foes'))
  camp.fell('quill', 15, 1) // −4 HP: dying
  camp.play(passTurn(tale, 'mice'))
  camp.play(passTurn(tale, 'none'))
  camp.roll(cast, 'sorrel', { what: 'revival', target: 'quill' }, 3, 3) // 12 against 11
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
  camp.play(writeLore(camp, 'road', { kind: 'scene', name: 'The road', notes: 'Played' }))
  camp.play(
    writeLore(camp, 'barn', { kind: 'scene', name: 'The barn', text: 'Rafters.', notes: 'A trap', cast }),
  )
  camp.play(writeLore(camp, 'pact', { kind: 'rite', name: 'The pact', text: 'Three lives.' }))
  camp.play(revealScene(camp, 'road'))
  expect(unsealLore(camp, ['notes'])).toEqual([{ refused: 'nothingDue' }])

  for (const page of unsealLore(camp, ['scene'])) camp.play(page)
  const barn = ['# What the mice never knew', '## Scenes never played', '### The barn', 'Rafters.']
  expect(pages().finale()).toEqual(barn)
  expect(tale.lines.map(({ text }) => text).join()).not.toMatch(/trap|The owl|pact|Played/)

  for (const page of unsealLore(camp, ['scene', 'rite', 'notes'])) camp.play(page)
  expect(pages().finale()).toEqual([
    ...barn,
    '> A trap (The GM’s notes)',
    '## Rites',
    '### The pact',
    'Three lives.',
  ])
  expect(pages().recap(1).join()).not.toMatch(/barn/)
})

test('a creature’s text is a note, and its news offers the last pages', () => {
  const stats = { agility: 0, brawn: 0, cleverness: 0, perception: 0, magic: 0 }
  camp.play(writeLore(camp, 'owl', { kind: 'creature', name: 'Musarañas', text: 'Fears fire', stats, hp: 5 }))
  for (const page of unsealLore(camp, ['creature'])) camp.play(page)
  expect(tale.lines.map(({ text }) => text).join()).not.toMatch(/Fears fire/)
  expect(pages().finale()).toContain('### Shrews')
  expect(pages().news()).toEqual([
    'The GM revealed this from the ledger: Shrews',
    '#/t/ours/story/recap/finale',
  ])

  for (const page of unsealLore(camp, ['creature', 'notes'])) camp.play(page)
  expect(pages().finale().at(-1)).toBe('> Fears fire (The GM’s notes)')
})

test('the end of a session offers its recap', () => {
  camp.play(startSession(tale))
  camp.play(endSession(tale))
  expect(pages().news()[1]).toBe('#/t/ours/story/recap/2')
})

test('cover is no friend, and a foe’s article runs on', () => {
  camp.play(startSession(tale))
  for (const band of ['barricades', 'workers', 'the snake god']) camp.bring(band, 1)
  expect(pages().recap(2)[1]).toBe('The company could count on Workers. Then came the snake god.')
})
