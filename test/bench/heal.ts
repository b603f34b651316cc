import { setTimeout as sleep } from 'node:timers/promises'
import { Lab } from '../network/lab.ts'
import { stocked } from '../network/mesh.ts'
import { SITE } from '../support/build.ts'
import { Game } from '../support/game.ts'
import { STOPWATCH } from './lab.ts'

/**
 * Every phone plays during the outage. The clock stops when the last of them shows that all the
 * others have stored its play. Six slowed pages would fight over the cores, so these run at full speed.
 */
export async function healSeconds() {
  const lab = await Lab.open(SITE)
  try {
    const phones = []
    for (let n = 0; n < 6; n++) phones.push(await lab.phone())
    const game = await Game.inAChain(phones)
    for (const { page } of phones) await page.evaluate(STOPWATCH)

    const times = []
    for (let round = 0; round < 3; round++) {
      await stocked(phones)
      lab.blackOut()
      await Promise.all([sleep(120_000 + 700 * round), game.round(), game.unsettle(game.players[0])])
      for (const { page } of phones) {
        await page.evaluate(() => {
          window.agreed = window.paintedWhen(
            () => document.querySelector('.mark').textContent === 'Everyone has it',
          )
        })
      }
      const back = Date.now()
      lab.mend()
      const agreed = await Promise.all(phones.map(({ page }) => page.evaluate(() => window.agreed)))
      await game.agreed()
      times.push((Math.max(...agreed) - back) / 1000)
    }
    return { value: Math.max(...times), detail: `${times.map((time) => time.toFixed(1)).join(', ')} s` }
  } finally {
    await lab.close()
  }
}
