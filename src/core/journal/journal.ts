import { setIfUndefined } from 'lib0/map'
import type * as v from 'valibot'
import type { Checkpoint } from './checkpoint.ts'
import { type Entry, inOrder, MAX_LEAP } from './entry.ts'
import {
  counts,
  type EntryStatus,
  indexFor,
  insertInOrder,
  type LogEntry,
  parseLogEntry,
} from './logEntry.ts'
import { ENTRIES, familyOf, Projection } from './projection.ts'
import type { Records } from './records.ts'
import { EMPTY_TRACK, type TrackState } from './track.ts'

/** The version that changes when an entry is undone or arrives out of order, and not when one is appended. */
const PAST = 'past'

const keyFamilyOf = (key: string): string => `key ${familyOf(key)}`

/** What is known to be settled in one series of keys: the numbers below one, or some records' ids. */
interface Progress {
  below?: number
  ids: Set<string>
}

/** The entries that a checkpoint folded, which have not been parsed. */
interface Folded extends Pick<Checkpoint, 'time' | 'ids' | 'size'> {
  keys: Map<string, number>
  has: (id: string) => boolean
  /** Their texts, and any number of later ones. */
  texts: () => readonly unknown[]
}

const parse = (texts: readonly unknown[]): LogEntry[] =>
  texts.map(parseLogEntry).filter((entry) => entry !== undefined)

/**
 * A set of entries: their order, and which of them count. That and the totals depend on the set alone,
 * not on the order of arrival and not on any game's rules.
 *
 * Every read is tracked by signals. Code that both reads and adds to a scratch journal while a
 * component draws must run in `untracked`.
 *
 * A checkpoint changes only how long an answer takes. The entries behind it are parsed when something
 * first asks for one, so code that runs at every change should use totals, or `latest`.
 */
export class Journal extends Projection {
  private ordered: LogEntry[] = []
  private invalid = 0
  private clock = 0
  /** Entries whose time is too far past the clock to be true, by their text. */
  private readonly setAside = new Map<string, LogEntry>()
  private readonly byId = new Map<string, LogEntry>()
  private readonly byKey = new Map<string, LogEntry[]>()
  private readonly undone = new Set<string>()
  /** A cache by family and series, dropped when a key of that family is freed. */
  private readonly progress = new Map<string, Map<string, Progress>>()
  /** The cache of `stillLasts`. */
  private readonly ended = new Set<string>()
  private folded: Folded | undefined

  /** `texts` gives the entries that the checkpoint was made from, if they are ever needed. */
  static resume(
    from: Checkpoint,
    texts: Folded['texts'],
    has = (id: string) => from.ids.includes(`\n${id}\n`),
  ): Journal {
    const journal = new Journal()
    journal.resetTo(from)
    journal.invalid = from.invalid
    journal.clock = from.clock
    for (const id of from.undone) journal.undone.add(id)
    journal.folded = { time: from.time, ids: from.ids, size: from.size, keys: new Map(from.keys), texts, has }
    for (const entry of parse(from.setAside)) journal.setAside.set(entry.text, entry)
    // The totals already allow for whatever the tail undoes.
    for (const entry of parse(from.tail)) journal.insert(entry)
    return journal
  }

  /** Takes entries in any order, any number of times. Returns those that are new. */
  add(texts: readonly unknown[]): LogEntry[] {
    const arrived = parse(texts)
    this.invalid += texts.length - arrived.length
    const waiting = [...this.setAside.values()]
    if (waiting.length) this.setAside.clear()
    const added = [...waiting, ...arrived].sort(inOrder).filter((entry) => {
      if (entry.at > this.clock + MAX_LEAP) return void this.setAside.set(entry.text, entry)
      if (this.affectsFolded(entry)) this.unfold()
      return this.insert(entry)
    })
    if (texts.length) this.versions.markChanged(ENTRIES)
    this.versions.publish()
    return added
  }

  /** Differs after every change. */
  get revision(): number {
    return this.versions.read(ENTRIES)
  }

  /** The Lamport time for an entry that follows all of these. */
  get nextTime(): number {
    this.versions.read(ENTRIES)
    return this.clock + 1
  }

  get size(): number {
    this.versions.read(ENTRIES)
    return (this.folded?.size ?? 0) + this.ordered.length
  }

  /** How many entries are stored but left out, because they are invalid or too far past the clock. */
  get unreadable(): number {
    this.versions.read(ENTRIES)
    return this.invalid + this.setAside.size
  }

  /** Every entry, in order, whatever its status. */
  get entries(): readonly LogEntry[] {
    return this.entriesFrom(0)
  }

  /** The entries from a Lamport time on. */
  entriesFrom(time: number): readonly LogEntry[] {
    this.versions.read(ENTRIES)
    this.unfoldFor(time)
    return time > 0
      ? this.ordered.slice(this.ordered.findLastIndex((entry) => entry.at < time) + 1)
      : this.ordered
  }

