import { beforeEach, expect, test } from 'vitest'
import { endSession } from '#core/rules/calendar.ts'
import { changeNote } from '#core/rules/sealedNotes.ts'
import { clueFact, giveClue } from '#core/rules/story/clues.ts'
import { changePrep } from '#core/rules/story/prep.ts'
import { pay } from '#games/town/rules/awards.ts'
import { startSession } from '#games/town/rules/calendar.ts'
import {
  addTruth,
  cluesTo,
  tellTruth,
  toldTruths,
  truthDue,
  truthFact,
  truthNote,
  truths,
} from '#games/town/rules/depth.ts'
import { dueForGm, waveOff } from '#games/town/rules/gmDues.ts'
import { recapView } from '#games/town/views/recap.ts'
import { journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const TRUTHS = ['The mill never closed.', 'It grinds years.', 'Yours are next.'].map((text, nth) => ({
  level: nth + 1,
  text,
}))
const writeAll = () => replica.play(changePrep(...TRUTHS.map(truthFact)))
const earn = (xp) => replica.play(pay(replica, { reason: 'other', xp }, 'grantXp'))
const offered = () => truthDue(replica)?.truth.level

test('a GM with no truths, or only a blank one, gets no card', () => {
  replica.play(addTruth(replica.ledger))
  earn(4000)
  expect([truths(replica.ledger), dueForGm(replica)]).toEqual([[], undefined])
})

test('a truth reads as it was last typed, and a page begun on another device does not blank it', () => {
  const other = replica.apart()
  writeAll()
  replica.play(
    changePrep(
      ...changeNote(replica.ledger, truthNote(replica.ledger, 1), 'The mill never closed at night.'),
    ),
  )
  for (let nth = 0; nth < 4; nth++) other.play(addTruth(other.ledger))
  replica.meet(other)
  expect(truths(replica.ledger).map(({ text }) => text)).toEqual([
    'The mill never closed at night.',
    'It grinds years.',
    'Yours are next.',
  ])
})

test('the first truth waits for two of its clues', () => {
  writeAll()
  const clues = [1, 2, 1, 1].map((leadsTo, order) => ({
    id: `clue${order}`,
    of: 'mill',
    text: 'Flour',
    order,
    leadsTo,
  }))
  replica.play(changePrep(...clues.map(clueFact)))
  for (const clue of clues.slice(0, 2)) replica.play(giveClue(journal, clue))
  expect([cluesTo(replica, 1), offered()]).toEqual([{ found: 1, all: 3 }, undefined])
  replica.play(giveClue(journal, clues[2]))
  expect(offered()).toBe(1)
})

test('or for the end of the first session, and one that is put off comes back in the next', () => {
  writeAll()
  replica.play(endSession(journal))
  expect(dueForGm(replica)).toMatchObject({ kind: 'truth', truth: TRUTHS[0] })
  replica.play(waveOff(dueForGm(replica).key))
  expect(dueForGm(replica).kind).toBe('nextSession')
  replica.play(startSession(journal))
  expect(offered()).toBe(1)
})

test('each level unlocks its truth, any can be told early, and telling can be undone', () => {
  writeAll()
  const early = replica.play(tellTruth(journal, TRUTHS[2]))
  earn(2000)
  expect(offered()).toBe(1)
  replica.play(tellTruth(journal, TRUTHS[0]))
  expect([offered(), toldTruths(journal)]).toEqual([2, [TRUTHS[0], TRUTHS[2]]])
  expect(tellTruth(journal, TRUTHS[0])).toEqual({ refused: 'alreadyDone' })
  replica.undo(early)
  replica.play(tellTruth(journal, TRUTHS[1]))
  expect([offered(), toldTruths(journal)]).toEqual([undefined, TRUTHS.slice(0, 2)])
})

test('the finale unseals the untold truths only if the GM chooses them', () => {
  expect(recapView.choices(replica)).toEqual({})
  writeAll()
  expect(Object.keys(recapView.choices(replica))).toEqual(['ledger', 'truths'])
  expect(JSON.stringify(recapView.unseal(replica, ['ledger']))).not.toContain('grinds')
  for (const page of recapView.unseal(replica, ['truths'])) replica.play(page)
  expect([toldTruths(journal), recapView.isUnsealed(journal)]).toEqual([TRUTHS, true])
})
