import { setIfUndefined } from 'lib0/map'

/** Holds a number that changes with its topic. Where it is a signal, reading the topic subscribes to it. */
export interface Version {
  value: number
}

/** A result, and the versions of all that was read to get it. */
export interface View<T> {
  value: T
  read: [Version, number][]
}

/** Knows which parts of something were read and which have changed, so that the rest is not worked out again. */
export class Topics {
  private readonly versions = new Map<string, Version>()
  private readonly changed = new Set<Version>()
  private changes = 0
  private reading: Set<Version> | undefined

  constructor(private readonly newVersion = (): Version => ({ value: 0 })) {}

  heed(topic: string): void {
    this.note(setIfUndefined(this.versions, topic, this.newVersion))
  }

  touch(topic: string): void {
    const version = this.versions.get(topic)
    if (version) this.changed.add(version)
  }

  touchAll(): void {
    for (const version of this.versions.values()) this.changed.add(version)
  }

  /** Readers hear of nothing until this, so they never see half a change. */
  announce(): void {
    for (const version of this.changed) version.value = ++this.changes
    this.changed.clear()
  }

  /** The last view if it still holds, or else a new one. */
  view<T>(work: () => T, last?: View<T>): View<T> {
    if (last?.read.every(([version, value]) => this.note(version) === value)) return last
    const outer = this.reading
    const read = new Set<Version>()
    this.reading = read
    try {
      return { value: work(), read: Array.from(read, (version) => [version, version.value]) }
    } finally {
      this.reading = outer
      for (const version of read) outer?.add(version)
    }
  }

  private note(version: Version): number {
    this.reading?.add(version)
    return version.value
  }
}
