// Tables in Node, at the real host's relay.
import { onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { Relay } from '#net/relay/relay.ts'
import { Mesh } from '#net/transport/mesh.ts'

// Node 20 has none.
globalThis.WebSocket ??= WebSocket

export const relayUrlOf = ({ url }) => new URL('meet', url).href.replace('http', 'ws')

/** It leaves when the test ends. */
export function enterRelay(host, table, options = {}) {
  const mesh = options.mesh ?? new Mesh(table.doc)
  const secret = table.membership.peek().secret.key
  const relay = new Relay({
    url: relayUrlOf(host),
    secret,
    table,
    mesh,
    notices: async () => [],
    onNotice() {},
    ...options,
  })
  onTestFinished(() => relay.leave())
  return relay
}
