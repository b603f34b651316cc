import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { serve } from '../../src/host/server.ts'
import { SITE } from './build.ts'
import { openLinkScreen } from './flows.ts'

/** The host behind `npm start`, on loopback. Given another's folder, it leaves that for it to clear. */
export async function realHost({ site = SITE, data } = {}) {
  const folder = data ?? mkdtempSync(join(tmpdir(), 'porchlight-data-'))
  const { port, stop } = await serve({ site, data: folder, port: 0 })
  return {
    url: `http://127.0.0.1:${port}/`,
    data: folder,
    stop() {
      stop()
      if (!data) rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
    },
  }
}

export async function invitationFrom(member) {
  await openLinkScreen(member)
  const invitation = await member.page.getByLabel('Or send them this link').inputValue()
  await member.tap('Back')
  return invitation
}

/** Leaves a phone with the meeting point as its only way, from its next page on. */
export const forbidDirectLinks = (phone) =>
  phone.context.addInitScript(() => {
    const { createDataChannel } = RTCPeerConnection.prototype
    RTCPeerConnection.prototype.createDataChannel = function (label, options) {
      if (label === 'porchlight') this.setRemoteDescription = async () => {}
      return createDataChannel.call(this, label, options)
    }
  })

export async function recoveryCodeOf(gm) {
  await gm.tap('Show the code')
  const code = await gm.read('.code')
  await gm.tap('I have written it down')
  return code
}

export async function bringBack(gm, code) {
  await gm.tap('Join a table', 'Bring a table back')
  await gm.type('The 28 letters and digits that you wrote down', code)
  await gm.tap('Bring it back')
}
