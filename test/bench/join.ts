import * as Y from 'yjs'
import { codeOf, paste } from '../support/codes.ts'
import { openLinkScreen } from '../support/flows.ts'
import { erase } from '../support/stored.ts'
import { hostBaseline } from './baselines.ts'
import { install } from './campaign.ts'
import { BEN, benchPhone, QUIET_MS, ROLES, roleOf, seated, slowed, stopAll } from './lab.ts'

function noteOpening() {
  const { createDataChannel } = RTCPeerConnection.prototype
  RTCPeerConnection.prototype.createDataChannel = function (...args) {
    const channel = createDataChannel.apply(this, args)
    channel.addEventListener('open', () => {
      window.openedAt ??= performance.timeOrigin + performance.now()
    })
    return channel
  }
}

/**
 * From the data channel's opening until the sheet or the GM's home is drawn. The joining phone has a seat,
 * so that it has one to show, and none of the table. Both phones are slowed.
 */
export async function join20k(bench) {
  const { url } = bench
  const played = await bench.campaign(20_000)
  const member = await seated(url, played, BEN)
  const joiner = await benchPhone(url)
  await joiner.context.addInitScript(noteOpening)
  await joiner.installed()
  // A phone that has been played on has had a quiet moment to tidy its storage.
  await member.page.waitForTimeout(QUIET_MS)

  async function join(seat) {
    await joiner.page.goto(`${url}icon.svg`)
    await erase(joiner)
    await joiner.page.evaluate(() => localStorage.clear())
    await joiner.page.goto(url)
    await joiner.control('Join a table').waitFor()
    await install(joiner, { ...played, chunks: [] }, played.seats[seat])
    await Promise.all([joiner.tap('Join a table'), openLinkScreen(member)])
    for (const phone of [joiner, member]) await phone.tap('Swap codes as text')
    const code = await codeOf(member)
    await codeOf(joiner)
    await joiner.page.evaluate(() => {
      window.joined = window.paintedWhen(() => document.querySelector('.dock button'))
    })
    return slowed([joiner, member], async () => {
      await paste(joiner, code)
      return joiner.page.evaluate(async () => (await window.joined) - window.openedAt)
    }).finally(() => member.tap('Back'))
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

  const [raw, ...ours] = await bench.interleaved(3, [transfer, ...ROLES.map((seat) => () => join(seat))])
  await stopAll([member, joiner, sender, receiver])
  site.stop()
  return bench.worstOf(ROLES.map((seat, n) => [roleOf(seat), ours[n], raw]))
}
