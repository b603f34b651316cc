import { equalityDeep } from 'lib0/function'
import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import type { Connection } from '#net/pairing/connection.ts'
import type { RejoinAnswer } from '#net/pairing/pairingCode.ts'
import { HEARTBEAT_MS } from '#net/transport/link.ts'
import { PeerSession, type SessionOptions } from './peerSession.ts'
import { RelayedOffer } from './relayedOffer.ts'

const TICK_MS = 1000
const HEARD_MS = HEARTBEAT_MS + 700
/** Each takes 16 sockets on each of this phone's interfaces. */
const MAX_LISTENERS = 12

const Peer = v.object({ member: v.string() })
/**
 * In the awareness state of a phone that is ready for direct links. The field names are sent, so they
 * never change. `rings` holds its relayed offers, by the client id of the page that each is for.
 */
const ReadyPeer = v.object({ ...Peer.entries, rings: v.record(v.string(), RelayedOffer) })

interface ManagerOptions extends SessionOptions {
  /** Whether to make links. One that is given to `attach` is kept in any case. */
  isReady(): boolean
  admits(member: string): boolean
}

/** Keeps a PeerSession for every phone that appears in awareness, so that the mesh becomes a full one. */
export class PeerManager {
  /** By the Yjs client id of the other page, which is new after a reload. */
  private readonly sessions = new Map<number, PeerSession>()
  private publishedOffers: Record<string, RelayedOffer> | undefined

  constructor(private readonly options: ManagerOptions) {
    const { awareness } = options.mesh
    const timer = setInterval(() => this.tick(), TICK_MS)
    awareness.on('change', (_change: unknown, origin: unknown) => origin === 'local' || this.tick())
    awareness.doc.on('destroy', () => {
      clearInterval(timer)
      this.closeSessions(() => true)
    })
  }

  attach(member: string, clientId: number, connection: Connection): void {
    if (this.options.admits(member)) this.sessionWith(member, clientId).attach(connection)
    else connection.link.close()
    // Until the new rejoin offers are swapped, a phone that is locked could not come back by itself.
    this.tick()
  }

  /** Resolves only if the answer is to one of this phone's offers, and its connection opens. */
  acceptRejoinAnswer(answer: RejoinAnswer): Promise<void> {
    return Promise.race(
      [...this.sessions.values()].flatMap((session) => session.acceptRejoinAnswer(answer) ?? []),
    )
  }

  /** The members whose last heartbeat is not overdue, by any route. */
  heard(): Set<string> {
    const direct = [...this.sessions.values()].filter(({ silence }) => silence < HEARD_MS)
    const states = this.options.mesh
      .peerStates(HEARD_MS)
      .flatMap(([, state]) => (v.is(Peer, state) ? [state] : []))
    return new Set([...direct, ...states].map(({ member }) => member))
  }

  /** Cuts off each phone that is no longer admitted, before anything more is sent to it. */
  disconnectRemoved(): void {
    for (const [clientId, session] of this.sessions) {
      if (this.options.admits(session.member)) continue
      session.closeAsRemoved()
      this.sessions.delete(clientId)
    }
  }

  /** For when the phone has woken or found a network. */
  retryNow(): void {
    for (const session of this.sessions.values()) session.resetBackoff()
    this.tick()
  }

  private tick(): void {
    const { mesh, isReady, admits } = this.options
    if (mesh.awareness.doc.isDestroyed) return
    const present = new Map<number, v.InferOutput<typeof ReadyPeer>>()
    for (const [clientId, state] of isReady() ? mesh.peerStates() : []) {
      if (!v.is(ReadyPeer, state) || !admits(state.member)) continue
      present.set(clientId, state)
      this.sessionWith(state.member, clientId)
    }

    // Once a phone that reloaded is linked again, the session with its old page is of no use.
    const linked = new Set([...this.sessions.values()].filter(({ live }) => live).map(({ member }) => member))
    this.closeSessions(
      (session, clientId) => !session.live && !present.has(clientId) && linked.has(session.member),
    )

    for (const [clientId, session] of this.sessions) {
      const peer = present.get(clientId)
      session.tick(peer !== undefined, peer?.rings[mesh.awareness.clientID]).then(() => this.publishOffers())
    }
    this.publishOffers()
  }

  private publishOffers(): void {
    const offers = Object.fromEntries(
      [...this.sessions].flatMap(([clientId, { relayedOffer }]) =>
        relayedOffer ? [[clientId, relayedOffer]] : [],
      ),
    )
    if (!this.options.isReady() || equalityDeep(offers, this.publishedOffers)) return
    this.publishedOffers = offers
    this.options.mesh.publish({ rings: offers })
  }

  private sessionWith(member: string, clientId: number): PeerSession {
    const isLeader = this.options.mesh.awareness.clientID < clientId
    const listens = this.sessions.size < MAX_LISTENERS
    return setIfUndefined(
      this.sessions,
      clientId,
      () => new PeerSession(member, isLeader, listens, this.options),
    )
  }

  private closeSessions(isUnwanted: (session: PeerSession, clientId: number) => boolean): void {
    for (const [clientId, session] of this.sessions) {
      if (!isUnwanted(session, clientId)) continue
      session.close()
      this.sessions.delete(clientId)
    }
  }
}
