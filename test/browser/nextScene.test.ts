import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'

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
