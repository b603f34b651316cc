import { beforeEach, expect, test } from 'vitest'
import { bestiary } from '#games/hmice/content/oneShot.ts'
import { rebuild } from '#games/hmice/rules/building.ts'
import { answerCall, callCheck } from '#games/hmice/rules/checks.ts'
import { attack } from '#games/hmice/rules/contests.ts'
import { bringOn } from '#games/hmice/rules/foes.ts'
import { buildOf } from '#games/hmice/rules/mouse.ts'
import { chain, journal, replica, resetMice } from './replica.ts'

beforeEach(resetMice)

test.each([
  ['Rat', 'Pirate scorpions', 0],
  ['Pirate scorpions', 'Rat', 0],
  ['Ant', 'Giant toad', 0],
  ['Shrew', 'Shrewd foxes', 0],
  ['Bat', 'Mr Bates', 0],
  ['Chat', 'Gardes du château', 0],
  ['Rata', 'Piratas', 0],
  ['The owl', 'The stoat', 0],
  ['Barn owl', 'Barn cats', 0],
  ['Rat', 'Giant rats', 1],
  ['The rats', 'Rat king', 1],
  ['Giant rats', 'Rat', 1],
  ['Owl', 'The owl’s brood', 1],
  ['Fox', 'Foxes', 1],
  ['Fly', 'Horse flies', 1],
  ['Wolves', 'Wolf', 1],
  ['Mouse', 'Bandit mice', 1],
  ['Goose', 'Geese', 1],
  ['Corbeau', 'Les corbeaux', 1],
  ['Chacal', 'Chacals', 1],
  ['Cheval', 'Chevaux', 1],
  ['Araignee', 'L’araignée-loup', 1],
  ['Ratón', 'Ratones de campo', 1],
  ['Lombriz', 'Lombrices', 1],
  ['Shrew', 'Musaraignes du culte', 1],
  ['Escorpión', 'Pirate scorpions', 1],
  ['Serpent', 'The snake god', 1],
  ['🦉', '🦉', 1],
])('a familiarity with “%s” adds, against “%s”, %i', (known, name, bonus) => {
  const familiarities = [{ name: known, kind: 'creature', rank: 1 }]
  replica.play(
    rebuild(journal, { who: 'bramble', from: 0, build: { ...buildOf(journal, 'bramble'), familiarities } }),
  )
  replica.play(bringOn({ band: 'foes', count: 1, card: { ...bestiary()[0], name } }))
  expect(replica.roll(attack, 'bramble', { target: 'foes', weapon: '' }, 1, 1).total).toBe(7 + bonus)
})

test.each([
  ['The shrews', 4],
  ['Musarañas', 4],
  ['Shrew cultists', 'notFamiliar'],
])('Bramble, who knows “Shrew”, answers a check that needs “%s” with %s', (needs, expected) => {
  replica.play(callCheck(journal, { id: chain(), to: ['bramble'], stat: 'cleverness', against: 9, needs }))
  const answer = replica.roll(answerCall, 'bramble', {}, 1, 1)
  expect(answer.total ?? answer).toBe(expected)
})
