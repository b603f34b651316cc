// Runs in every lab page, to count its connections without the app's help.
const channels = new Map()
const { createDataChannel, close } = RTCPeerConnection.prototype
let made = 0
RTCPeerConnection.prototype.createDataChannel = function (...args) {
  const channel = createDataChannel.apply(this, args)
  const line = { channel, heardAt: 0 }
  channel.addEventListener('message', () => {
    line.heardAt = Date.now()
  })
  channels.set(this, line)
  made++
  return channel
}
RTCPeerConnection.prototype.close = function () {
  channels.delete(this)
  close.call(this)
}

window.connections = () => {
  const live = [...channels.values()].filter(({ heardAt }) => Date.now() - heardAt < 5000)
  const direct = live.filter(({ channel }) => channel.label === 'porchlight').length
  return { made, held: channels.size, direct, met: live.length - direct }
}

// The TypeScript loader wraps named functions in this, also those that are sent to the page.
window.__name = (fn) => fn
