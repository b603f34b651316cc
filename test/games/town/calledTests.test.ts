import { beforeEach, expect, test } from 'vitest'
import { rollFreely } from '#core/rules/freeDice.ts'
import { planUndo } from '#core/rules/undoPlan.ts'
import { morning } from '#games/town/rules/calendar.ts'
import { callTest, endCalls, openCalls, takeTest } from '#games/town/rules/calledTests.ts'
import { dueFor } from '#games/town/rules/dues.ts'
import { UNDO_RULES } from '#games/town/rules/undoing.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const call = (id, track, ...to) => replica.play(callTest(journal, { id, to, track }))
const roll = (who, track, face, on = replica) => on.play(takeTest(on.journal, { who, track }, faces(face)))
const answers = () =>
  openCalls(journal).map(({ id, answers }) => [
    id,
    ...Array.from(answers, ([who, answer]) => [who, answer?.total, answer?.passed]),
  ])

test('a called test is due to each who was named, and the answers stand side by side', () => {
  call('run', 'hp', 'ann', 'ben')
  roll('ann', 'hp', 14)
  expect([dueFor(journal, 'ann'), dueFor(journal, 'ben')?.kind]).toEqual([undefined, 'test'])
  roll('ben', 'sp', 20)
  expect(answers()).toEqual([['run', ['ann', 10, false], ['ben', undefined, undefined]]])
  roll('ben', 'hp', 11)
  roll('ann', 'hp', 20)
  expect(answers()).toEqual([['run', ['ann', 10, false], ['ben', 11, true]]])
})

test('a call that two phones answer while apart is answered once', () => {
  call('run', 'hp', 'ben')
  const other = replica.apart()
  roll('ben', 'hp', 3)
  roll('ben', 'hp', 19, other)
  replica.meet(other)
  expect(answers()).toEqual([['run', ['ben', 3, false]]])
})

test('a new call puts away one that was answered, and not one that waits', () => {
  call('climb', 'hp', 'ann')
  call('lie', 'sp', 'ben')
  roll('ann', 'hp', 15)
  expect(answers().map(([id]) => id)).toEqual(['climb', 'lie'])
  call('again', 'sp', 'ben')
  expect(answers().map(([id]) => id)).toEqual(['again'])
})

test.for([endCalls, morning])('a call lapses when the GM closes it or the day ends', (rule) => {
  call('run', 'hp', 'ann')
  replica.play(rule(journal))
  expect([dueFor(journal, 'ann'), answers()]).toEqual([undefined, []])
})

test('undoing a call takes its answers with it', () => {
  const called = call('run', 'hp', 'ann')
  const answered = roll('ann', 'hp', 14)
  const plan = planUndo(called, journal, replica.ledger, { ...UNDO_RULES, states: () => [] })
  expect(plan.goesWith.map(({ id }) => id)).toEqual([answered])
})

test('a call needs someone who is at the table', () => {
  expect(callTest(journal, { id: 'x', to: [], track: 'hp' })).toEqual({ refused: 'nobodyPresent' })
  expect(callTest(journal, { id: 'x', to: ['cy'], track: 'hp' })).toEqual({ refused: 'noSuchCharacter' })
})

test('free dice are rolled smallest first and added up, and the GM’s secret ones stay in the ledger', () => {
  expect(rollFreely(journal, { who: 'ann', handful: [100, 6, 6] }, faces(2, 5, 73))).toEqual({
    open: { event: { kind: 'freeRoll', who: 'ann', notation: '2d6 + 1d100', dice: [2, 5, 73], total: 80 } },
  })
  expect(Object.keys(rollFreely(journal, { handful: [3], secretly: true }, faces(3)))).toEqual(['sealed'])
  for (const handful of [[], [7], Array(21).fill(6)])
    expect(rollFreely(journal, { handful }, faces())).toEqual({ refused: 'badAmount' })
})
