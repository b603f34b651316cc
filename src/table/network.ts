import { computed, effect, signal, untracked } from '@preact/signals'
import { doorsOf, keepDoor } from '../sync/doors.ts'
import type { MeetingPoint } from '../sync/meetingPoint.ts'
import { Mesh } from '../sync/mesh.ts'
import { makeOffer } from '../sync/offer.ts'
import type { Doors } from '../sync/pairing.ts'
import { Switchboard } from '../sync/switchboard.ts'
import { Turns } from '../sync/turns.ts'
import { boundariesAt } from './boundaries.ts'
import { keepCopyAt } from './hostCopy.ts'
import { Keyring } from './keyring.ts'
import { meetingPointsOf, offeredByHost } from './meeting.ts'
import { admits, signIn } from './membership.ts'
import { onePerTable } from './onePerTable.ts'
import { pauseAt } from './pause.ts'
import { trackPresence } from './presence.ts'
import { RecentUpdates } from './recentUpdates.ts'
import { roomOf } from './room.ts'
import type { Table } from './table.ts'

/** Every way that one table reaches other phones. It runs for as long as the table is open. */
export class Network {
  readonly mesh: Mesh
  readonly switchboard: Switchboard
  readonly keyring: Keyring
  readonly recent: RecentUpdates
  /** The host did not take the last copy that this phone sent it. */
  readonly hostCopyBehind = signal(false)
  readonly atMeetingPoint = signal(false)
  readonly alone = computed(() => ![...this.table.peers.value.values()].some(({ present }) => present))
  readonly doors: Doors = {
    // With any link at all, the rest come by themselves.
    theirs: () => (this.alone.peek() ? doorsOf(this.table.id, (member) => admits(this.table, member)) : []),
    take: (tag) => this.switchboard.takeDoor(tag),
  }
  private readonly moves = new Turns()

  constructor(private readonly table: Table) {
    this.recent = new RecentUpdates(table.doc)
    this.keyring = new Keyring(table)
    this.mesh = new Mesh(table.doc, {
      onInStep: this.recent.forget,
      foreword: {
        write: () => table.books.checkpoints.open ?? '',
        read(checkpoint) {
          table.books.borrowed = checkpoint
        },
      },
    })
    trackPresence(table, this.mesh)
    pauseAt(table).carryBy(this.mesh)
    boundariesAt(table)
    this.switchboard = new Switchboard(
      { mesh: this.mesh, newOffer: makeOffer, keepDoor: (member, card) => keepDoor(table.id, member, card) },
      // A phone that is still being sent the table would be sent it again over each new link.
      { ready: () => table.charter.peek() !== undefined, admits: (member) => admits(table, member) },
    )

    // As one string, so that the room is left only when the secret or the places really change.
    const room = computed(() =>
      this.keyring.safe ? [table.seat.value.secret.key, ...meetingPointsOf(table)].join(' ') : '',
    )
    // Effects run at once and links send a moment later, so a removed phone is not even sent its removal.
    const stops = [
      effect(() => {
        table.members.value
        untracked(() => {
          this.switchboard.shutOut()
          this.keyring.settle()
          signIn(table)
        })
      }),
      effect(() => {
        const [, ...urls] = room.value.split(' ')
        return urls.length ? this.meet(urls) : undefined
      }),
    ]

    const closing = new AbortController()
    addEventListener('online', this.switchboard.hurry, closing)
    document.addEventListener('visibilitychange', this.switchboard.hurry, closing)
    table.doc.on('destroy', () => {
      closing.abort()
      for (const stop of stops) stop()
    })

    const shelf = offeredByHost('kept-tables')
    if (shelf) keepCopyAt(shelf, table, this.hostCopyBehind)
  }

  /** Returns the way out. */
  private meet(urls: string[]): () => void {
    let point: MeetingPoint | undefined
    let wanted = true
    this.moves.take(async () => {
      const [{ MeetingPoint }, room] = await Promise.all([
        import('../sync/meetingPoint.ts'),
        roomOf(this.table, this.keyring, urls),
      ])
      if (!wanted) return
      point = new MeetingPoint(this.mesh, room, (reached) => {
        if (wanted) this.atMeetingPoint.value = reached
      })
    })
    return () => {
      wanted = false
      this.atMeetingPoint.value = false
      const left = point?.leave()
      this.moves.take(() => left)
    }
  }
}

export const networkOf = onePerTable((table) => new Network(table))
