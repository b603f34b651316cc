import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from 'vitest'
import { room } from '../support/room.ts'

const { phone } = await room()
const visitor = await phone({ reducedMotion: 'reduce' })

const TOURS = {
  'Try a practice table': [
    ['Sheet'],
    ['Give creep'],
    ['Close', 'Ties', 'Mrs. Alder'],
    ['Close', 'Town'],
    ['History'],
    ['GM'],
    ['Spend', 'The old mill'],
    ['Close', 'Prep'],
  ],
  'HMice: Halloween one-shot': [
    ['GM', 'Make a mouse'],
    ['Make my own'],
    ['Skills'],
    ['Take a ready-made mouse instead', /^Sorrel/],
    ['Cast', /^Reshape/],
    ['Close', 'Other roll'],
    ['Close', 'GM', /^Begin/, 'Creature', /^Shrews/, 'Fight: foes first'],
    [/^Shrews \d/],
    ['Sorrel', /^Sorrel/],
    ['Ledger', 'Creatures', 'Write a creature'],
    ['Close', 'Lore', 'Sorceries'],
  ],
}
const THEMES = ['Night', 'Day', 'High contrast']

test.each(Object.keys(TOURS).flatMap((table) => THEMES.map((theme) => [table, theme])))(
  'axe finds nothing on the main screens behind “%s” in %s',
  async (table, theme) => {
    await visitor.page.goto(`${visitor.url}#/tables`)
    await visitor.tap(table, 'Table', theme)
    const found = []
    for (const taps of TOURS[table]) {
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
  },
)
