import { signal } from '@preact/signals'
import { wait } from 'lib0/promise'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import { type Connection, type NewConnection, REDIAL_MS } from '#net/pairing/connection.ts'
import { endpointTag, type RejoinAnswer } from '#net/pairing/pairingCode.ts'
import { type Endpoint, listens } from '#net/pairing/sdp.ts'

/** While another phone is heard, that one can relay offers, so a missing phone is dialled only now and then. */
const SLOW_REDIAL_MS = 20_000
const FAST_FOR_MS = 5 * 60_000
/** A connection keeps the addresses that it began with. Its replacements come ever more slowly. */
const FIRST_LIFETIME_MS = 20_000
/** A phone that answers only after this long was cut off by the network, and its old link is being redialled. */
const OUTAGE_MS = 10_000

export interface RejoinerOptions {
  newConnection: NewConnection
  /** The stored rejoin offers, by the member who holds each. */
  offers(): Map<string, Endpoint>
  /** The members who were heard a moment ago. */
  heard(): Set<string>
  onOpen(member: string, connection: Connection): void
}

interface Attempt {
  offer: Endpoint
  connection: Connection
  expiresAt: number
  redialledAt: number
  /** It is not dropped meanwhile: a listener that hears a signal uses up its offer on this connection. */
  signalling?: boolean
}

/**
 * Brings this phone back with no scan. It dials the rejoin offer of each member who is not heard, and sends
 * a port signal to one who answers. While all are heard, it holds nothing.
 */
export class Rejoiner {
  /** A phone is in reach and has not dialled back, so it must scan this one. */
  readonly needsScan = signal(false)
  private readonly attempts = new Map<string, Attempt>()
  private readonly missingSince = new Map<string, number>()
  /** The ICE passwords of the offers that have opened, which each does once. */
  private readonly used = new Set<string>()
  /** A code that lists the attempts is on screen, so they must stay as they are. */
  private shown = false
  private closed = false
  private ticking = false
  private readonly queue = new SerialQueue()

  constructor(private readonly options: RejoinerOptions) {}

  async tick(): Promise<void> {
    if (this.ticking) return
    this.ticking = true
    // The next tick tries again.
    await this.queue
      .run(() => this.update())
      .catch((error: unknown) => console.warn('Could not rejoin', error))
    this.ticking = false
  }

  /** For when the phone has woken or found a network: its sockets may all be dead. */
  retryNow(): void {
    if (!this.shown) this.restart()
  }

  /** Fresh attempts, for a pairing code. They are kept until `hideAnswers`. */
  async showAnswers(): Promise<RejoinAnswer[]> {
    this.shown = true
    await this.restart()
    return [...this.attempts.values()].map(({ offer, connection }) => ({
      ...connection.endpoint,
      offerTag: endpointTag(offer),
    }))
  }

  hideAnswers(): void {
    this.shown = false
  }

  close(): void {
    this.closed = true
    this.queue.run(() => {
      for (const member of this.attempts.keys()) this.drop(member)
    })
  }

  private restart(): Promise<void> {
    return this.queue.run(() => {
      this.missingSince.clear()
      for (const attempt of this.attempts.values()) attempt.expiresAt = 0
      return this.update(true)
    })
  }

  private async update(afresh = false): Promise<void> {
    if (this.closed) return
    const heard = this.options.heard()
    if (heard.size > 0) this.needsScan.value = false
    // An offer that does not listen is of use only with a scan.
    const wanted = new Map(
      [...this.options.offers()].filter(
        ([member, offer]) =>
          !heard.has(member) && !this.used.has(offer.password) && (this.shown || listens(offer)),
      ),
    )
    for (const member of this.missingSince.keys()) if (!wanted.has(member)) this.missingSince.delete(member)
    for (const [member, { offer, expiresAt, signalling }] of this.attempts) {
      const isOld = Date.now() > expiresAt && (afresh || !this.shown)
      if (!signalling && (isOld || wanted.get(member)?.password !== offer.password)) this.drop(member)
    }
    await Promise.all([...wanted].map(([member, offer]) => this.dial(member, offer, heard.size === 0)))
  }

  private async dial(member: string, offer: Endpoint, alone: boolean): Promise<void> {
    const since = this.missingSince.get(member) ?? Date.now()
    this.missingSince.set(member, since)
    const missingFor = Date.now() - since
    const attempt = this.attempts.get(member)
    if (attempt) {
      const hurry = this.shown || (alone && missingFor < FAST_FOR_MS)
      if (Date.now() - attempt.redialledAt < (hurry ? REDIAL_MS : SLOW_REDIAL_MS)) return
      attempt.redialledAt = Date.now()
      attempt.connection.redial()
      return
    }
    await this.begin(member, offer, Math.max(FIRST_LIFETIME_MS, missingFor / 2))
  }

  private async begin(member: string, offer: Endpoint, lifetime: number): Promise<void> {
    const connection = await this.options.newConnection()
    const attempt: Attempt = { offer, connection, expiresAt: Date.now() + lifetime, redialledAt: Date.now() }
    this.attempts.set(member, attempt)
    await connection.dial(offer)
    connection.opened.then(() => {
      this.used.add(offer.password)
      this.attempts.delete(member)
      this.options.onOpen(member, connection)
    })
    if (listens(offer)) connection.answered.then(() => this.signal(member, attempt))
  }

  private async signal(member: string, attempt: Attempt): Promise<void> {
    const isWanted = (): boolean => this.attempts.get(member) === attempt && !this.options.heard().has(member)
    // A signal is costly, and after an outage every phone would send one to every other.
    if (Date.now() - (this.missingSince.get(member) ?? Infinity) > OUTAGE_MS) await wait(2 * REDIAL_MS)
    attempt.signalling = true
    const opened = await attempt.connection.signal(isWanted).catch(() => false)
    attempt.signalling = false
    if (!opened && isWanted() && attempt.expiresAt > 0) this.needsScan.value = this.options.heard().size === 0
  }

  private drop(member: string): void {
    this.attempts.get(member)?.connection.link.close()
    this.attempts.delete(member)
  }
}
