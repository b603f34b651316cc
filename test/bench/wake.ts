import { setTimeout as sleep } from 'node:timers/promises'
import { Lab } from '../network/lab.ts'
import { stocked } from '../network/mesh.ts'
import { Game } from '../support/game.ts'
import { slowed } from './lab.ts'

/** Longer than the others take to give up a link. */
const AWAY_MS = 15_000

const WAYS = {
  lock: [(phone) => phone.lock(), (phone) => phone.unlock()],
  reload: [
    (phone) => phone.page.goto('about:blank'),
    (phone) => phone.page.goto(phone.url, { waitUntil: 'commit' }),
  ],
}

/**
 * From a phone's waking with every socket dead, or its reload, until its sheet shows what it missed and it
 * reads "Everyone has it". It is one of three, with no server, and is the one that is slowed.
 */
export async function wakeSeconds({ rounds = 3 }) {
  const lab = await Lab.open()
  try {
    const game = await Game.inAChain([await lab.phone(), await lab.phone(), await lab.phone()])
    const [sleeper] = game.players
    sleeper.devtools = await sleeper.context.newCDPSession(sleeper.page)
    const times = { lock: [], reload: [] }
    for (let round = 0; round < rounds; round++) {
      for (const [way, [leave, comeBack]] of Object.entries(WAYS)) {
        await stocked(game.phones)
        await slowed([sleeper], async () => {
          await leave(sleeper)
          await Promise.all([sleep(AWAY_MS), game.unsettle(sleeper)])
          const began = Date.now()
          await comeBack(sleeper)
          await sleeper.page.waitForFunction(
            (creep) =>
              document.querySelector('.gauge[data-kind=creep] .numeral')?.textContent === creep &&
              document.querySelector('.mark').textContent === 'Everyone has it',
            String(game.creep[sleeper.plays].got),
            { polling: 50 },
          )
          times[way].push((Date.now() - began) / 1000)
        })
        await game.agreed()
      }
    }
    const each = Object.entries(times).map(
      ([way, all]) => `${way}: ${all.map((time) => time.toFixed(1)).join(', ')} s`,
    )
    return { value: Math.max(...Object.values(times).flat()), detail: each.join('; ') }
  } finally {
    await lab.close()
  }
}
