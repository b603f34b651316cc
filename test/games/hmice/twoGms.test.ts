// What two of the GM's phones do apart.
import { beforeEach, expect, test } from 'vitest'
import { bestiary } from '#games/hmice/content/oneShot.ts'
import { bandsHere } from '#games/hmice/rules/bands.ts'
import { bringOn, hurtBand, nextBandId, raiseCover } from '#games/hmice/rules/foes.ts'
import { journal, replica, resetMice } from './replica.ts'

beforeEach(resetMice)

function arrival(phone, creature, count) {
  const card = bestiary().find(({ name }) => name === creature)
  return { band: nextBandId(phone.journal, card), card, count }
}
const bring = (phone, ...what) => phone.play(bringOn(arrival(phone, ...what)))
const here = () => bandsHere(journal).map(({ id, name, standing }) => [name, standing, replica.health(id)])

test('a scene’s creatures that both brought on come once, with the harm that either dealt', () => {
  const other = replica.apart()
  for (const phone of [replica, other]) bring(phone, 'Scorpions', 2)
  other.play(hurtBand(other, { band: bandsHere(other.journal)[0].id, points: 3 }))
  bring(other, 'Shrews', 1)
  replica.meet(other)
  expect(here()).toEqual([
    ['Scorpions', 2, [5, 8]],
    ['Shrews', 1, [4]],
  ])
})

test('more of the same can still be brought on, and a band that was undone comes back unhurt', () => {
  const first = bring(replica, 'Scorpions', 1)
  replica.play(hurtBand(replica, { band: bandsHere(journal)[0].id, points: 3 }))
  replica.undo(first)
  for (const count of [1, 2]) bring(replica, 'Scorpions', count)
  expect(here()).toEqual([
    ['Scorpions', 1, [8]],
    ['Scorpions', 2, [8, 8]],
  ])
})

test('a barricade that both added is one, of the usual strength', () => {
  const build = (phone) => phone.play(raiseCover(phone, arrival(phone, 'Barricades', 1)))
  build(replica)
  const other = replica.apart()
  for (const phone of [replica, other]) build(phone)
  replica.meet(other)
  expect(here()).toEqual([['Barricades', 2, [10, 10]]])
})
