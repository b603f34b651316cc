// `npm run evening`: six phones through 100 faults, with no server or, with --relay, through a relay alone.
import assert from 'node:assert/strict'
import { parseArgs } from 'node:util'
import { SITE, setup } from '../support/build.ts'
import { Game } from '../support/game.ts'
import { invitationFrom } from '../support/meeting.ts'
import { seeded } from '../support/random.ts'
import { playEvening } from './evening.ts'
import { Lab } from './lab.ts'
import { connectionsOf, relayed, stocked } from './mesh.ts'

const { values: options } = parseArgs({
  options: {
    faults: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    relay: { type: 'boolean' },
  },
})

async function byInvitation([gm, ...players]) {
  const game = await Game.start(gm)
  const invitation = await invitationFrom(gm)
  for (const player of players) {
    await player.page.goto(invitation)
    await game.seat(player)
  }
  return game
}

setup()
const lab = await Lab.open(SITE)
try {
  const host = options.relay && (await lab.host(await lab.device()))
  const phones = []
  for (let n = 0; n < 6; n++)
    phones.push(await lab.phone(host ? { url: host.url, ignoreHTTPSErrors: true } : {}))
  if (host) lab.isolate(phones)
  const game = await (host ? byInvitation(phones) : Game.inAChain(phones))
  const settled = host ? relayed : (awake) => stocked(awake, 1000)
  await settled(phones)
  const random = seeded(Number(options.seed))
  const counts = await playEvening(game, {
    faults: Number(options.faults),
    random,
    witnessed: !host,
    settled,
    log: console.log,
  })

  const links = await Promise.all(phones.map(connectionsOf))
  if (host)
    assert.deepEqual(
      links.map(({ direct, met }) => direct + met),
      [0, 0, 0, 0, 0, 0],
    )
  else
    assert.deepEqual(
      phones.flatMap(({ errors }) => errors),
      [],
    )
  const points = Object.values(game.creep).reduce((sum, { got }) => sum + got, 0)
  console.log(`${JSON.stringify(counts)}: no scan, and all ${points} points arrived on all six phones.`)
} finally {
  await lab.close()
}
