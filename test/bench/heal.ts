import { setTimeout as sleep } from 'node:timers/promises'
import { Lab } from '../network/lab.ts'
import { stocked } from '../network/mesh.ts'
import { Game } from '../support/game.ts'
import { STOPWATCH } from './lab.ts'

const OUTAGE_MS = 120_000

/** Unlike awaiting a promise in the page, this gives up on a phone that never agrees. */
const agreedAt = async ({ page }) =>
  (await page.waitForFunction(() => window.agreed, null, { polling: 250 })).jsonValue()

/**
 * Six phones that all play during an outage. Other figures are measured while it lasts, and nothing else
 * while it ends. Six slowed pages would fight over the cores, so these run at full speed.
 */
export class Outages {
  results = []

  static async begin(rounds = 3) {
    const lab = await Lab.open()
    const phones = []
    for (let n = 0; n < 6; n++) phones.push(await lab.phone())
    const game = await Game.inAChain(phones)
    // The script's own value is a promise of the page's start, which is past and would never come.
    for (const { page } of phones) await page.evaluate(`${STOPWATCH}; undefined`)
    const outages = Object.assign(new Outages(), { rounds, lab, game })
    await outages.#cut()
    return outages
  }

  /** Ends the outage if it has lasted long enough, and begins the next. */
  async tend() {
    if (!this.lab || Date.now() - this.cutAt < OUTAGE_MS) return
    this.results.push(await this.#mend())
    await (this.results.length < this.rounds ? this.#cut() : this.close())
  }

  async finish() {
    for (; this.lab; await sleep(250)) await this.tend()
    const each = this.results.map(
      ({ seconds, lasted }) => `${seconds.toFixed(1)} s after ${lasted.toFixed(0)} s`,
    )
    return { value: Math.max(...this.results.map(({ seconds }) => seconds)), detail: each.join(', ') }
  }

  async close() {
    await this.lab?.close()
    this.lab = undefined
  }

  async #cut() {
    const { game, lab } = this
    await stocked(game.phones)
    lab.blackOut()
    this.cutAt = Date.now()
    await Promise.all([game.round(), game.unsettle(game.players[0])])
  }

  /** The clock stops when the last phone shows that all the others have stored its play. */
  async #mend() {
    const { game, lab } = this
    for (const { page } of game.phones) {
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
    const agreed = await Promise.all(game.phones.map(agreedAt))
    await game.agreed()
    return { seconds: (Math.max(...agreed) - back) / 1000, lasted: (back - this.cutAt) / 1000 }
  }
}
