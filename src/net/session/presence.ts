import { equalityDeep } from 'lib0/function'
import { digest } from 'lib0/hash/sha256'
import * as v from 'valibot'
import * as Y from 'yjs'
import { toText } from '#core/encoding/bytes.ts'
import { admits } from '#core/table/membership.ts'
import type { Peer, Table } from '#core/table/table.ts'
import { HEARTBEAT_MS } from '#net/transport/link.ts'
import type { Mesh } from '#net/transport/mesh.ts'

/** In each phone's awareness state. The field names are sent, so they never change. */
const Receipt = v.object({
  member: v.string(),
  /** How many entries it has stored, from each member. */
  stored: v.record(v.string(), v.number()),
  /** The digest of the document that it has stored. Version 0.2 sends none. */
  holds: v.optional(v.string()),
})
type Receipt = v.InferOutput<typeof Receipt>

/** Replaces the digest on a phone that has not stored all that it has. */
const NOT_STORED = ''
// Phones differ for a moment at each change. Showing that would reveal when a sealed entry arrives.
const GRACE_MS = 2 * HEARTBEAT_MS

/** Equal on two phones whose documents are equal. A snapshot covers deletions, which a state vector does not. */
export const digestOf = (doc: Y.Doc): string => toText(digest(Y.encodeSnapshot(Y.snapshot(doc))).slice(0, 9))

/** Publishes a receipt for what this phone has stored, and updates `table.peers` from the others' receipts. */
export function trackPresence(table: Table, mesh: Mesh): void {
  const me = table.membership.peek().member
  /** This phone's latest receipt, unless it has made a change since. */
  let mine: Omit<Required<Receipt>, 'member'> | undefined
  let revision = 0
  let publishedRevision = -1
  const matchedAt = new Map<string, number>()

  async function publishReceipt(): Promise<void> {
    const started = revision
    const stored = await table.persistence.stored()
    // If the document changed meanwhile, that change has made a call of its own.
    if (started !== revision || started === publishedRevision || table.doc.isDestroyed) return
    mine = { stored: table.store.tally(), holds: digestOf(table.doc) }
    if (stored) publishedRevision = started
    mesh.publish(stored ? mine : { holds: NOT_STORED })
  }

  function matchesMine({ stored, holds }: Receipt): boolean {
    if (!mine) return false
    if (holds !== undefined) return holds === mine.holds
    return Object.entries(mine.stored).every(([member, entries]) => (stored[member] ?? 0) >= entries)
  }

  function updatePeers(): void {
    const before = table.peers.peek()
    const peers = new Map([...before].map(([id, peer]): [string, Peer] => [id, { ...peer, present: false }]))
    for (const [, receipt] of mesh.peerStates()) {
      if (!v.is(Receipt, receipt) || receipt.member === me || !admits(table, receipt.member)) continue
      const { member, stored, holds } = receipt
      const isEarlierVersion = holds === undefined
      const matches = matchesMine(receipt)
      if (matches) matchedAt.set(member, Date.now())
      // A phone that reloaded has two states for a while. The newer comes later, and wins.
      peers.set(member, {
        present: true,
        stored: stored[me] ?? 0,
        isEarlierVersion,
        hasEdits: matches || isEarlierVersion || Boolean(peers.get(member)?.hasEdits),
        hasAll: holds !== NOT_STORED && Date.now() - (matchedAt.get(member) ?? -Infinity) < GRACE_MS,
      })
    }
    if (!equalityDeep(peers, before)) table.peers.value = peers
  }

  mesh.publish({ member: me, stored: {}, holds: NOT_STORED })
  publishReceipt()
  table.doc.on('update', (_update, _origin, _doc, { local }) => {
    revision++
    // A line or veil is applied as a remote update, so the screen does not give away who added it.
    if (local) {
      mine = undefined
      table.peers.value = new Map(
        [...table.peers.peek()].map(([id, peer]) => [id, { ...peer, hasEdits: false }]),
      )
    }
    publishReceipt()
  })
  mesh.awareness.on('update', updatePeers)
  const timer = setInterval(() => {
    publishReceipt()
    updatePeers()
  }, HEARTBEAT_MS)
  table.doc.on('destroy', () => clearInterval(timer))
}
