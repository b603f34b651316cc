import { signal } from '@preact/signals'
import * as v from 'valibot'
import { newId } from '../journal/action.ts'
import { BEAT_MS } from '../sync/link.ts'
import type { Mesh } from '../sync/mesh.ts'
import { onePerTable } from './onePerTable.ts'

const SLEPT_MS = 4 * BEAT_MS
const MOST_TOLD = 30

const Ids = v.pipe(v.array(v.pipe(v.string(), v.maxLength(16))), v.maxLength(MOST_TOLD))
const Voice = v.object({ pause: v.object({ up: Ids, unsure: Ids, lifted: Ids }) })

const latest = (ids: Set<string>): string[] => [...ids].slice(-MOST_TOLD)

/**
 * A pause is a random id, in memory alone. Every phone repeats the ids that it knows with each beat,
 * so none belongs to the phone that raised it, and one that is lifted stays lifted.
 */
export class Pause {
  readonly on = signal(false)
  private readonly up = new Set<string>()
  /**
   * Up when this phone fell asleep. It shows them but does not spread them, because everyone who
   * knew that they were lifted may have reloaded since.
   */
  private readonly unsure = new Set<string>()
  private readonly lifted = new Set<string>()
  private mesh: Mesh | undefined
  private said = ''
  private awakeAt = Date.now()
  private wokeAt = 0

  raise(): void {
    this.noteSleep()
    this.up.add(newId())
    this.tell()
  }

  lift(): void {
    for (const id of [...this.up, ...this.unsure]) this.lifted.add(id)
    this.tell()
  }

  carryBy(mesh: Mesh): void {
    const { awareness } = mesh
    this.mesh = mesh
    this.said = ''
    this.awakeAt = Date.now()
    const timer = setInterval(() => this.noteSleep(), BEAT_MS)
    awareness.doc.on('destroy', () => clearInterval(timer))
    // Not a page's first word, which y-webrtc may pass on long after that page has closed.
    awareness.on('update', ({ updated }: { updated: number[] }, origin: unknown) => {
      if (origin !== 'local') for (const session of updated) this.hear(awareness.getStates().get(session))
    })
    this.tell()
  }

  private hear(voice: unknown): void {
    this.noteSleep()
    if (!v.is(Voice, voice)) return
    const { up, unsure, lifted } = voice.pause
    for (const id of lifted) this.lifted.add(id)
    // Back among the latest, so that the phone which still shows it is told.
    for (const id of [...up, ...unsure]) if (this.lifted.delete(id)) this.lifted.add(id)
    // What comes first on waking was said while this phone slept.
    if (Math.abs(Date.now() - this.wokeAt) > BEAT_MS) {
      for (const id of up) this.up.add(id)
      for (const id of this.unsure) if (!unsure.includes(id)) this.unsure.delete(id)
    }
    this.tell()
  }

  private noteSleep(): void {
    const slept = Date.now() - this.awakeAt > SLEPT_MS
    this.awakeAt = Date.now()
    if (!slept) return
    this.wokeAt = this.awakeAt
    for (const id of this.up) this.unsure.add(id)
    this.up.clear()
    this.tell()
  }

  private tell(): void {
    for (const ids of [this.up, this.unsure]) for (const id of ids) if (this.lifted.has(id)) ids.delete(id)
    const pause = { up: latest(this.up), unsure: latest(this.unsure), lifted: latest(this.lifted) }
    // Phones hear ids in different orders, which is no news.
    const saying = JSON.stringify(Object.values(pause).map((ids) => ids.sort()))
    if (saying !== this.said) this.mesh?.publish({ pause })
    this.said = saying
    this.on.value = this.up.size + this.unsure.size > 0
  }
}

export const pauseAt = onePerTable(() => new Pause())
