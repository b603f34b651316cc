import { readFileSync } from 'node:fs'
import { setIfUndefined } from 'lib0/map'
import { host } from '../support/host.ts'
import { Phone } from '../support/phone.ts'
import { install, playCampaign } from './campaign.ts'

export const STOPWATCH = readFileSync(new URL('./stopwatch.js', import.meta.url), 'utf8')

const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1]

export const [GM, ANN, BEN] = [0, 1, 2]
export const ROLES = [ANN, GM]
export const roleOf = (seat) => (seat === GM ? 'GM' : 'player')

/** Longer than the app waits, after the last tap, before it tidies its storage. */
export const QUIET_MS = 5000

/** One game's campaigns and phones, which the figures share, and the options of the run. */
export class Bench {
  #campaigns = new Map()
  #phones = new Map()

  constructor({ seed = 1, log = () => undefined, ...rest }) {
    Object.assign(this, { seed, log, ...rest })
  }

  campaign(entries, table) {
    return setIfUndefined(this.#campaigns, JSON.stringify([entries, table]), () =>
      playCampaign(entries, this.seed, { game: this.game, ...table }),
    )
  }

  /** Offline phones at one seat of these campaigns. Each has had one quiet moment, as any that was played on has. */
  phones(campaigns, seat) {
    const prepare = async (campaign) => {
      const site = await host()
      const phone = await seated(site.url, campaign, seat)
      site.stop()
      await phone.page.waitForTimeout(QUIET_MS)
      await phone.page.goto('about:blank')
      return phone
    }
    return Promise.all(
      campaigns.map((campaign) => {
        const seats = setIfUndefined(this.#phones, campaign, () => [])
        seats[seat] ??= prepare(campaign)
        return seats[seat]
      }),
    )
  }

  /** Takes turns between the sides, so that a busy moment falls on all of them. Gives their medians. */
  async interleaved(rounds, sides, { warmUp = true } = {}) {
    const samples = sides.map(() => [])
    for (let round = warmUp ? -1 : 0; round < (this.rounds ?? rounds); round++) {
      await this.betweenSamples?.()
      for (const [n, side] of sides.entries()) {
        const time = await side(round)
        if (round >= 0) samples[n].push(time)
      }
    }
    return samples.map(median)
  }

  /** The worst of several ratios, each given as its name and its two times. */
  worstOf(cases) {
    const results = cases.map(([name, ours, base]) => ({
      value: ours / base,
      detail: `${ours.toFixed(0)} ms ÷ ${base.toFixed(0)} ms: ${name}`,
    }))
    for (const result of results) this.log(result)
    return worst(results)
  }

  async close() {
    for (const phone of [...this.#phones.values()].flat()) await (await phone).stop()
  }
}

export const worst = (results) => results.reduce((a, b) => (b.value > a.value ? b : a))

export async function benchPhone(url) {
  const phone = await Phone.start(url)
  await phone.context.addInitScript(STOPWATCH)
  phone.devtools = await phone.context.newCDPSession(phone.page)
  return phone
}

/** A phone with the app installed, at one seat of a campaign. Seat 0 is the GM's. */
export async function seated(url, campaign, seat) {
  const phone = await benchPhone(url)
  await phone.installed()
  await install(phone, campaign, campaign.seats[seat])
  await launch(phone)
  return phone
}

/** Opens the app as its icon does, and gives the time until it can be played. */
export async function launch(phone) {
  await phone.page.goto('about:blank')
  // The page says when it is done. Asking it would run the driver's own script in the middle of the start.
  const started = phone.page.waitForEvent('console', {
    predicate: (said) => said.text() === 'started',
    timeout: 60_000,
  })
  await phone.page.goto(phone.url, { waitUntil: 'commit' })
  await started
  return phone.page.evaluate(() => window.started)
}

/** Slowing a page keeps a core busy, so it lasts only as long as the measurement. */
export async function slowed(phones, job) {
  const setRate = (rate) =>
    Promise.all(phones.map((phone) => phone.devtools.send('Emulation.setCPUThrottlingRate', { rate })))
  await setRate(4)
  try {
    return await job()
  } finally {
    await setRate(1)
  }
}

export const timedTap = (phone, ...what) => phone.page.evaluate((args) => window.timedTap(...args), what)

export async function timeTaps(phone, names) {
  let total = 0
  for (const name of names) {
    const { tapped, shown } = await timedTap(phone, name)
    total += shown - tapped
  }
  return total
}

export async function undo(phone) {
  await timeTaps(phone, ['Undo'])
  if (await phone.page.locator('dialog').count()) await timeTaps(phone, ['Undo anyway'])
}

export const stopAll = (phones) => Promise.all(phones.map((phone) => phone.stop()))
