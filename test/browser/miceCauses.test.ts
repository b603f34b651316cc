import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { join } from '../support/flows.ts'
import { mouseOf, roll } from '../support/mice.ts'

test('a card leaves the player’s sheet when its cause ends on the GM’s phone', async () => {
  const [gm, wren] = [await phone(), await phone()]
  const goes = (control) => wren.control(control).waitFor({ state: 'detached' })
  await gm.tap('HMice: Halloween one-shot')
  await join(wren, gm)
  await wren.tap(/^Wren/)
  await gm.tap('GM', 'Begin: The road from Oakendale', 'Next: The pumpkin patch', 'Bring on Scorpions ×2')

  // Each scorpion has 8 HP, and takes its sting with it.
  await gm.tap('Scorpions: attack the mice')
  await wren.sees('Attacked by Scorpions, with 1 more to come')
  await gm.tap(/^Scorpions \d/, 'They lose 6 HP', /^Scorpions \d/, 'They lose 2 HP')
  await wren.page.getByRole('heading', { name: 'Attacked by Scorpions', exact: true }).waitFor()
  await gm.tap(/^Scorpions \d/, 'They lose 6 HP', /^Scorpions \d/, 'They lose 2 HP')
  await goes(/^Roll Dodge/)

  await wren.tap('Harm', 'Take 6 damage')
  await roll(wren, [1], 'Roll for it')
  await wren.tap('Harm', 'Take 6 damage')
  await gm.sees('−2')
  await gm.tap('Night')
  await gm.sees('Someone is dying, or has a death roll to make.')

  await roll(wren, [1], 'Roll for it')
  await wren.tap('Harm', 'Take 5 damage')
  await wren.sees('An injury leaves you at −7 HP')
  await gm.tap('Venom, capture and mercy', 'Bring round')
  await goes('Roll for it')
  expect((await mouseOf(wren)).hp).toBe('1/10')
})
