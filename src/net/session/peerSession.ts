import * as v from 'valibot'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import {
  type Connection,
  type NewConnection,
  OPEN_AFTER_SIGNAL_MS,
  REDIAL_MS,
} from '#net/pairing/connection.ts'
import { endpointIn, endpointTag, type RejoinAnswer, writePairingCode } from '#net/pairing/pairingCode.ts'
import type { Endpoint } from '#net/pairing/sdp.ts'
import { closeSoon, isLive, LINK_TIMEOUT_MS } from '#net/transport/link.ts'
import type { Mesh } from '#net/transport/mesh.ts'
import { encodeControl } from '#net/transport/messages.ts'
import { OfferExchange, type RelayedOffer } from './relayedOffer.ts'

const STANDBY_AFTER_MS = 2 * LINK_TIMEOUT_MS
const RELAY_AFTER_MS = 4000
// Redialling slows down, because the browser keeps the candidates of every attempt.
const FAST_REDIALS = 150
const SLOW_REDIAL_MS = 20_000

// The control messages. Their field names are sent, so they never change.
const Removed = v.object({ you: v.literal('removed') })
/** Pairing codes: `spare` is the standby connection's, and `door` is the rejoin offer. */
const FallbackOffers = v.object({ spare: v.string(), door: v.string() })

export interface SessionOptions {
  mesh: Mesh
  newConnection: NewConnection
  onRejoinOffer(member: string, code: string): void
  /** The connection behind this member's rejoin offer has opened. */
  onRejoined(member: string, connection: Connection): void
  /** Another phone says that this one was removed from the table. */
  onRemoved?(): void
}

/**
 * Keeps one page of another phone connected. When the link goes down, it redials the same candidates,
 * then dials a standby connection whose offers were swapped in advance, and then signals through the
 * other phones. It also holds the connection behind a rejoin offer, in case that page reloads or
 * wakes with dead sockets.
 */
export class PeerSession {
  /** Those that have opened, oldest first. There are two only while one replaces another. */
  private connections: Connection[] = []
  private standby: Connection | undefined
  private theirStandby: Endpoint | undefined
  private standbyDialled = false
  private rejoin: Connection | undefined
  /** The connection over which the present standby and rejoin offers were sent. */
  private offersSentOver: Connection | undefined
  private readonly exchange: OfferExchange
  private liveAt = 0
  private redials = 0
  private redialledAt = 0
  /** Since when the phone has been heard only through others. */
  private indirectSince: number | undefined
  private closed = false
  private ticking = false
  private readonly queue = new SerialQueue()

  constructor(
    readonly member: string,
    /** When two links are live, the leader closes one. If both phones chose, they might close both. */
    private readonly isLeader: boolean,
    /** Whether the rejoin offer listens for a port signal. */
    private readonly listens: boolean,
    private readonly options: SessionOptions,
  ) {
    this.exchange = new OfferExchange(
      () => options.newConnection(),
      (connection) => this.attach(connection),
    )
  }

  get live(): boolean {
    return this.connections.some(({ link }) => isLive(link))
  }

  /** Milliseconds since anything arrived over a direct link. */
  get silence(): number {
    return Math.min(...this.connections.map(({ link }) => link.silence()))
  }

  get relayedOffer(): RelayedOffer | undefined {
    return this.exchange.offer
  }

  /** Adds an open connection to the mesh. */
  attach(connection: Connection): void {
    if (this.closed) {
      connection.link.close()
      return
    }
    this.connections.push(connection)
    this.liveAt = Date.now()
    this.options.mesh
      .add(connection.link, (message) => this.onControl(message))
      .then(() => {
        this.connections = this.connections.filter((other) => other !== connection)
      })
  }

  /** `present` is whether the phone's awareness state is arriving, by any route. */
  async tick(present: boolean, theirOffer: RelayedOffer | undefined): Promise<void> {
    // Making a connection can take seconds. A tick that waited for it would act on stale arguments.
    if (this.ticking) return
    this.ticking = true
    await this.queue
      .run(async () => {
        if (this.closed) return
        const { live } = this
        this.indirectSince = present && !live ? (this.indirectSince ?? Date.now()) : undefined
        if (live) await this.maintain(present)
        else await this.reconnect()
        const indirectFor = Date.now() - (this.indirectSince ?? Infinity)
        await this.exchange.tick(indirectFor >= (this.liveAt ? RELAY_AFTER_MS : 0), theirOffer)
      })
      // The next tick tries again.
      .catch((error: unknown) => console.warn('A link could not be mended', error))
    this.ticking = false
  }

