import { expect, test } from 'vitest'
import { firstScreenBytes, precacheBytes } from '../bench/bytes.ts'
import { playCampaign } from '../bench/campaign.ts'
import { hmice } from '../bench/hmice.ts'
import { town } from '../bench/town.ts'
import { room } from '../support/room.ts'

const { site } = await room()

test.each([town, hmice])('a sheet of $id needs at most 70,000 bytes, in any language', async (game) => {
  const campaign = (entries) => playCampaign(entries, 1, { game })
  const { value, detail } = await firstScreenBytes({ url: site.url, campaign, log: () => undefined })
  expect(detail).toContain(`${game.id}-start`)
  expect(value).toBeLessThanOrEqual(70_000)
})

test('the whole app installs in at most 400,000 bytes', () => {
  expect(precacheBytes().value).toBeLessThanOrEqual(400_000)
})
