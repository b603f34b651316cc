import { openLinkScreen, startTable } from '../support/flows.ts'
import { scanEachOther } from '../support/phone.ts'
import { benchPhone, slowed } from './lab.ts'

/**
 * From the tap on "Join a table" to the new-character screen, with no server. The clock includes
 * both cameras starting and reading, and the screenshots that stand in for holding a phone up.
 */
export async function joinSeconds({ url }) {
  const gm = await benchPhone(url)
  await startTable(gm, 'Millbrook')
  const times = []
  for (let round = 0; round < 3; round++) {
    const newcomer = await benchPhone(url)
    await newcomer.installed()
    await slowed([gm, newcomer], async () => {
      const began = Date.now()
      await Promise.all([newcomer.tap('Join a table'), openLinkScreen(gm)])
      await scanEachOther(newcomer, gm)
      await newcomer.sees('Your character’s name')
      times.push((Date.now() - began) / 1000)
    })
    await newcomer.stop()
  }
  await gm.stop()
  return { value: Math.max(...times), detail: `${times.map((time) => time.toFixed(1)).join(', ')} s` }
}
