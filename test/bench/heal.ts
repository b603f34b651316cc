import { setTimeout as sleep } from 'node:timers/promises'
import { Lab } from '../network/lab.ts'
import { stocked } from '../network/mesh.ts'
import { SITE } from '../support/build.ts'
import { Game } from '../support/game.ts'
import { STOPWATCH } from './lab.ts'

/** Unlike awaiting a promise in the page, this gives up on a phone that never agrees. */
const agreedAt = async ({ page }) =>
  (await page.waitForFunction(() => window.agreed, null, { polling: 250 })).jsonValue()

/**
 * Every phone plays during the outage. The clock stops when the last of them shows that all the
 * others have stored its play. Six slowed pages would fight over the cores, so these run at full speed.
 */
export async function healSeconds({ log }) {
  const lab = await Lab.open(SITE)
  try {
    const phones = []
    for (let n = 0; n < 6; n++) phones.push(await lab.phone())
    const game = await Game.inAChain(phones)
    // The script's own value is a promise of the page's start, which is past and would never come.
    for (const { page } of phones) await page.evaluate(`${STOPWATCH}; undefined`)

    const times = []
    for (let round = 0; round < 3; round++) {
      await stocked(phones)
      lab.blackOut()
      await Promise.all([sleep(120_000 + 700 * round), game.round(), game.unsettle(game.players[0])])
      for (const { page } of phones) {
        await page.evaluate(() => {
          window.agreed = undefined
          window
            .paintedWhen(() => document.querySelector('.mark').textContent === 'Everyone has it')
            .then((time) => {
              window.agreed = time
            })
        })
      }
      const back = Date.now()
      lab.mend()
      const agreed = await Promise.all(phones.map(agreedAt))
      await game.agreed()
      times.push((Math.max(...agreed) - back) / 1000)
      log({ value: times.at(-1), detail: `outage ${round + 1}` })
    }
    return { value: Math.max(...times), detail: `${times.map((time) => time.toFixed(1)).join(', ')} s` }
  } finally {
    await lab.close()
  }
}
