// A bare shared counter on stock y-webrtc.
import { signal } from '@preact/signals'
import { h, render } from 'preact'
import { WebrtcProvider } from 'y-webrtc'
import * as Y from 'yjs'

const doc = new Y.Doc()
const taps = doc.getArray('taps')
const count = signal(0)
taps.observe(() => {
  count.value = taps.length
})
const provider = new WebrtcProvider('counter', doc, {
  signaling: [`ws://127.0.0.1:${location.hash.slice(1)}`],
  peerOpts: { trickle: false, config: { iceServers: [] } },
})
provider.on('synced', () => document.body.classList.add('linked'))
render(h('button', { type: 'button', class: 'count', onClick: () => taps.push([1]) }, count), document.body)
