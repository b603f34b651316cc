import { host } from '../support/host.ts'
import { hostBaseline } from './baselines.ts'
import { benchPhone, interleaved, launch, ratio, seated, slowed } from './lab.ts'

const slowLaunch = (phone) => async () => {
  const time = await slowed([phone], () => launch(phone))
  await phone.page.goto('about:blank')
  return time
}

/** Both apps start from their service workers, with their hosts stopped. */
export const start =
  (entries) =>
  async ({ campaign }) => {
    const sites = [await host(), await hostBaseline('blank')]
    const phones = [await seated(sites[0].url, await campaign(entries), 1), await benchPhone(sites[1].url)]
    await phones[1].installed()
    for (const site of sites) site.stop()
    // A phone that has been played on has had a quiet moment to tidy its storage.
    await phones[0].page.waitForTimeout(5000)
    const [ours, blank] = await interleaved(41, phones.map(slowLaunch))
    await Promise.all(phones.map((phone) => phone.stop()))
    return ratio(ours, blank)
  }
