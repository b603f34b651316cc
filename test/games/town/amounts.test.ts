import { beforeEach, expect, test, vi } from 'vitest'
import { Journal } from '#core/journal/journal.ts'
import { correctFigure } from '#core/rules/corrections.ts'
import { game as mice } from '#games/hmice/index.ts'
import { passNight, rest } from '#games/hmice/rules/calendar.ts'
import { hurt, mend } from '#games/hmice/rules/injuries.ts'
import { game } from '#games/town/index.ts'
import { pay } from '#games/town/rules/awards.ts'
import { takeHarm } from '#games/town/rules/character.ts'
import { corruptionDue, sacrifice } from '#games/town/rules/corruption.ts'
import { spawn } from '#games/town/rules/creatures.ts'
import { give } from '#games/town/rules/creep.ts'
import { strike } from '#games/town/rules/fighting.ts'
import { goodScene, heal } from '#games/town/rules/ties.ts'
import { pagesOf } from '../../support/recaps.ts'
import { replica as mouseDesk, journal as mouseJournal, resetMice } from '../hmice/replica.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

// The mice's names come from a module that also has hooks, which expect a browser.
vi.hoisted(() => {
  vi.stubGlobal('location', { hash: '' })
  vi.stubGlobal('addEventListener', () => undefined)
})

beforeEach(() => {
  openMillbrook()
  resetMice()
})

const inTown = (id, phone = replica) => pagesOf(phone, { game }).says(id)
const inCamp = (id) => pagesOf(mouseDesk, { game: mice }).says(id)
const harm = (who, points) => replica.play(takeHarm(journal, { who, track: 'hp', points }))

test('a mouse who is 4 down heals by 4, from a 6 or from a friend', () => {
  for (const who of ['bramble', 'tuck']) mouseDesk.roll(hurt, who, { points: 4 })
  mouseDesk.roll(mend, 'tuck', { points: 6 })
  expect(inCamp(mouseDesk.last)).toBe('Tuck healed 4 HP.')
  mouseDesk.play(passNight(mouseJournal))
  mouseDesk.roll(rest, 'bramble', {}, 6)
  expect(inCamp(mouseDesk.last)).toBe('A night’s sleep healed Bramble by 4.')
})

test('a sacrifice at level 3 heals a friend who is 1 down by 1', () => {
  replica.play(pay(replica, { reason: 'other', xp: 4000 }, 'grantXp'))
  harm('ben', 1)
  harm('ann', 3)
  const { key } = corruptionDue(journal, 'ann')
  const id = replica.play(sacrifice(journal, { who: 'ann', key, heir: 'ben', track: 'hp' }))
  expect(inTown(id)).toBe('Ann left the story to heal Ben by 1 HP.')
})

test('harm stops at 0, and a blow that finds nothing left still hit', () => {
  expect(inTown(harm('ann', 5))).toBe('Ann took 3 damage.')
  for (const who of ['ann', 'ben']) replica.play(give(journal, { who, thing: 'mill' }))
  replica.play(
    spawn(replica, { id: 'dog', thing: 'mill', name: 'Rex', kind: 'hd', dice: 1, copies: 1 }, faces(3)),
  )
  expect(inTown(replica.play(strike(replica, { creature: 'dog', who: 'ann' }, faces(20, 4))))).toBe(
    'Rex hit Ann.',
  )
})

test('of two heals made apart, the second says what was left to heal', () => {
  harm('ben', 3)
  replica.play(goodScene(journal, { who: 'ben', thing: 'pike' }, faces(3)))
  const apart = replica.apart()
  const heals = [replica, apart].map((phone) =>
    phone.play(heal(phone.journal, { who: 'ben', thing: 'pike', track: 'hp', points: 2 })),
  )
  replica.meet(apart)
  expect(heals.map((id) => inTown(id))).toEqual([
    'Ben visited Mr. Pike and healed 2 HP.',
    'Ben visited Mr. Pike and healed 1 HP.',
  ])
})

test('an undo changes what later entries moved, and an undone entry reads alike on a phone that joins late', () => {
  const [first, second] = [harm('ann', 2), harm('ann', 5), harm('ann', 1)]
  expect(inTown(second)).toBe('Ann took 1 damage.')
  replica.undo(first)
  expect([inTown(first), inTown(second)]).toEqual(['Ann took 2 damage.', 'Ann took 3 damage.'])
  const late = { journal: new Journal() }
  for (const { text } of journal.entries.toReversed()) late.journal.add([text])
  expect(inTown(first, late)).toBe('Ann took 2 damage.')
})

test('a correction says where it left the number, once what came before it is undone', () => {
  const gift = replica.play(give(journal, { who: 'ann', thing: 'mill' }))
  const own = replica.play(correctFigure({ account: 'creep:ann', journal }, 5, 'A slip'))
  const secret = replica.play(
    correctFigure({ account: 'creep:mill', journal, ledger: replica.ledger }, 3, 'Why not'),
  )
  replica.play(give(journal, { who: 'ann', thing: 'mill' }))
  replica.undo(gift)
  expect([inTown(own), inTown(secret)]).toEqual([
    'Ann’s creep was corrected by +2, to 6.',
    'The mill’s creep was corrected by +2, to 2.',
  ])
})
