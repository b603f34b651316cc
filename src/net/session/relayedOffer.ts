import * as v from 'valibot'
import type { Connection } from '#net/pairing/connection.ts'
import { endpointIn, writePairingCode } from '#net/pairing/pairingCode.ts'

/** The field names are sent, so they never change. `card` is a pairing code. */
export const RelayedOffer = v.object({ round: v.number(), card: v.string() })
export type RelayedOffer = v.InferOutput<typeof RelayedOffer>

const FIRST_TIMEOUT_MS = 8000
const MAX_TIMEOUT_MS = 60_000

/**
 * Connects to one phone by swapping offers through awareness, which the other phones forward. An offer
 * can be dialled once, so only offers of the same round are paired, and a phone that sees a later round
 * moves to it.
 */
export class OfferExchange {
  /** The one to publish for the other phone. */
  offer: RelayedOffer | undefined
  private round = 0
  private connection: Connection | undefined
  private dialled = false
  private startedAt = 0
  private timeout = FIRST_TIMEOUT_MS

  constructor(
    private readonly newConnection: () => Promise<Connection>,
    private readonly onOpen: (connection: Connection) => void,
  ) {}

  /** Starts a round if a connection is `wanted`. A round that the other phone starts is always joined. */
  async tick(wanted: boolean, theirs: RelayedOffer | undefined): Promise<void> {
    if (this.connection && Date.now() - this.startedAt > this.timeout) {
      this.cancel()
      this.timeout = Math.min(2 * this.timeout, MAX_TIMEOUT_MS)
    }
    if (theirs && theirs.round > this.round) await this.start(theirs.round)
    else if (wanted && !this.connection) await this.start(this.round + 1)

    const endpoint = !this.dialled && theirs?.round === this.round && endpointIn(theirs.card)
    if (!endpoint) return
    this.dialled = true
    await this.connection?.dial(endpoint)
  }

  cancel(): void {
    this.connection?.link.close()
    this.connection = undefined
    this.offer = undefined
  }

  private async start(round: number): Promise<void> {
    this.cancel()
    const connection = await this.newConnection()
    this.connection = connection
    this.round = round
    this.dialled = false
    this.startedAt = Date.now()
    this.offer = { round, card: writePairingCode(connection.endpoint) }
    connection.opened.then(() => {
      this.connection = undefined
      this.offer = undefined
      this.timeout = FIRST_TIMEOUT_MS
      this.onOpen(connection)
    })
  }
}
