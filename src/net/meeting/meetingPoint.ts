import { computed, effect, signal } from '@preact/signals'
import * as Y from 'yjs'
import type { Keyring } from '#core/access/keyring.ts'
import { isNewer, takeNewerSecret } from '#core/access/keyring.ts'
import type { Bytes } from '#core/encoding/bytes.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import { meetingPointsOf } from '#core/table/meeting.ts'
import type { Credentials } from '#core/table/membership.ts'
import type { Table } from '#core/table/table.ts'
import { hasWebRtc } from '#net/pairing/connection.ts'
import type { Relay, RelayOptions } from '#net/relay/relay.ts'
import type { Link } from '#net/transport/link.ts'
import { Mesh } from '#net/transport/mesh.ts'
import { exchangeNotices, followNotice, type Rooms, roomKey, roomsOf, writeNotice } from './rooms.ts'
import type { RoomClient } from './yWebrtc.ts'

/**
 * Keeps a table in its room at its meeting points, if it has any. It adds the links made there to the table's
 * mesh, and syncs with each one's relay.
 */
export class MeetingPoint {
  private readonly signaling = signal(false)
  private readonly relays = signal<Relay[]>([])
  readonly relaying = computed(() => this.relays.value.some(({ state }) => state.value !== 'away'))
  readonly connected = computed(() => this.signaling.value || this.relaying.value)
  readonly isFull = computed(() => this.relays.value.some(({ state }) => state.value === 'full'))
  /** A relay has stored all that was done on this phone, for those who are away. */
  readonly hasMine = computed(() => this.relays.value.some(({ hasMine }) => hasMine.value))
  /** Orders entering and leaving, because a page cannot be in a room twice. */
  private readonly queue = new SerialQueue()
  /** The room of an invitation that is being checked, and the document that is fetched from it. */
  private trial: { secret: string; client?: RoomClient; doc: Y.Doc } | undefined

  constructor(
    private readonly table: Table,
    private readonly mesh: Mesh,
    private readonly keyring: Keyring,
  ) {
    // One string, so that the effect runs again only if the secret or the addresses really change.
    const room = computed(() =>
      keyring.safe ? [table.membership.value.secret.key, ...meetingPointsOf(table)].join(' ') : '',
    )
    const stop = effect(() => {
      const [, ...urls] = room.value.split(' ')
      return urls.length ? this.enter(urls) : undefined
    })
    table.doc.on('destroy', () => {
      this.queue.run(() => this.endTrial())
      stop()
    })
  }

  /**
   * Adopts an invitation's newer secret, once a copy of the table from its room proves that it is genuine.
   * Settles when this phone has that secret, by any route, or turns out to have been removed.
   */
  async tryInvitation(invitation: Credentials): Promise<'taken' | 'removed'> {
    const { table } = this
    const checks = new SerialQueue()
    let unsubscribe = (): void => undefined
    const outcome = await new Promise<'taken' | 'removed'>((resolve, reject) => {
      unsubscribe = table.membership.subscribe(() => isNewer(table, invitation) || resolve('taken'))
      async function check(copy: Uint8Array): Promise<void> {
        if ((await takeNewerSecret(table, invitation, copy)) === 'removed') resolve('removed')
      }
      this.queue
        .run(() => this.startTrial(invitation, (copy) => checks.run(() => check(copy)).catch(reject)))
        .catch(reject)
    })
    unsubscribe()
    await this.queue.run(() => (this.trial?.secret === invitation.secret.key ? this.endTrial() : undefined))
    return outcome
  }

  /** For when the phone has woken or found a network. */
  reconnect(): void {
    for (const relay of this.relays.peek()) relay.reconnect()
  }

  /** Returns a function that leaves at once. */
  private enter(urls: string[]): () => void {
    let client: RoomClient | undefined
    const stops: (() => void)[] = []
    let wanted = true
    this.queue.run(async () => {
      const [{ RoomClient }, { Relay }, rooms] = await Promise.all([
        import('./yWebrtc.ts'),
        import('#net/relay/relay.ts'),
        roomsOf(this.table),
      ])
      if (this.trial?.secret === rooms.secret) await this.endTrial()
      if (!wanted) return
      stops.push(this.startRelays(Relay, urls, rooms))
      if (!hasWebRtc()) return
      client = new RoomClient({
        urls,
        name: rooms.current.name,
        password: rooms.secret,
        onLink: (link) => this.mesh.add(link),
        onStatus: (connected) => {
          this.signaling.value = connected
        },
      })
      stops.push(...client.sockets.map((socket) => exchangeNotices(socket, rooms, this.table, this.keyring)))
    })
    return () => {
      wanted = false
      this.signaling.value = false
      for (const stop of stops) stop()
      const left = client?.leave()
      this.queue.run(() => left)
    }
  }

  /** Returns a function that stops them. */
  private startRelays(Loaded: typeof Relay, urls: string[], rooms: Rooms): () => void {
    const { table, mesh, keyring } = this
    const { formerKeys = [] } = table.membership.peek()
    const notices: RelayOptions['notices'] = () =>
      Promise.all(
        formerKeys.map(async (secret) => [secret, await writeNotice(await roomKey(secret), table, keyring)]),
      )
    const onNotice = (notice: Bytes): unknown => followNotice(notice, rooms, table, keyring)
    const relays = urls.map(
      (url) => new Loaded({ url, secret: rooms.secret, table, mesh, notices, onNotice }),
    )
    this.relays.value = relays
    const stopWatching = keyring.watch(() => {
      for (const relay of relays) relay.leaveNotices()
    })
    return () => {
      stopWatching()
      for (const relay of relays) relay.leave()
      this.relays.value = []
    }
  }

  /** Syncs an empty document in the invitation's room, so that nothing of this phone's table is sent there. */
  private async startTrial(invitation: Credentials, onCopy: (copy: Uint8Array) => void): Promise<void> {
    await this.endTrial()
    if (!isNewer(this.table, invitation)) return
    const secret = invitation.secret.key
    const urls = meetingPointsOf(this.table, invitation.meetingPoint)
    const [{ RoomClient }, { readRoom }, { name }] = await Promise.all([
      import('./yWebrtc.ts'),
      import('#net/relay/relaySocket.ts'),
      roomKey(secret),
    ])
    const doc = new Y.Doc()
    const mesh = new Mesh(doc)
    doc.on('update', () => onCopy(Y.encodeStateAsUpdate(doc)))
    const onLink = (link: Link): unknown => mesh.add(link)
    const client = hasWebRtc() ? new RoomClient({ urls, name, password: secret, onLink }) : undefined
    for (const url of urls)
      readRoom(url, secret).then((updates) => updates?.length && Y.applyUpdate(doc, Y.mergeUpdates(updates)))
    this.trial = { secret, client, doc }
  }

  private async endTrial(): Promise<void> {
    await this.trial?.client?.leave()
    this.trial?.doc.destroy()
    this.trial = undefined
  }
}
