import { computed, signal } from '@preact/signals'
import * as Y from 'yjs'
import { shareOfLimits, TooLarge } from '#core/encoding/limits.ts'

/** A table is full at this share of the limits. The rest is for notes, and for play made apart. */
const FULL_AT = 7 / 8
const IDLE_MS = 3000

function fullnessOf(update: Uint8Array): number {
  try {
    return shareOfLimits(update) / FULL_AT
  } catch (error) {
    // A damaged chunk adds nothing to the table.
    return error instanceof TooLarge ? 1 / FULL_AT : 0
  }
}

/** Measures a table against what a backup, a link and the host's copy can carry. */
export class Capacity {
  /** 1 or more is full. It counts the ledger, so only the GM is shown it. */
  readonly fullness = signal(0)
  readonly quarters = computed(() => Math.min(4, Math.floor(4 * this.fullness.value)))
  private timer: ReturnType<typeof setTimeout> | undefined

  /** `unmeasured` begins as the updates that the document was read from. */
  constructor(
    private readonly doc: Y.Doc,
    private readonly unmeasured: Uint8Array[],
  ) {
    doc.on('update', (update) => {
      unmeasured.push(update)
      this.measureSoon()
    })
    doc.on('destroy', () => clearTimeout(this.timer))
    this.measureSoon()
  }

  isFull(): boolean {
    this.measure()
    return this.fullness.peek() >= 1
  }

  private measureSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined
      this.measure()
    }, IDLE_MS)
  }

  /** Updates overlap, so their sum is too high. Before it stops play, the document itself is measured. */
  private measure(): void {
    const before = this.fullness.peek()
    const sum = this.unmeasured.splice(0).reduce((sum, update) => sum + fullnessOf(update), before)
    this.fullness.value = before < 1 && sum >= 1 ? fullnessOf(Y.encodeStateAsUpdate(this.doc)) : sum
  }
}