  resetBackoff(): void {
    this.redials = 0
    this.redialledAt = 0
  }

  /** For an answer that was scanned. Resolves if it is to this session's offer, and the connection opens. */
  acceptRejoinAnswer(answer: RejoinAnswer): Promise<void> | undefined {
    const { rejoin } = this
    return rejoin && endpointTag(rejoin.endpoint) === answer.offerTag
      ? this.dialRejoin(rejoin, answer)
      : undefined
  }

  /** Tells the other phone that it was removed, and nothing more. */
  closeAsRemoved(): void {
    for (const { link } of this.connections.splice(0)) {
      this.options.mesh.remove(link)
      link.send(encodeControl({ you: 'removed' }))
      closeSoon(link)
    }
    this.close()
  }

  close(): void {
    this.closed = true
    for (const { link } of this.connections) link.close()
    // A tick that is running may still make connections.
    this.queue.run(() => {
      this.exchange.cancel()
      this.standby?.link.close()
      this.rejoin?.link.close()
    })
  }

  private async maintain(present: boolean): Promise<void> {
    this.liveAt = Date.now()
    this.resetBackoff()
    const live = this.connections.filter(({ link }) => isLive(link))
    const kept = this.isLeader ? live.slice(-1) : live
    for (const connection of this.connections) if (!kept.includes(connection)) connection.link.close()
    // A newcomer is not present until it has the table.
    if (present) await this.sendFallbackOffers()
  }

  private async reconnect(): Promise<void> {
    if (Date.now() - this.redialledAt >= (this.redials < FAST_REDIALS ? REDIAL_MS : SLOW_REDIAL_MS)) {
      this.redials++
      this.redialledAt = Date.now()
      for (const connection of [...this.connections, this.standby]) connection?.redial()
    }
    const { standby, theirStandby } = this
    if (!standby || !theirStandby || this.standbyDialled) return
    if (this.silence < STANDBY_AFTER_MS) return
    this.standbyDialled = true
    this.offersSentOver = undefined
    await standby.dial(theirStandby)
    standby.opened.then(() => {
      if (this.standby === standby) this.standby = undefined
      this.attach(standby)
    })
  }

  /** Once for each new link, because that may mean a new address. */
  private async sendFallbackOffers(): Promise<void> {
    const current = this.connections.findLast(({ link }) => isLive(link))
    if (!current || current === this.offersSentOver) return
    const { newConnection } = this.options
    const [standby, rejoin]: [Connection, Connection] = await Promise.all([
      newConnection(),
      newConnection(this.listens ? (sender) => this.dialRejoin(rejoin, sender) : undefined),
    ])
    for (const old of [this.standby, this.rejoin]) old?.link.close()
    this.standby = standby
    this.rejoin = rejoin
    this.standbyDialled = false
    this.offersSentOver = current
    current.link.send(
      encodeControl({ spare: writePairingCode(standby.endpoint), door: writePairingCode(rejoin.endpoint) }),
    )
  }

  private async dialRejoin(rejoin: Connection, theirs: Endpoint): Promise<void> {
    if (rejoin !== this.rejoin || this.closed) return
    this.rejoin = undefined
    this.offersSentOver = undefined
    const timer = setTimeout(() => rejoin.link.close(), OPEN_AFTER_SIGNAL_MS)
    await rejoin.dial(theirs)
    await rejoin.opened
    clearTimeout(timer)
    this.options.onRejoined(this.member, rejoin)
  }

  private onControl(message: unknown): void {
    if (v.is(Removed, message)) this.options.onRemoved?.()
    if (!v.is(FallbackOffers, message)) return
    this.theirStandby = endpointIn(message.spare)
    this.options.onRejoinOffer(this.member, message.door)
  }
}
