import { readFileSync } from 'node:fs'
import { Phone } from '../support/phone.ts'
import { install } from './campaign.ts'

export const STOPWATCH = readFileSync(new URL('./stopwatch.js', import.meta.url), 'utf8')

export const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1]

/** Takes turns between the sides, so that a busy moment falls on all of them. Gives their medians. */
export async function interleaved(rounds, sides) {
  const samples = sides.map(() => [])
  for (let round = -1; round < rounds; round++) {
    for (const [n, side] of sides.entries()) {
      const time = await side(round)
      if (round >= 0) samples[n].push(time)
    }
  }
  return samples.map(median)
}

export const ratio = (ours, base) => ({
  value: ours / base,
  detail: `${ours.toFixed(0)} ms ÷ ${base.toFixed(0)} ms`,
})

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
