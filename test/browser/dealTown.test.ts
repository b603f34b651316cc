import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'

test('a GM rerolls one part of a dealt town, finds it again after a reload, and plays it', async () => {
  const gm = await phone()
  const parts = () => gm.page.locator('.dealt p').allInnerTexts()
  await gm.tap('Play tonight', 'Deal me another town')
  await expect.poll(parts).toHaveLength(5)
  const first = await parts()

  await gm.tap('Reroll the entity')
  const changed = async () => (await parts()).map((part, nth) => part !== first[nth])
  await expect.poll(changed).toEqual([false, true, false, false, false])
  const rerolled = await parts()
  await gm.page.reload()
  await expect.poll(parts).toEqual(rerolled)

  await gm.tap('Play this town', /^Begin: /)
  await gm.control(/^Next: /).waitFor()
})
