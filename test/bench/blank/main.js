// The least that an app on these libraries can do: one number from a Y.Doc, offline.
import { signal } from '@preact/signals'
import { h, render } from 'preact'
import * as Y from 'yjs'

const doc = new Y.Doc()
const count = signal(doc.getArray('taps').length)
render(h('p', { class: 'ready' }, count), document.body)
navigator.serviceWorker.register('./sw.js')
