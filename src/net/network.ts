import { computed, effect, signal, untracked } from '@preact/signals'
import { Keyring } from '#core/access/keyring.ts'
import { noteLeftOut, watchLeftOut } from '#core/access/leftOut.ts'
import { boundariesAt } from '#core/content/boundaries.ts'
import { isRefusal, type Refusal } from '#core/journal/action.ts'
import { offeredByHost } from '#core/table/meeting.ts'
import { admits, registerSelf } from '#core/table/membership.ts'
import { onePerTable } from '#core/table/onePerTable.ts'
import type { Table } from '#core/table/table.ts'
import { handoverAt } from '#core/table/tableMeta.ts'
import { syncAttachmentsLazily } from './attachments/startLazily.ts'
import { type HandshakeFailure, handshake } from './handshake.ts'
import { keepHostCopy } from './meeting/hostCopy.ts'
import { MeetingPoint } from './meeting/meetingPoint.ts'
import { onWake } from './onWake.ts'
import { type Connection, createConnection, hasWebRtc } from './pairing/connection.ts'
import { forgetRejoinOffers, loadRejoinOffers, storeRejoinOffer } from './pairing/rejoinOffers.ts'
import type { Endpoint } from './pairing/sdp.ts'
import { pauseAt } from './session/pause.ts'
import { PeerManager } from './session/peerManager.ts'
import { trackPresence } from './session/presence.ts'
import { Rejoiner } from './session/rejoiner.ts'
import { Mesh } from './transport/mesh.ts'

const REJOIN_TICK_MS = 500

/**
 * Connects one table to other phones, for as long as it is open. The peer manager and the meeting point
 * make links, and the mesh syncs over them. docs/reference/protocol.md describes what is sent.
 */
export class Network {
  readonly keyring: Keyring
  readonly mesh: Mesh
  readonly peerManager: PeerManager
  readonly rejoiner: Rejoiner
  readonly meetingPoint: MeetingPoint
  /** The host could not be given the key that brings the table back. */
  readonly hostCopyBehind = signal(false)
  readonly alone = computed(() => ![...this.table.peers.value.values()].some(({ present }) => present))
  /** Those that other members hold for this phone. */
  rejoinOffers = new Map<string, Endpoint>()

  constructor(private readonly table: Table) {
    this.keyring = new Keyring(table)
    this.mesh = new Mesh(table.doc)
    trackPresence(table, this.mesh)
    pauseAt(table).attach(this.mesh)
    syncAttachmentsLazily(table, this.mesh.sideChannels)
    // Starts watching for lines and veils, which are stored so as not to show who added them.
    boundariesAt(table)

    this.loadRejoinOffers()
    const onRejoined = (member: string, connection: Connection): void =>
      void addConnection(connection, '', table, member)
    this.peerManager = new PeerManager({
      mesh: this.mesh,
      newConnection: createConnection,
      isReady: () => table.meta.peek() !== undefined && hasWebRtc(),
      admits: (member) => admits(table, member),
      onRejoinOffer: (member, code) => {
        storeRejoinOffer(table.id, member, code)
        this.loadRejoinOffers()
      },
      onRejoined,
      onRemoved: () => noteLeftOut(table, 'removed'),
    })
    this.rejoiner = new Rejoiner({
      newConnection: createConnection,
      offers: () => this.rejoinOffers,
      heard: () => this.peerManager.heard(),
      onOpen: onRejoined,
    })
    this.rejoiner.tick()
    const rejoinTimer = setInterval(() => this.rejoiner.tick(), REJOIN_TICK_MS)

    const stopWatchingLeftOut = watchLeftOut(table, this.mesh.awareness)
    // This runs before the mesh sends the update that caused it, so a phone is never sent its own removal.
    const stopWatchingMembers = effect(() => {
      table.members.value
      handoverAt(table.journal)
      untracked(() => {
        this.peerManager.disconnectRemoved()
        this.loadRejoinOffers()
        this.keyring.reconcile()
        registerSelf(table)
      })
    })
    this.meetingPoint = new MeetingPoint(table, this.mesh, this.keyring)

    const closing = new AbortController()
    onWake(() => {
      this.loadRejoinOffers()
      this.peerManager.retryNow()
      this.rejoiner.retryNow()
      this.meetingPoint.reconnect()
    }, closing.signal)
    // An open table is closed only to be erased.
    table.doc.on('destroy', () => {
      closing.abort()
      clearInterval(rejoinTimer)
      this.rejoiner.close()
      forgetRejoinOffers(table.id)
      stopWatchingLeftOut()
      stopWatchingMembers()
    })

    const storeUrl = offeredByHost('kept-tables')
    if (storeUrl) keepHostCopy(storeUrl, table, this.hostCopyBehind)
  }

  private loadRejoinOffers(): void {
    if (hasWebRtc())
      this.rejoinOffers = loadRejoinOffers(this.table.id, (member) => admits(this.table, member))
  }
}

/** Starts the table's network on the first call. */
export const networkOf = onePerTable((table) => new Network(table))

/** Runs the handshake over a connection that has just opened, and adds it to its table's network. */
export async function addConnection(
  connection: Connection,
  theirTableTag: string,
  openTable?: Table,
  only?: string,
): Promise<Table | Refusal<HandshakeFailure>> {
  const met = await handshake(connection.link, theirTableTag, openTable, only)
  if (isRefusal(met)) return met
  networkOf(met.table).peerManager.attach(met.member, met.clientId, connection)
  return met.table
}
