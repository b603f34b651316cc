import { equalityDeep } from 'lib0/function'
import * as v from 'valibot'
import { BEAT_MS } from '../sync/link.ts'
import type { Mesh } from '../sync/mesh.ts'
import type { Peer, Table } from './table.ts'

const Receipt = v.object({ member: v.string(), stored: v.record(v.string(), v.number()) })

/** Tells the other phones what this one has stored, and keeps `table.peers` true to what they say. */
export function trackPresence(table: Table, mesh: Mesh): void {
  const { awareness } = mesh
  const me = table.seat.peek().member

  async function announce(): Promise<void> {
    const stored = table.books.tally()
    if (!(await table.keeper.stored()) || equalityDeep(stored, awareness.getLocalState()?.stored)) return
    mesh.publish({ stored })
  }

  function look(): void {
    const before = table.peers.peek()
    const peers = new Map([...before].map(([id, peer]): [string, Peer] => [id, { ...peer, present: false }]))
    for (const [, state] of mesh.voices()) {
      if (!v.is(Receipt, state) || state.member === me) continue
      // A phone that reloaded is here twice for a while. Its newer voice comes later in the map.
      peers.set(state.member, { present: true, stored: state.stored[me] ?? 0 })
    }
    if (!equalityDeep(peers, before)) table.peers.value = peers
  }

  mesh.publish({ member: me, stored: {} })
  announce()
  table.doc.on('update', announce)
  awareness.on('update', look)
  const timer = setInterval(() => {
    announce()
    look()
  }, BEAT_MS)
  table.doc.on('destroy', () => clearInterval(timer))
}
