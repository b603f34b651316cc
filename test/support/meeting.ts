import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { serve } from '#host/server.ts'
import { SITE } from './build.ts'
import { openLinkScreen } from './flows.ts'

/** For a test of the host alone, which then needs no build. */
export const BLANK_SITE = 'test/support/blank'

/** The host behind `npm start`, on loopback. Given another's folder, it leaves that for it to clear. */
export async function realHost({ site = SITE, data, port: wanted = 0 } = {}) {
  const folder = data ?? mkdtempSync(join(tmpdir(), 'porchlight-data-'))
  const { port, stop } = await serve({ site, data: folder, port: wanted })
  return {
    url: `http://127.0.0.1:${port}/`,
    port,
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

/** Leaves a phone with y-webrtc as its only way, from its next page on. */
export async function forbidDirectLinks(phone) {
  await forbidRelay(phone)
  await phone.context.addInitScript(() => {
    const { createDataChannel } = RTCPeerConnection.prototype
    RTCPeerConnection.prototype.createDataChannel = function (label, options) {
      if (label === 'porchlight') this.setRemoteDescription = async () => {}
      return createDataChannel.call(this, label, options)
    }
  })
}

export async function recoveryCodeOf(gm) {
  await gm.tap('Table', 'Show the recovery code')
  const code = await gm.read('.code')
  await gm.tap('I have written it down', 'GM')
  return code
}

export async function bringBack(gm, code) {
  await gm.tap('Join a table')
  // The screen moves once it knows whether there is a camera.
  await gm.page.locator('[data-stage=showing], [data-stage=noNetwork]').waitFor()
  await gm.tap('Bring a table back')
  await gm.type('The 28 letters and digits that you wrote down', code)
  await gm.tap('Bring it back')
}

/** Makes the host look like a plain signaling server to this phone, from its next page on. */
const forbidRelay = (phone) =>
  phone.context.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url)
      }
    }
  })

/** Leaves a phone with the relay as its only way, from its next page on. */
export const forbidWebRtc = (phone) =>
  phone.context.addInitScript(() => {
    RTCPeerConnection.prototype.addIceCandidate = async () => {}
    const { setRemoteDescription } = RTCPeerConnection.prototype
    RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
      return setRemoteDescription.call(this, {
        type,
        sdp: sdp.replace(/^a=ice-pwd:.*/gm, `a=ice-pwd:${'x'.repeat(24)}`),
      })
    }
  })
