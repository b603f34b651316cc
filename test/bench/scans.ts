import { openLinkScreen, startTable } from '../support/flows.ts'
import { benchPhone, slowed } from './lab.ts'

/**
 * From the tap on "Join a table" to the new-character screen, by one scan with no server. The GM's code is
 * already before the lens, and the clock includes the camera starting and reading it. Both phones are slowed.
 */
export async function joinSeconds({ url, rounds = 3 }) {
  const gm = await benchPhone(url)
  await startTable(gm, 'Millbrook')
  const times = []
  for (let round = 0; round < rounds; round++) {
    const newcomer = await benchPhone(url)
    await newcomer.installed()
    await newcomer.page.reload()
    await openLinkScreen(gm)
    await newcomer.scan(gm)
    const join = () =>
      newcomer.page.evaluate(async () => {
        const joined = window.paintedWhen(() => document.body.textContent.includes('Your character’s name'))
        const { tapped } = await window.timedTap('Join a table')
        return (await joined) - tapped
      })
    times.push((await slowed([gm, newcomer], join)) / 1000)
    await newcomer.stop()
    await gm.tap('Back')
  }
  await gm.stop()
  return { value: Math.max(...times), detail: `${times.map((time) => time.toFixed(1)).join(', ')} s` }
}
