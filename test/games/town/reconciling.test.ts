import { expect, test } from 'vitest'
import { Journal } from '#core/journal/journal.ts'
import { HARM } from '#games/town/rules/accounts.ts'
import { awardFor } from '#games/town/rules/awards.ts'
import { give } from '#games/town/rules/creep.ts'
import { dueForGm } from '#games/town/rules/gmDues.ts'
import { trueCreep } from '#games/town/rules/ledger.ts'
import { reconcile } from '#games/town/rules/reconciling.ts'
import { place, poolLeft, spend } from '#games/town/rules/spending.ts'
import { replica as gm, openMillbrook } from './replica.ts'

test('a new GM says what each thing holds, once, and neither spent creep nor old XP returns', () => {
  openMillbrook()
  for (let n = 0; n < 3; n++) gm.play(give(gm.journal, { who: 'ann', thing: 'mill' }))
  gm.play(spend(gm, { thing: 'mill', points: 2 }))
  gm.play(place(gm, 'pike'))
  gm.play({ open: { event: { kind: 'test' }, moves: [['now/hp:ann', HARM, 2]] } })
  expect(reconcile(gm, { things: {}, pool: 0 })).toEqual({ refused: 'nothingDue' })

  gm.ledger = new Journal()
  gm.play({
    open: { event: { kind: 'succession' }, facts: [['ledgerGap', 'table', { at: gm.journal.nextTime }]] },
  })
  const numbers = () => [
    trueCreep(gm, 'mill'),
    trueCreep(gm, 'pike'),
    poolLeft(gm),
    awardFor(gm, { reason: 'surviving' }).xp,
  ]
  expect([dueForGm(gm), numbers()]).toEqual([{ kind: 'stock' }, [3, 0, 1, 200]])

  const second = gm.apart()
  for (const phone of [gm, second]) phone.play(reconcile(phone, { things: { mill: -2, pike: 1 }, pool: -1 }))
  gm.meet(second)
  expect([dueForGm(gm), numbers()]).toEqual([undefined, [1, 1, 0, undefined]])
})
