import { interleaved, launch, ratio, seated, slowed, timedTap } from './lab.ts'

/** From the PIN's last digit to the GM's home, against a start of the same phone with the ledger locked. */
export async function ledger20k({ url, campaign }) {
  const gm = await seated(url, await campaign(20_000), 0)
  await gm.page.waitForTimeout(5000)
  await gm.tap('Lock', ...'1111', ...'1111')
  await gm.sees('The ledger is locked')

  async function unlock() {
    await gm.tap(...'111')
    const { tapped, shown } = await slowed([gm], () => timedTap(gm, '1', '.dock button'))
    await gm.tap('Lock')
    await gm.sees('The ledger is locked')
    await gm.page.waitForTimeout(300)
    return shown - tapped
  }
  const [start, unlocking] = await interleaved(11, [() => slowed([gm], () => launch(gm)), unlock])
  await gm.stop()
  return ratio(unlocking, start)
}
