import { signal } from '@preact/signals'
import { digest } from 'lib0/hash/sha256'
import * as v from 'valibot'
import { decryptWith, encryptFor } from '#core/crypto/encryption.ts'
import { toBytes, toText, utf8 } from '#core/encoding/bytes.ts'
import { asNewcomer, Newcomer } from '#core/table/membership.ts'
import type { Table } from '#core/table/table.ts'
import type { Member } from '#core/table/tableMeta.ts'
import { isIssuedBy, newTicket, shortDigest } from '#net/pairing/ticket.ts'
import type { Mesh } from '#net/transport/mesh.ts'

// How a device that has scanned a ticket asks for the ledger. Both sides speak through awareness, so it works
// over any link and nothing is stored. The field names are sent, so they never change.

const Showing = v.object({ ticket: v.string() })
const Asking = v.object({ asks: v.pipe(v.string(), v.maxLength(1000)) })
/** What `asks` holds, encrypted for the device that shows the ticket. */
const Request = v.object({
  ticket: v.string(),
  device: Newcomer,
  number: v.pipe(v.string(), v.regex(/^\d{4}$/)),
})
export type LedgerRequest = v.InferOutput<typeof Request>

/** The GM's side: one ticket, which is good until it is closed, and the requests that it has brought. */
export class TicketOffer {
  readonly ticket: string
  /** Every different request so far. They are kept, so that one cannot take another's place unseen. */
  readonly requests = signal<LedgerRequest[]>([])
  private readonly read = new Set<string>()

  constructor(
    private readonly table: Table,
    private readonly mesh: Mesh,
  ) {
    this.ticket = newTicket(table.membership.peek().deviceKeys.public)
  }

  /** Returns a function that closes it. */
  open(): () => void {
    const { mesh } = this
    const listen = (): void => {
      for (const [, state] of mesh.peerStates()) if (v.is(Asking, state)) this.receive(state.asks)
    }
    mesh.publish({ ticket: shortDigest(this.ticket) })
    mesh.awareness.on('update', listen)
    return () => {
      mesh.awareness.off('update', listen)
      mesh.publish({ ticket: undefined })
    }
  }

  private async receive(encrypted: string): Promise<void> {
    if (this.read.has(encrypted)) return
    this.read.add(encrypted)
    const request = await this.decrypt(encrypted).catch(() => undefined)
    const known = this.requests.peek()
    if (
      request?.ticket !== this.ticket ||
      known.some((each) => JSON.stringify(each) === JSON.stringify(request))
    )
      return
    this.requests.value = [...known, request]
  }

  /** Rejects if it was meant for another device. */
  private async decrypt(encrypted: string): Promise<LedgerRequest> {
    const plain = await decryptWith(toBytes(encrypted), this.table.membership.peek().deviceKeys)
    return v.parse(Request, JSON.parse(new TextDecoder().decode(plain)))
  }
}

/** The member whose device made the ticket. Reading it subscribes. */
export const issuerOf = (table: Table, ticket: string): Member | undefined =>
  [...table.members.value.values()].find(({ publicKey }) => isIssuedBy(ticket, publicKey))

export const isOnScreen = (mesh: Mesh, ticket: string): boolean =>
  mesh.peerStates().some(([, state]) => v.is(Showing, state) && state.ticket === shortDigest(ticket))

/** No other device can work it out, and it is the same after a reload. */
export function numberFor(table: Table, ticket: string): string {
  const bytes = digest(utf8(ticket + table.membership.peek().deviceKeys.private))
  return String(new DataView(bytes.buffer, bytes.byteOffset).getUint32(0) % 10_000).padStart(4, '0')
}

/** Asks until `signal` aborts. */
export async function askForLedger(
  table: Table,
  mesh: Mesh,
  { ticket, issuer }: { ticket: string; issuer: Member },
  signal: AbortSignal,
): Promise<void> {
  const request: LedgerRequest = {
    ticket,
    device: asNewcomer(table.membership.peek()),
    number: numberFor(table, ticket),
  }
  const asks = toText(await encryptFor(utf8(JSON.stringify(request)), issuer.publicKey))
  if (signal.aborted) return
  mesh.publish({ asks })
  signal.addEventListener('abort', () => mesh.publish({ asks: undefined }))
}
