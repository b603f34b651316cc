import { relink } from '../support/flows.ts'
import { timeTaps } from './lab.ts'
import { settled } from './taps.ts'

const IDLE_MS = 20_000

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
export async function idleFrames({ url, campaign }) {
  const played = await campaign(2000)
  const phones = await Promise.all([0, 1].map((seat) => settled(url, played, seat)))
  await relink(...phones)
  await phones[0].page.waitForTimeout(5000)
  const idle = await Promise.all(
    phones.map((phone) => framesDuring(phone, () => phone.page.waitForTimeout(IDLE_MS))),
  )
  const busy = await framesDuring(phones[1], () => timeTaps(phones[1], ['History', 'Rules']))
  if (busy === 0) throw new Error('The trace shows no frame even when a screen changes')
  await Promise.all(phones.map((phone) => phone.stop()))
  return { value: idle[0] + idle[1], detail: `in ${IDLE_MS / 1000} s; two taps draw ${busy}` }
}
