// Runs in every test page before the app does.

// Links are real WebRTC, but only ever dial loopback.
const setRemoteDescription = RTCPeerConnection.prototype.setRemoteDescription
RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
  const elsewhere = /^a=candidate:\S+ \d \w+ \d+ (?!127\.0\.0\.1 ).*\r\n/gm
  return setRemoteDescription.call(this, { type, sdp: sdp.replace(elsewhere, '') })
}

window.loadedDice = []
const random = Math.random
Math.random = () => window.loadedDice.shift() ?? random()

document.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
  console.error(`Content security policy: ${violatedDirective} ${blockedURI}`)
})
