import { relink } from '../support/flows.ts'
import { QUIET_MS, ROLES, seated, stopAll, timeTaps } from './lab.ts'

const IDLE_MS = 10_000

async function framesDuring({ devtools }, job) {
  let frames = 0
  const count = ({ value }) => {
    frames += value.filter(({ name }) => name === 'DrawFrame').length
  }
  devtools.on('Tracing.dataCollected', count)
  await devtools.send('Tracing.start', { categories: 'disabled-by-default-devtools.timeline.frame' })
  await job()
  await Promise.all([
    new Promise((done) => devtools.once('Tracing.tracingComplete', done)),
    devtools.send('Tracing.end'),
  ])
  devtools.off('Tracing.dataCollected', count)
  return frames
}

/** Frames drawn by the GM's phone and a player's, linked and left alone. */
export async function idleFrames(bench) {
  const played = await bench.campaign(2000)
  const phones = await Promise.all(ROLES.map((seat) => seated(bench.url, played, seat)))
  await relink(...phones)
  await phones[0].page.waitForTimeout(QUIET_MS)
  const idle = await Promise.all(
    phones.map((phone) => framesDuring(phone, () => phone.page.waitForTimeout(IDLE_MS))),
  )
  const busy = await framesDuring(phones[0], async () => {
    await timeTaps(phones[0], ['History', 'Rules'])
    await phones[0].page.waitForTimeout(500)
  })
  if (busy === 0) throw new Error('The trace shows no frame even when a screen changes')
  await stopAll(phones)
  return { value: idle[0] + idle[1], detail: `in ${IDLE_MS / 1000} s; two taps draw ${busy}` }
}
