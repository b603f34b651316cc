import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { type Awareness, applyAwarenessUpdate, encodeAwarenessUpdate } from 'y-protocols/awareness'
import type { Bytes } from '#core/encoding/bytes.ts'
import { HEARTBEAT_MS } from '#net/transport/link.ts'

// Keeps a busy table well under the host's limit on messages.
const GAP_MS = 200

/** Passes awareness through a relay: this page's state, and those of linked pages that are not there themselves. */
export class RelayedAwareness {
  private readonly changed = new Set<number>()
  /** When each page last spoke at the relay. */
  private readonly spokeAt = new Map<number, number>()
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly awareness: Awareness,
    private readonly say: (said: Bytes) => void,
  ) {
    awareness.on('update', this.onUpdate)
  }

  /** A message is the speaker's client id, and an awareness update. */
  receive(said: Bytes): void {
    const from = decoding.createDecoder(said)
    const speaker = decoding.readVarUint(from)
    // A page that has just come need not wait for the next heartbeat.
    if (!this.isThere(speaker)) this.announce()
    this.spokeAt.set(speaker, Date.now())
    applyAwarenessUpdate(this.awareness, decoding.readVarUint8Array(from), this)
  }

  announce(): void {
    this.onUpdate({ added: [this.awareness.clientID], updated: [] }, undefined)
  }

  stop(): void {
    clearTimeout(this.timer)
    this.awareness.off('update', this.onUpdate)
  }

  private isThere(client: number): boolean {
    return Date.now() - (this.spokeAt.get(client) ?? 0) < 2 * HEARTBEAT_MS
  }

  private readonly onUpdate = (
    { added, updated }: Record<'added' | 'updated', number[]>,
    origin: unknown,
  ): void => {
    if (origin === this) return
    for (const client of [...added, ...updated]) if (!this.isThere(client)) this.changed.add(client)
    if (!this.timer) this.flush()
  }

  private flush(): void {
    const clients = [...this.changed].filter((client) => this.awareness.states.has(client))
    this.changed.clear()
    this.timer = clients.length ? setTimeout(() => this.flush(), GAP_MS) : undefined
    if (clients.length === 0) return
    this.say(
      encoding.encode((out) => {
        encoding.writeVarUint(out, this.awareness.clientID)
        encoding.writeVarUint8Array(out, encodeAwarenessUpdate(this.awareness, clients))
      }),
    )
  }
}
