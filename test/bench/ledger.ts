import { GM, launch, QUIET_MS, seated, slowed, timedTap } from './lab.ts'

/** From the PIN's last digit to the GM's home, against a start of the same phone with the ledger locked. */
export async function ledger20k(bench) {
  const gm = await seated(bench.url, await bench.campaign(20_000), GM)
  await gm.page.waitForTimeout(QUIET_MS)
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
  const [start, unlocking] = await bench.interleaved(7, [() => slowed([gm], () => launch(gm)), unlock])
  await gm.stop()
  return bench.worstOf([['GM', unlocking, start]])
}
