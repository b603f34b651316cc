// Links are real WebRTC, but only ever dial loopback.
const { setRemoteDescription, addIceCandidate } = RTCPeerConnection.prototype
RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
  const elsewhere = /^a=candidate:\S+ \d \w+ \d+ (?!127\.0\.0\.1 ).*\r\n/gm
  return setRemoteDescription.call(this, { type, sdp: sdp.replace(elsewhere, '') })
}
RTCPeerConnection.prototype.addIceCandidate = async function (candidate) {
  if (candidate.candidate.includes(' 127.0.0.1 ')) await addIceCandidate.call(this, candidate)
}
