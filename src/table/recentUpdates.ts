import * as Y from 'yjs'

// About three QR frames. Past that, it is quicker to ask what the other phone lacks.
const MOST_BYTES = 1500

/** What has changed since this phone was last in step with another: a guess at what that one lacks. */
export class RecentUpdates {
  private updates: Uint8Array[] = []
  private size = 0

  constructor(doc: Y.Doc) {
    doc.on('update', this.note)
  }

  readonly note = (update: Uint8Array): void => {
    this.size += update.length
    if (this.size <= MOST_BYTES) this.updates.push(update)
  }

  /** Undefined if there is nothing, or too much. */
  get merged(): Uint8Array | undefined {
    return this.size > 0 && this.size <= MOST_BYTES ? Y.mergeUpdates(this.updates) : undefined
  }

  readonly forget = (): void => {
    this.updates = []
    this.size = 0
  }
}
