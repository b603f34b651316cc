// Pairing by text, for phones with no camera.

export async function codeOf(from) {
  await from.page.locator('img.qr').waitFor()
  return from.page.getByLabel('Send them your code').inputValue()
}

export const paste = (into, code) => into.type('Paste their code', code)

/** The Invite screen stays up for the next person, so a phone that is on it is taken back to its table. */
export async function backAtTable(...phones) {
  for (const each of phones) {
    await each.page.locator('.tabs, .board, .invite .notice').waitFor()
    if (await each.page.evaluate(() => Boolean(document.querySelector('.invite')))) await each.tap('Back')
    await each.page.locator('.tabs, .board').waitFor()
  }
}

/** One code, which is enough where the first phone can send a port signal and the second listens. */
export async function sendCode(first, second) {
  await paste(first, await codeOf(second))
  await backAtTable(first, second)
}

/** Both codes, as where one of the phones cannot. */
export async function swapCodes(first, second, meanwhile = async () => {}) {
  await paste(first, await codeOf(second))
  await first.stage('scanned')
  await meanwhile()
  await paste(second, await codeOf(first))
  await backAtTable(first, second)
}

function dropSignals() {
  const { setRemoteDescription } = RTCPeerConnection.prototype
  RTCPeerConnection.prototype.setRemoteDescription = async function (description) {
    if (description.sdp.includes('m=application')) await setRemoteDescription.call(this, description)
  }
}

/** As on a network, or in a browser, where a port signal does not get through. */
export async function muteSignals(phone) {
  await phone.context.addInitScript(dropSignals)
  await phone.page.evaluate(dropSignals)
}
