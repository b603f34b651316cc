import { signal } from '@preact/signals'
import * as v from 'valibot'
import { newId } from '#core/journal/action.ts'
import { onePerTable } from '#core/table/onePerTable.ts'
import { HEARTBEAT_MS } from '#net/transport/link.ts'
import type { Mesh } from '#net/transport/mesh.ts'

/** If timers stop for this long, the phone was asleep. */
const SLEEP_GAP_MS = 4 * HEARTBEAT_MS
const MAX_IDS = 30

const Ids = v.pipe(v.array(v.pipe(v.string(), v.maxLength(16))), v.maxLength(MAX_IDS))
/** In each phone's awareness state. The field names are sent, so they never change. */
const PauseState = v.object({ pause: v.object({ up: Ids, unsure: Ids, lifted: Ids }) })

const latest = (ids: Set<string>): string[] => [...ids].slice(-MAX_IDS)

/**
 * The safety pause. Each is a random id that is never stored. Every phone publishes all the ids that it
 * knows, so nothing shows which phone raised one, and one that is lifted stays lifted.
 */
export class Pause {
  readonly on = signal(false)
  private readonly up = new Set<string>()
  /**
   * Those that were up when this phone fell asleep. It shows them but does not spread them, because they
   * may have been lifted, and every phone that knew so may have reloaded since.
   */
  private readonly unsure = new Set<string>()
  private readonly lifted = new Set<string>()
  private mesh: Mesh | undefined
  private published = ''
  private awakeAt = Date.now()
  private wokeAt = 0

  raise(): void {
    this.checkForSleep()
    this.up.add(newId())
    this.publish()
  }

  lift(): void {
    for (const id of [...this.up, ...this.unsure]) this.lifted.add(id)
    this.publish()
  }

  attach(mesh: Mesh): void {
    const { awareness } = mesh
    this.mesh = mesh
    this.published = ''
    this.awakeAt = Date.now()
    const timer = setInterval(() => this.checkForSleep(), HEARTBEAT_MS)
    awareness.doc.on('destroy', () => clearInterval(timer))
    // A page's first state is ignored: an earlier version may forward one long after that page has closed.
    awareness.on('update', ({ updated }: { updated: number[] }, origin: unknown) => {
      if (origin !== 'local')
        for (const clientId of updated) this.receive(awareness.getStates().get(clientId))
    })
    this.publish()
  }

  private receive(state: unknown): void {
    this.checkForSleep()
    if (!v.is(PauseState, state)) return
    const { up, unsure, lifted } = state.pause
    for (const id of lifted) this.lifted.add(id)
    // Only the latest ids are published. One that a phone still shows moves to the end, so that it is told.
    for (const id of [...up, ...unsure]) if (this.lifted.delete(id)) this.lifted.add(id)
    // The first states after waking were queued while this phone slept, and may be out of date.
    if (Math.abs(Date.now() - this.wokeAt) > HEARTBEAT_MS) {
      for (const id of up) this.up.add(id)
      for (const id of this.unsure) if (!unsure.includes(id)) this.unsure.delete(id)
    }
    this.publish()
  }

  private checkForSleep(): void {
    const slept = Date.now() - this.awakeAt > SLEEP_GAP_MS
    this.awakeAt = Date.now()
    if (!slept) return
    this.wokeAt = this.awakeAt
    for (const id of this.up) this.unsure.add(id)
    this.up.clear()
    this.publish()
  }

  private publish(): void {
    for (const ids of [this.up, this.unsure]) for (const id of ids) if (this.lifted.has(id)) ids.delete(id)
    const pause = { up: latest(this.up), unsure: latest(this.unsure), lifted: latest(this.lifted) }
    // Sorted, because the same ids in another order are no change.
    const json = JSON.stringify(Object.values(pause).map((ids) => ids.sort()))
    if (json !== this.published) this.mesh?.publish({ pause })
    this.published = json
    this.on.value = this.up.size + this.unsure.size > 0
  }
}

export const pauseAt = onePerTable(() => new Pause())
