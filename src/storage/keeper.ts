import { signal } from '@preact/signals'
import * as Y from 'yjs'
import { addChunks, type Chunks, replaceChunks } from './chunks.ts'

export type Saving = 'saved' | 'saving' | 'failed'

// Each chunk adds to the time it takes to start.
const CHUNKS_BEFORE_COMPACTING = 40
const QUIET_MS = 3000
const RETRY_MS = 2000

/** Keeps one document on this phone. `saved` means that the browser has committed every change. */
export class Keeper {
  /** Only this phone's changes show as `saving`: a flicker must not betray a sealed line's arrival. */
  readonly state = signal<Saving>('saved')
  /** How many stored chunks could not be read. They stay in storage. */
  readonly damaged: number
  private keys: IDBValidKey[] = []
  private unsaved: Uint8Array[] = []
  private mineUnsaved = false
  private work: Promise<void> = Promise.resolve()
  private timer: ReturnType<typeof setTimeout> | undefined
  private closed = false

  constructor(
    private readonly table: string,
    private readonly doc: Y.Doc,
    chunks: Chunks,
  ) {
    doc.transact(() => {
      for (const [key, update] of chunks) {
        try {
          Y.applyUpdate(doc, update)
          this.keys.push(key)
        } catch {
          // Counted below. The rest of the table must still open.
        }
      }
    })
    this.damaged = chunks.size - this.keys.length
    doc.on('update', this.keep)
    this.later(() => this.compact(), QUIET_MS)
  }

  /** Whether every change so far reached storage, once the writes have ended. */
  async stored(): Promise<boolean> {
    await this.work
    return this.state.peek() !== 'failed'
  }

  close(): Promise<void> {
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
    this.unsaved.push(update)
    this.mineUnsaved ||= local
    if (local && this.state.peek() === 'saved') this.state.value = 'saving'
    this.work = this.work.then(() => this.write())
  }

  private async write(): Promise<void> {
    const updates = this.unsaved.splice(0)
    if (updates.length === 0) return
    this.mineUnsaved = false
    try {
      this.keys.push(...(await addChunks(this.table, updates)))
      this.state.value = this.mineUnsaved ? 'saving' : 'saved'
      this.later(() => this.compact(), QUIET_MS)
    } catch {
      this.unsaved = updates.concat(this.unsaved)
      this.state.value = 'failed'
      this.later(() => this.write(), RETRY_MS)
    }
  }

  private async compact(): Promise<void> {
    if (this.keys.length < CHUNKS_BEFORE_COMPACTING) return
    try {
      this.keys = [await replaceChunks(this.table, this.keys, Y.encodeStateAsUpdate(this.doc))]
    } catch {
      // The chunks are all still there, and the next quiet moment tries again.
    }
  }

  private later(job: () => Promise<void>, delay: number): void {
    clearTimeout(this.timer)
    if (this.closed) return
    this.timer = setTimeout(() => {
      this.work = this.work.then(job)
    }, delay)
  }
}
