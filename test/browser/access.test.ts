import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from 'vitest'
import { room } from '../support/room.ts'

const { phone } = await room()
const visitor = await phone({ reducedMotion: 'reduce' })

const TOUR = [
  ['Sheet'],
  ['Give creep'],
  ['Close', 'Ties', 'Mrs. Alder'],
  ['Close', 'Town'],
  ['History'],
  ['GM'],
  ['Spend', 'The old mill'],
  ['Close', 'Prep'],
]

test.each(['Night', 'Day', 'High contrast'])('axe finds nothing on the main screens in %s', async (theme) => {
  await visitor.page.goto(`${visitor.url}#/tables`)
  await visitor.tap('Try a practice table', 'Table', theme)
  const found = []
  for (const taps of TOUR) {
    await visitor.tap(...taps)
    await visitor.page.locator('main h1').waitFor()
    const { violations } = await new AxeBuilder({ page: visitor.page })
      .setLegacyMode()
      .withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'])
      .analyze()
    found.push(
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target }) => `${taps.at(-1)}: ${id} at ${target}`),
      ),
    )
  }
  expect(found).toEqual([])
})
