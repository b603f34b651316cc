import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { eventually } from '../support/game.ts'

export const connectionsOf = (phone) => phone.page.evaluate(() => window.connections())

/** Each has exactly one direct link to each other. */
export const meshed = (phones) =>
  eventually(async () => {
    const counts = await Promise.all(phones.map(connectionsOf))
    assert.deepEqual(
      counts.map(({ direct }) => direct),
      phones.map(() => phones.length - 1),
    )
  })

/** Each holds a link, a standby connection and a rejoin offer for each other, so all are ready for a fault. */
export async function stocked(phones, settleMs = 3000) {
  await meshed(phones)
  await eventually(async () => {
    for (const phone of phones) assert.ok((await connectionsOf(phone)).held >= 3 * (phones.length - 1))
  })
  await sleep(settleMs)
}

/** No play is still on its way to the relay, where it would wait for its phone to come back. */
export const relayed = (phones) =>
  eventually(async () => {
    for (const phone of phones) assert.match(await phone.read('.mark'), /sent on|ha(s|ve) it/)
  })
