import { batch, type Signal, signal } from '@preact/signals-core'
import { setIfUndefined } from 'lib0/map'

/**
 * One signal for each part of a mutable structure that has been read. A component or a `computed`
 * then depends on just the parts that it reads.
 */
export class Versions {
  private readonly signals = new Map<string, Signal<number>>()
  private readonly changed = new Set<Signal<number>>()

  /** Subscribes the current reader to a part, and returns how often that has changed. */
  read(part: string): number {
    return setIfUndefined(this.signals, part, () => signal(0)).value
  }

  markChanged(part: string): void {
    const version = this.signals.get(part)
    if (version) this.changed.add(version)
  }

  /** Readers are notified only here, all at once, so none of them sees half a change. */
  publish(): void {
    batch(() => {
      for (const version of this.changed) version.value = version.peek() + 1
      this.changed.clear()
    })
  }
}
