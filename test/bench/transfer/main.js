// The least that joining can cost: one update over a bare data channel, and Yjs applying it.
import * as Y from 'yjs'

const CHUNK = 16 * 1024
let connection
let channel

window.begin = async (offer) => {
  connection?.close()
  connection = new RTCPeerConnection({ iceServers: [] })
  channel = connection.createDataChannel('raw', { negotiated: true, id: 0 })
  channel.binaryType = 'arraybuffer'
  window.opened = new Promise((open) => channel.addEventListener('open', open))
  const gathered = new Promise((done) =>
    connection.addEventListener('icecandidate', ({ candidate }) => candidate || done()),
  )
  if (offer) await connection.setRemoteDescription(offer)
  await connection.setLocalDescription()
  await gathered
  return connection.localDescription.toJSON()
}

window.finish = (answer) => connection.setRemoteDescription(answer)

window.offerUpdate = (update) => {
  channel.onmessage = () => {
    for (let at = 0; at < update.length; at += CHUNK) channel.send(update.subarray(at, at + CHUNK))
  }
}

/** Gives the milliseconds from asking for it to having applied it. */
window.fetchUpdate = async (length) => {
  await window.opened
  const began = performance.now()
  const update = new Uint8Array(length)
  let filled = 0
  await new Promise((done) => {
    channel.onmessage = ({ data }) => {
      update.set(new Uint8Array(data), filled)
      filled += data.byteLength
      if (filled === length) done()
    }
    channel.send('please')
  })
  Y.applyUpdate(new Y.Doc(), update)
  return performance.now() - began
}
