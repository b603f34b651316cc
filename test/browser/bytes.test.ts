import { expect, test } from 'vitest'
import { firstScreenBytes, precacheBytes } from '../bench/bytes.ts'
import { hmice } from '../bench/hmice.ts'
import { Bench } from '../bench/lab.ts'
import { town } from '../bench/town.ts'
import { serve } from '../support/browser.ts'

// The budget is 180,000, which docs/reference/figures.md reports as missed. This keeps the miss from growing unseen.
test.each([town, hmice])('no first screen of $id needs over 250,000 bytes, in any language', async (game) => {
  const { url } = await serve()
  const { value } = await firstScreenBytes(new Bench({ game, url }))
  expect(value).toBeLessThanOrEqual(250_000)
})

test('the whole app installs in at most 900,000 bytes', () => {
  expect(precacheBytes().value).toBeLessThanOrEqual(900_000)
})