  /** The last few entries, in order. */
  latest(count: number): LogEntry[] {
    this.versions.read(ENTRIES)
    if (count > this.ordered.length) this.unfold()
    return this.ordered.slice(-count)
  }

  *newestFirst(): Generator<LogEntry, undefined> {
    for (let back = 1; back <= this.size; back++) {
      if (back > this.ordered.length) this.unfold()
      yield this.ordered.at(-back) as LogEntry
    }
  }

  entry(id: string): LogEntry | undefined {
    this.versions.read(ENTRIES)
    if (!this.byId.has(id) && this.isFolded(id)) this.unfold()
    return this.byId.get(id)
  }

  /** A track as it was just after an entry. */
  trackAfter(name: string, entry: LogEntry): TrackState {
    this.versions.read(ENTRIES)
    this.unfoldFor(entry.at)
    return this.tracks.get(name)?.after(entry) ?? EMPTY_TRACK
  }

  /** A record as it was just after an entry. */
  recordAfter<T extends object>(
    type: string,
    id: string,
    schema: v.GenericSchema<unknown, T>,
    entry: LogEntry,
  ): (T & { id: string }) | undefined {
    this.unfoldFor(entry.at)
    return this.readRecordSet(type).after(id, schema, entry)
  }

  /** Every entry that has a once-only key, in order. */
  attempts(key: string): readonly LogEntry[] {
    this.versions.read(keyFamilyOf(key))
    if (this.folded?.keys.has(key)) this.unfold()
    return this.byKey.get(key) ?? []
  }

  /** The Lamport time of the entry that counts for a once-only key, if one does. */
  settledAt(key: string): number | undefined {
    this.versions.read(keyFamilyOf(key))
    return this.timeOfKey(key)
  }

  settled(key: string): boolean {
    return this.settledAt(key) !== undefined
  }

  /** The first number from `first` to `last` whose key is not settled. The keys must be one family. */
  firstOwed(keyOf: (nth: number) => string, last: number, first = 1): number | undefined {
    const known = this.progressOf(keyOf(first))
    let nth = known.below ?? first
    while (nth <= last && this.timeOfKey(keyOf(nth))) nth++
    known.below = nth
    return nth <= last ? nth : undefined
  }

  /** The times at which a numbered series of keys were settled, earliest first. */
  settledSeries(keyOf: (nth: number) => string): number[] {
    this.versions.read(keyFamilyOf(keyOf(1)))
    const times: number[] = []
    for (let nth = 1; ; nth++) {
      const key = keyOf(nth)
      const at = this.timeOfKey(key)
      if (at) times.push(at)
      else if (!this.folded?.keys.has(key) && !this.byKey.has(key)) return times.sort((a, b) => a - b)
    }
  }

  /** The records whose key is not settled. The keys must be one family. */
  unsettled<T>(records: Records<T>, keyOf: (id: string) => string): (T & { id: string })[] {
    const known = this.progressOf(keyOf('')).ids
    const waiting: (T & { id: string })[] = []
    records.forEach((record, id) => {
      if (known.has(id)) return
      if (this.timeOfKey(keyOf(id))) known.add(id)
      else waiting.push(record)
    })
    return waiting
  }

  /**
   * For something that later play cannot bring back. Once `lasts` has returned false it is not called
   * again, until an entry is undone or arrives out of order.
   */
  stillLasts(id: string, lasts: () => boolean): boolean {
    this.versions.read(PAST)
    if (!this.ended.has(id) && !lasts()) this.ended.add(id)
    return !this.ended.has(id)
  }

  /** The text of every entry, each once, without parsing those behind a checkpoint. */
  texts(): unknown[] {
    return [...new Set([...(this.folded?.texts() ?? []), ...this.ordered.map(({ text }) => text)])]
  }

  /** Folds all but about the last `tail` entries. */
  checkpoint(tail: number): Checkpoint {
    return this.checkpointAt(this.ordered.at(-tail - 1)?.at ?? this.folded?.time ?? 0)
  }

  /**
   * Returns a function that makes scratch journals of the entries before a Lamport time, with every undo
   * so far in force. Each resumes from a checkpoint, with about `tail` entries parsed.
   */
  copiesBefore(time: number, tail: number): () => Journal {
    this.unfoldFor(time)
    const textsOf = (entries: readonly LogEntry[]): string[] =>
      entries.flatMap(({ at, text }) => (at < time ? text : []))
    const last = this.ordered.findLastIndex((entry) => entry.at < time)
    const from = this.ordered[last - tail]?.at ?? this.folded?.time ?? 0
    const checkpoint = { ...this.checkpointAt(from), tail: textsOf(this.entriesFrom(from + 1)), setAside: [] }
    // A replay asks this of every entry, and searching the checkpoint's ids each time would dominate it.
    const isFolded = (id: string): boolean => (this.entry(id)?.at ?? Infinity) <= from
    return () => Journal.resume(checkpoint, () => textsOf(this.entries), isFolded)
  }

