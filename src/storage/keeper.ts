import { signal } from '@preact/signals'
import * as Y from 'yjs'
import { addChunks, type Chunks } from './chunks.ts'

export type Saving = 'saved' | 'saving' | 'failed'

// Each chunk adds to the time it takes to start.
const CHUNKS_BEFORE_COMPACTING = 40
const QUIET_MS = 3000
const RETRY_MS = 2000
// What another phone did is safe on that phone, so it is shown first and stored after.
const PAINT_MS = 40
// A whole campaign takes longer to show.
const BYTES_SHOWN_PER_MS = 10_000

/** Keeps one document on this phone. `saved` means that the browser has committed every change. */
export class Keeper {
  /** Only this phone's changes move it: a flicker must not betray a sealed line's arrival. */
  readonly state = signal<Saving>('saved')
  /** How many stored chunks could not be read. They stay in storage. */
  damaged = 0
  /** The stored chunks that the document has taken in. */
  keys: string[] = []
  /** Counts the pauses in play at which `keys` hold exactly what the document does. */
  readonly rests = signal(0)
  private unsaved: Uint8Array[] = []
  private mineUnsaved = false
  private failing = false
  private work: Promise<unknown> = Promise.resolve()
  private timer: ReturnType<typeof setTimeout> | undefined
  private endPause: (() => void) | undefined
  private closed = false

  /** `reseat` puts back all else that the table needs, if storage is erased while it is open. */
  constructor(
    private readonly table: string,
    private readonly doc: Y.Doc,
    chunks: Chunks,
    private readonly reseat: () => Promise<void>,
  ) {
    this.open(chunks)
    this.later(() => this.tidy(), QUIET_MS)
  }

  /** Takes in everything that is stored, without storing it again. */
  open(chunks: Chunks): void {
    this.doc.off('update', this.keep)
    this.damaged = chunks.size - this.take(chunks)
    this.doc.on('update', this.keep)
  }

  /** Gives how many it could read. */
  take(chunks: Chunks): number {
    const before = this.keys.length
    this.doc.transact(() => {
      for (const [key, update] of chunks) {
        try {
          Y.applyUpdate(this.doc, update as Uint8Array)
          this.keys.push(key)
        } catch {
          // The rest of the table must still open.
        }
      }
    })
    return this.keys.length - before
  }

  /** Whether every change so far reached storage, once the writes have ended. */
  async stored(): Promise<boolean> {
    await this.work
    return !this.failing
  }

  /** Puts all the chunks into one, in its turn. */
  merge(): Promise<unknown> {
    this.work = this.work.then(() => this.tidy(2))
    return this.work
  }

  close(): Promise<unknown> {
    this.closed = true
    this.doc.off('update', this.keep)
    clearTimeout(this.timer)
    return this.work
  }

  private readonly keep = (
    update: Uint8Array,
    _origin: unknown,
    _doc: Y.Doc,
    { local }: Y.Transaction,
  ): void => {
    let pause: Promise<void> | undefined
    if (local) {
      this.mineUnsaved = true
      if (this.state.peek() === 'saved') this.state.value = 'saving'
      this.endPause?.()
    } else if (this.unsaved.length === 0) {
      pause = new Promise((end) => {
        this.endPause = end
        setTimeout(end, PAINT_MS + update.length / BYTES_SHOWN_PER_MS)
      })
    }
    this.unsaved.push(update)
    this.work = this.work.then(() => pause).then(() => this.write())
  }

  private async write(): Promise<void> {
    const updates = this.unsaved.splice(0)
    const mine = this.mineUnsaved
    if (updates.length === 0) return
    this.mineUnsaved = false
    try {
      const { keys, founded } = await addChunks(this.table, updates, [], this.keys[0])
      this.keys.push(...keys)
      // Another tab may have merged it away. Replacing that tab's chunks would make it do the same again.
      if (!founded) await this.reseat().then(() => this.compact([]))
      this.failing = false
      this.state.value = this.mineUnsaved ? 'saving' : 'saved'
      this.later(() => this.tidy(), QUIET_MS)
    } catch {
      this.unsaved = updates.concat(this.unsaved)
      this.failing = true
      if (mine) this.state.value = 'failed'
      this.later(() => this.write(), RETRY_MS)
    }
  }

  /** If it fails the chunks are all still there, and the next quiet moment tries again. */
  private async tidy(least = CHUNKS_BEFORE_COMPACTING): Promise<void> {
    if (this.closed) return
    if (this.keys.length >= least) await this.compact([...this.keys]).catch(() => undefined)
    if (this.unsaved.length === 0) this.rests.value++
  }

  /** `replaced` is the first of `keys`, or none of them. */
  private async compact(replaced: string[]): Promise<void> {
    const { keys } = await addChunks(this.table, [Y.encodeStateAsUpdate(this.doc)], replaced)
    this.keys.splice(0, replaced.length, ...keys)
  }

  private later(job: () => Promise<void>, delay: number): void {
    clearTimeout(this.timer)
    if (this.closed) return
    this.timer = setTimeout(() => {
      this.work = this.work.then(job)
    }, delay)
  }
}
