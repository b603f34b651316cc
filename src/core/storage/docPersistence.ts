import { signal } from '@preact/signals'
import * as Y from 'yjs'
import { addChunks, type Chunks } from '#core/storage/chunks.ts'

export type Saving = 'saved' | 'saving' | 'failed'

// Each chunk adds to the time it takes to start.
const CHUNKS_BEFORE_COMPACTING = 40
const IDLE_MS = 3000
const RETRY_MS = 2000
/** A browser can leave a write hanging, with neither success nor error. */
export const STUCK_MS = 10_000

/** Stores one Y.Doc in IndexedDB. `saved` means that the browser has committed every change. */
export class DocPersistence {
  /**
   * Only this phone's own changes make it `saving`. Another phone's can only make it `failed`, and a
   * sealed one cannot even do that, so the indicator never shows that the GM wrote a secret.
   */
  readonly state = signal<Saving>('saved')
  /** How many stored chunks could not be read. They stay in storage. */
  damaged = 0
  /** The keys of the stored chunks that are applied to the document. */
  keys: string[] = []
  private unsaved: Uint8Array[] = []
  private localUnsaved = false
  private failing = false
  private work: Promise<unknown> = Promise.resolve()
  private timer: ReturnType<typeof setTimeout> | undefined
  /** The last remote transaction changed only roots that this phone must not react to. */
  private lastChangeWasSecret = false
  private closed = false

  /** `restoreMembership` is called if storage turns out to have been erased while the table was open. */
  constructor(
    private readonly table: string,
    private readonly doc: Y.Doc,
    chunks: Chunks,
    private readonly restoreMembership: () => Promise<void>,
    isSecret: (root: string) => boolean,
  ) {
    this.damaged = chunks.size - this.applyChunks(chunks)
    // This must run before any reader gives a new root its type, which replaces the object in `changed`.
    doc.on('beforeObserverCalls', ({ changed, local }) => {
      if (local) return
      const secrets = [...doc.share].filter(([root, type]) => changed.has(type) && isSecret(root))
      this.lastChangeWasSecret = secrets.length > 0 && secrets.length === changed.size
    })
    doc.on('update', this.onUpdate)
    this.schedule(() => this.compactIfDue(), IDLE_MS)
  }

  /** Returns how many could be read. */
  applyChunks(chunks: Chunks): number {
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

  /** Merges all the chunks into one, after the writes that are waiting. */
  compactNow(): Promise<unknown> {
    this.work = this.work.then(() => this.compactIfDue(2))
    return this.work
  }

  close(): Promise<unknown> {
    this.closed = true
    this.doc.off('update', this.onUpdate)
    clearTimeout(this.timer)
    return this.work
  }

  private readonly onUpdate = (
    update: Uint8Array,
    _origin: unknown,
    _doc: Y.Doc,
    { local }: Y.Transaction,
  ): void => {
    this.unsaved.push(update)
    this.work = this.work.then(() => this.write())
    if (local) {
      this.localUnsaved = true
      if (this.state.peek() === 'saved') this.state.value = 'saving'
    } else if (!this.lastChangeWasSecret) {
      const fail = (): void => {
        this.state.value = 'failed'
      }
      const stuck = setTimeout(fail, STUCK_MS)
      this.work = this.work.then(() => {
        clearTimeout(stuck)
        if (this.failing) fail()
      })
    }
  }

  private async write(): Promise<void> {
    const updates = this.unsaved.splice(0)
    const hasLocal = this.localUnsaved
    if (updates.length === 0) return
    this.localUnsaved = false
    try {
      const { keys, baseExists } = await addChunks(this.table, updates, [], this.keys[0])
      this.keys.push(...keys)
      // Storage was erased, or another tab compacted the base away. Replacing that tab's chunks would make it
      // do the same again.
      if (!baseExists) await this.restoreMembership().then(() => this.compact([]))
      this.failing = false
      this.state.value = this.localUnsaved ? 'saving' : 'saved'
      this.schedule(() => this.compactIfDue(), IDLE_MS)
    } catch {
      this.unsaved = updates.concat(this.unsaved)
      this.failing = true
      if (hasLocal) this.state.value = 'failed'
      this.schedule(() => this.write(), RETRY_MS)
    }
  }

  /** If it fails the chunks are all still there, and the next quiet moment tries again. */
  private async compactIfDue(least = CHUNKS_BEFORE_COMPACTING): Promise<void> {
    if (this.closed) return
    if (this.keys.length >= least) await this.compact([...this.keys]).catch(() => undefined)
  }

  /** `replaced` is the first of `keys`, or none of them. */
  private async compact(replaced: string[]): Promise<void> {
    const { keys } = await addChunks(this.table, [Y.encodeStateAsUpdate(this.doc)], replaced)
    this.keys.splice(0, replaced.length, ...keys)
  }

  private schedule(job: () => Promise<void>, delay: number): void {
    clearTimeout(this.timer)
    if (this.closed) return
    this.timer = setTimeout(() => {
      this.work = this.work.then(job)
    }, delay)
  }
}
