import * as Y from 'yjs'

// About three QR frames. Beyond that, it is quicker to ask what the other phone lacks.
const MAX_BYTES = 1500

/**
 * The updates since this phone last matched another. Sync by sight shows them first, as a guess at what
 * the other phone lacks, which often saves a scan.
 */
export class RecentUpdates {
  private updates: Uint8Array[] = []
  private size = 0

  constructor(doc: Y.Doc) {
    doc.on('update', (update) => this.add(update))
  }

  /** Undefined if there are none, or too many. */
  get merged(): Uint8Array | undefined {
    return this.size > 0 && this.size <= MAX_BYTES ? Y.mergeUpdates(this.updates) : undefined
  }

  add(update: Uint8Array): void {
    this.size += update.length
    if (this.size <= MAX_BYTES) this.updates.push(update)
  }

  clear(): void {
    this.updates = []
    this.size = 0
  }
}
