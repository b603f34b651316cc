import { expect, test } from 'vitest'
import { HARM } from '../../src/games/town/rules/accounts.ts'
import { awardFor } from '../../src/games/town/rules/awards.ts'
import { give } from '../../src/games/town/rules/creep.ts'
import { dueForGm } from '../../src/games/town/rules/gmDues.ts'
import { place, poolLeft, spend, trueCreep } from '../../src/games/town/rules/ledger.ts'
import { takeStock } from '../../src/games/town/rules/stocktaking.ts'
import { Journal } from '../../src/journal/journal.ts'
import { desk as gm, openMillbrook } from './desk.ts'

test('a new GM says what each thing holds, once, and neither spent creep nor old XP returns', () => {
  openMillbrook()
  for (let n = 0; n < 3; n++) gm.play(give(gm.town, { who: 'ann', thing: 'mill' }))
  gm.play(spend(gm, { thing: 'mill', points: 2 }))
  gm.play(place(gm, 'pike'))
  gm.play({ open: { deed: { kind: 'test' }, moves: [['now/hp:ann', HARM, 2]] } })
  expect(takeStock(gm, { things: {}, pool: 0 })).toEqual({ refused: 'nothingDue' })

  gm.ledger = new Journal()
  gm.play({
    open: { deed: { kind: 'succession' }, facts: [['ledgerGap', 'table', { at: gm.town.nextTime }]] },
  })
  const numbers = () => [
    trueCreep(gm, 'mill'),
    trueCreep(gm, 'pike'),
    poolLeft(gm),
    awardFor(gm, { reason: 'surviving' }).xp,
  ]
  expect([dueForGm(gm), numbers()]).toEqual([{ kind: 'stock' }, [3, 0, 1, 200]])

  const second = gm.apart()
  for (const phone of [gm, second]) phone.play(takeStock(phone, { things: { mill: -2, pike: 1 }, pool: -1 }))
  gm.meet(second)
  expect([dueForGm(gm), numbers()]).toEqual([undefined, [1, 1, 0, undefined]])
})