  private checkpointAt(time: number): Checkpoint {
    const early = this.ordered.filter((entry) => entry.at <= time)
    const tail = this.ordered.slice(early.length)
    const keys = new Map(this.folded?.keys)
    for (const entry of early) {
      const { key, at } = entry
      if (key !== undefined) keys.set(key, counts(entry) ? at : (keys.get(key) ?? 0))
    }
    return {
      time,
      clock: this.clock,
      size: (this.folded?.size ?? 0) + early.length,
      ids: (this.folded?.ids ?? '\n') + early.map((entry) => `${entry.id}\n`).join(''),
      keys: [...keys],
      undone: [...this.undone],
      invalid: this.invalid,
      ...this.snapshot(time, tail),
      tail: tail.map(({ text }) => text),
      setAside: [...this.setAside.keys()],
    }
  }

  private isFolded(id: string): boolean {
    return this.folded?.has(id) ?? false
  }

  private affectsFolded({ id, at, undoes = [] }: Entry): boolean {
    if (!this.folded) return false
    return at <= this.folded.time || [id, ...undoes].some((each) => this.isFolded(each))
  }

  private unfoldFor(time: number): void {
    if (this.folded && time <= this.folded.time) this.unfold()
  }

  /** Drops the checkpoint and replays every entry. No total changes, and parsed entries keep their identity. */
  private unfold(): void {
    const { folded, ordered: tail } = this
    if (!folded) return
    const early = parse(folded.texts()).filter((entry) => entry.at <= folded.time)
    this.folded = undefined
    this.ordered = []
    for (const index of [this.byId, this.byKey, this.progress]) index.clear()
    this.resetTo({ pools: [], tracks: [], records: [] })
    for (const entry of tail) entry.status = 'duplicate'
    for (const entry of [...early.sort(inOrder), ...tail]) this.insert(entry)
  }

  private timeOfKey(key: string): number | undefined {
    return this.folded?.keys.get(key) || this.byKey.get(key)?.find(counts)?.at
  }

  private progressOf(series: string): Progress {
    const family = keyFamilyOf(series)
    this.versions.read(family)
    const bySeries = setIfUndefined(this.progress, family, () => new Map<string, Progress>())
    return setIfUndefined(bySeries, series, (): Progress => ({ ids: new Set() }))
  }

  /** Returns whether the entry was new. */
  private insert(entry: LogEntry): boolean {
    const { id, at, key, undoes } = entry
    this.clock = Math.max(this.clock, at)
    for (const target of undoes ?? []) this.markUndone(target)

    // Only a faulty phone reuses an id. All phones must still keep the same one of the two.
    const sameId = this.byId.get(id)
    if (sameId && sameId.text <= entry.text) return false
    if (sameId) this.remove(sameId)

    this.byId.set(id, entry)
    const isLast = insertInOrder(this.ordered, entry) === this.ordered.length - 1
    if (!isLast || sameId || undoes) {
      this.ended.clear()
      this.versions.markChanged(PAST)
    }
    if (key !== undefined) {
      const attempts = setIfUndefined(this.byKey, key, (): LogEntry[] => [])
      insertInOrder(attempts, entry)
    }
    this.updateStatus(entry)
    return true
  }

  private markUndone(id: string): void {
    this.undone.add(id)
    const target = this.byId.get(id)
    if (target) this.updateStatus(target)
  }

  private remove(entry: LogEntry): void {
    this.setStatus(entry, 'duplicate')
    this.ordered.splice(indexFor(this.ordered, entry), 1)
    const { key } = entry
    if (key === undefined) return
    this.versions.markChanged(keyFamilyOf(key))
    const attempts = this.byKey.get(key)
    attempts?.splice(attempts.indexOf(entry), 1)
    if (attempts?.[0]) this.updateStatus(attempts[0])
  }

  /** Of the entries that share a key, the first that nobody undid counts. */
  private updateStatus(entry: LogEntry): void {
    const { key } = entry
    if (key !== undefined) this.versions.markChanged(keyFamilyOf(key))
    let taken = key !== undefined && Boolean(this.folded?.keys.get(key))
    for (const attempt of key === undefined ? [entry] : (this.byKey.get(key) ?? [])) {
      const undone = this.undone.has(attempt.id)
      this.setStatus(attempt, undone ? 'undone' : taken ? 'duplicate' : 'counted')
      taken ||= !undone
    }
  }

  private setStatus(entry: LogEntry, status: EntryStatus): void {
    const sign = Number(status === 'counted') - Number(counts(entry))
    entry.status = status
    if (sign < 0 && entry.key !== undefined) this.progress.delete(keyFamilyOf(entry.key))
    this.project(entry, sign)
  }
}
