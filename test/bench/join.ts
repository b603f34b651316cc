import * as Y from 'yjs'
import { erase } from '../keeping/stored.ts'
import { codeOf, paste } from '../support/codes.ts'
import { openLinkScreen } from '../support/flows.ts'
import { hostBaseline } from './baselines.ts'
import { install } from './campaign.ts'
import { benchPhone, interleaved, ratio, seated, slowed } from './lab.ts'

function noteOpening() {
  const { createDataChannel } = RTCPeerConnection.prototype
  RTCPeerConnection.prototype.createDataChannel = function (...args) {
    const channel = createDataChannel.apply(this, args)
    channel.addEventListener('open', () => {
      window.openedAt ??= performance.now()
    })
    return channel
  }
}

/**
 * From the data channel's opening until the sheet is drawn. The joining phone has a seat, so that it
 * has a sheet to show, and none of the table. Both phones are slowed.
 */
export async function join20k({ url, campaign }) {
  const played = await campaign(20_000)
  const member = await seated(url, played, 2)
  const joiner = await benchPhone(url)
  await joiner.context.addInitScript(noteOpening)
  await joiner.installed()
  // A phone that has been played on has had a quiet moment to tidy its storage.
  await member.page.waitForTimeout(5000)

  async function join() {
    await joiner.page.goto(`${url}icon.svg`)
    await erase(joiner)
    await joiner.page.evaluate(() => localStorage.clear())
    await joiner.page.goto(url)
    await joiner.control('Join a table').waitFor()
    await install(joiner, { ...played, chunks: [] }, played.seats[1])
    await Promise.all([joiner.tap('Join a table'), openLinkScreen(member)])
    for (const phone of [joiner, member]) await phone.tap('Swap codes as text')
    await paste(joiner, await codeOf(member))
    await joiner.stage('scanned')
    const code = await codeOf(joiner)
    // People take at least this long to turn their phones round for the second scan.
    await member.page.waitForTimeout(2000)
    return slowed([joiner, member], async () => {
      await paste(member, code)
      return joiner.page.evaluate(async () => (await window.started) - window.openedAt)
    })
  }

  const site = await hostBaseline('transfer')
  const [sender, receiver] = [await benchPhone(site.url), await benchPhone(site.url)]
  const update = Buffer.from(Y.mergeUpdates(played.chunks))
  await sender.context.addInitScript(`window.update = Uint8Array.fromBase64('${update.toString('base64')}')`)

  async function transfer() {
    await Promise.all([sender, receiver].map(({ page }) => page.reload()))
    const offer = await sender.page.evaluate(() => window.begin())
    const answer = await receiver.page.evaluate((theirs) => window.begin(theirs), offer)
    await sender.page.evaluate(
      (theirs) => window.finish(theirs).then(() => window.offerUpdate(window.update)),
      answer,
    )
    return slowed([sender, receiver], () =>
      receiver.page.evaluate((length) => window.fetchUpdate(length), update.length),
    )
  }

  const [ours, raw] = await interleaved(7, [join, transfer])
  await Promise.all([member, joiner, sender, receiver].map((phone) => phone.stop()))
  site.stop()
  return ratio(ours, raw)
}
