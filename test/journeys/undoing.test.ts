import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { join, rollCharacter, sheetOf, startTable } from '../support/flows.ts'

test('an undo says what it would change, tells those concerned, and is not news to a latecomer', async () => {
  const [gm, ann, ben] = [await phone(), await phone(), await phone()]
  await startTable(gm, 'Millbrook')
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [3, 5, 3])
  await ann.loadDice([2, 20])
  await ann.tap(/^Roll a mental/, 'Undo')
  await gm.sees('Ann undid this:')
  await join(ben, gm)
  await ben.page.getByLabel('Your character’s name').waitFor()
  expect(await ben.read()).not.toContain('undid')
  await rollCharacter(ben, 'Ben', [4, 3, 3])

  await ann.tap('Give creep', /^Ben/)
  await ben.sees('Ann handed you a creep.')
  await ann.tap('Undo')
  await ben.sees('Ann undid this: Ann handed a creep to Ben. Ben’s creep: now 3.')
  expect(await ben.page.getByRole('button', { name: 'Hand back' }).count()).toBe(0)

  await ann.tap('Give creep', /^Ben/)
  const undo = await ann.control('Undo').boundingBox()
  await ben.tap('Give creep', /^Ann/)
  await ann.sees('Ben handed you a creep.')
  const handBack = await ann.control('Hand back').boundingBox()
  expect(handBack.x + handBack.width).toBeLessThan(undo.x)

  await ann.tap('Morning')
  await ben.sees('Morning of day 2')
  await ben.tap('Harm', 'Lose 3 SP')
  await ben.tap('Take 1 corruption')
  await gm.tap('History', /^Undo: Ben took 3 shock/)
  await gm.sees('Ben gained a point of corruption at 0 SP.')
  await gm.sees('Ben’s SP: from 0 to 3')
  await gm.tap('Undo anyway')
  await ben.sees('Ben’s SP: now 3. Ben’s corruption: now 0.')
  expect((await sheetOf(ben)).sp).toBe('3/3')
})
