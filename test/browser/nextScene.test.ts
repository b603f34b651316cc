import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { roll } from '../support/mice.ts'

/** Whether the top and the bottom of it are on the screen, with nothing over them. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect()
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)))
  })

test('the next scene is one tap away, under its words, and then they are there to read out', async () => {
  const gm = await phone()
  await gm.tap('HMice: Halloween one-shot')
  for (const name of ['Wren', 'Tuck', 'Quill']) await gm.tap('Table', 'Make a mouse', new RegExp(`^${name}`))
  await gm.tap('GM', 'Begin: The road from Oakendale', 'Prep', 'GM')
  const words = gm.page.getByText('The pumpkins stand over you')
  expect(await isInSight(gm.control('Next: The pumpkin patch'))).toBe(true)
  expect(await isInSight(words)).toBe(true)

  await gm.tap('Next: The pumpkin patch')
  await gm.control('Next: Carving').waitFor()
  await expect.poll(() => isInSight(words)).toBe(true)
  expect(await isInSight(gm.control('Bring on Scorpions ×2'))).toBe(true)
})

test('the haul home is played from its card, with each mouse’s better skill and no counting', async () => {
  const gm = await phone()
  await gm.tap('HMice: Halloween one-shot', 'Make a mouse', /^Tuck/)
  await gm.tap('GM', 'Scene', 'The haul home', 'Bring on The pumpkin')
  for (const [asked, dice, rolled, outcome] of [
    ['Hauling or Climbing against 11', [5, 5], 'Roll Hauling +3 · 42%', 'Haul on: it goes well'],
    ['Swimming or Tinkering against 11', [4, 4], 'Roll Swimming +3 · 42%', 'Haul on, at a cost'],
    ['Acrobatics or Lookout against 11', [1, 1], 'Roll Lookout +3 · 42%', 'Haul on: it takes a knock'],
  ]) {
    await gm.page.locator('.haul').getByRole('button', { name: asked }).tap()
    await gm.tap(/^Tuck/)
    await roll(gm, dice, rolled)
    await gm.tap('GM', outcome)
  }
  await expect.poll(() => gm.read('.haul')).toBe('The pumpkin It arrives battered.')
})
