import { setIfUndefined } from 'lib0/map'
import type * as v from 'valibot'
import type { Checkpoint } from './checkpoint.ts'
import { type Entry, inOrder, MAX_CLOCK, parseEntry } from './entry.ts'
import { counts, file, type Line, placeOf, type Standing } from './line.ts'
import { RecordBook, type Records } from './records.ts'
import { Topics } from './topics.ts'
import { EMPTY_TRACK, Track, type TrackState, trackNameOf } from './track.ts'

/** Where a track's excess goes, so that all accounts still sum to zero. */
const SPILL = 'spill'

// Each account, track and type of record is a topic too.
const LINES = 'lines'

/** Keys or pools that are the same up to their first colon are one topic. */
const familyOf = (key: string, of = 'keys'): string => `${of} ${key.slice(0, key.indexOf(':') + 1)}`

/** What is known to be settled in one series of keys: the numbers below one, or some records' ids. */
interface Progress {
  below?: number
  ids: Set<string>
}

/**
 * Totals of a set of entries. They depend on the set alone: not on the order of arrival, and not
 * on any game's rules.
 */
export class Journal {
  /** Set when an entry reaches back past the checkpoint. The totals are wrong until a rebuild. */
  stale = false
  private readonly ordered: Line[] = []
  private invalid = 0
  private clock = 0
  private readonly byId = new Map<string, Line>()
  private readonly byKey = new Map<string, Line[]>()
  /** By family and series, until a key of that family is freed. */
  private readonly progress = new Map<string, Map<string, Progress>>()
  private readonly undone = new Set<string>()
  private readonly pools = new Map<string, number>()
  private readonly tracks = new Map<string, Track>()
  private readonly books = new Map<string, RecordBook>()

  private early: { time: number; ids: string; keys: Set<string> } | undefined

  constructor(
    from?: Checkpoint,
    readonly topics = new Topics(),
    read = parseEntry,
  ) {
    if (!from) return
    this.invalid = from.unreadable
    this.clock = from.clock
    for (const id of from.undone) this.undone.add(id)
    for (const [account, points] of from.pools) this.pools.set(account, points)
    for (const [name, state] of from.tracks) this.tracks.set(name, new Track(name, state))
    for (const [type, subjects] of from.records) this.books.set(type, new RecordBook(type, subjects))
    this.early = { time: from.time, ids: from.ids, keys: new Set(from.settledKeys) }
    // The totals already allow for the tail, so its lines skip the check that `stale` stands for.
    this.stale = true
    this.add(from.tail, read)
    this.stale = false
  }

  get lines(): readonly Line[] {
    this.topics.heed(LINES)
    return this.ordered
  }

  /** How many entries are kept but not counted, because their envelope is invalid. */
  get unreadable(): number {
    this.topics.heed(LINES)
    return this.invalid
  }

  /** Whether `lines` lacks the early ones, which a checkpoint added up. */
  get partial(): boolean {
    this.topics.heed(LINES)
    return this.early !== undefined
  }

  /** Starts again from every entry. */
  rebuild(texts: readonly unknown[]): void {
    const whole = new Journal()
    whole.add(texts)
    this.become(whole)
  }

  /** Takes over what another holds, and keeps its own readers. */
  become(other: Journal): void {
    const { topics } = this
    Object.assign(this, other, { topics })
    topics.touchAll()
    topics.announce()
  }

  /** Adds up all but about the last `keep` lines. */
  checkpoint(keep: number): Checkpoint {
    const time = this.ordered.at(-keep - 1)?.entry.at ?? this.early?.time ?? 0
    const early = this.ordered.filter(({ entry }) => entry.at <= time)
    const tail = this.ordered.slice(early.length)
    const ids = (this.early?.ids ?? '\n') + early.map(({ entry }) => `${entry.id}\n`).join('')
    const pools = new Map(this.pools)
    for (const [from, to, points] of tail.filter(counts).flatMap(({ entry }) => entry.moves ?? [])) {
      if (trackNameOf(from) === undefined) pools.set(from, (pools.get(from) ?? 0) + points)
      if (trackNameOf(to) === undefined) pools.set(to, (pools.get(to) ?? 0) - points)
    }
    return {
      time,
      clock: this.clock,
      ids,
      settledKeys: [
        ...(this.early?.keys ?? []),
        ...early.filter(counts).flatMap(({ entry }) => entry.key ?? []),
      ],
      undone: [...this.undone].filter((id) => (this.byId.get(id)?.entry.at ?? Infinity) > time),
      unreadable: this.invalid,
      pools: [...pools].filter(([, points]) => points !== 0),
      tracks: [...this.tracks].map(([name, track]) => [name, track.asOf(time)]),
      records: [...this.books].map(([type, book]) => [type, book.asOf(time)]),
      tail: tail.map(({ text }) => text),
    }
  }

  /** Takes entries in any order, any number of times. Returns the lines that are new. */
  add(texts: readonly unknown[], read = parseEntry): Line[] {
    const arrived: Line[] = []
    for (const text of texts) {
      const entry = read(text)
      if (entry) arrived.push({ entry, text: text as string, standing: 'duplicate' })
      else this.invalid++
    }
    const entered = arrived.sort((a, b) => inOrder(a.entry, b.entry)).filter((line) => this.enter(line))
    if (texts.length) this.topics.touch(LINES)
    if (!this.stale) this.topics.announce()
    return entered
  }

  /** The Lamport time for an entry that follows all of these. */
  get nextTime(): number {
    this.topics.heed(LINES)
    return Math.min(this.clock + 1, MAX_CLOCK)
  }

  line(id: string): Line | undefined {
    this.topics.heed(LINES)
    return this.byId.get(id)
  }

  /** Every attempt at a once-only key, in order. */
  attempts(key: string): readonly Line[] {
    this.topics.heed(familyOf(key))
    return this.byKey.get(key) ?? []
  }

  settled(key: string): boolean {
    this.topics.heed(familyOf(key))
    return this.early?.keys.has(key) || (this.byKey.get(key)?.some(counts) ?? false)
  }

  /** Of things that happen once each, numbered up to `last`, the first that has yet to. Their keys are one family. */
  firstOwed(keyOf: (nth: number) => string, last: number, first = 1): number | undefined {
    const known = this.progressOf(keyOf(first))
    let nth = known.below ?? first
    while (nth <= last && this.settled(keyOf(nth))) nth++
    known.below = nth
    return nth <= last ? nth : undefined
  }

  /** Of records that are each settled once, those that have yet to be. Their keys are one family. */
  unsettled<T>(records: Records<T>, keyOf: (id: string) => string): (T & { id: string })[] {
    const known = this.progressOf(keyOf('')).ids
    const waiting: (T & { id: string })[] = []
    records.forEach((record, id) => {
      if (known.has(id)) return
      if (this.settled(keyOf(id))) known.add(id)
      else waiting.push(record)
    })
    return waiting
  }

  pool(account: string): number {
    this.topics.heed(account)
    return this.pools.get(account) ?? 0
  }

  /** The rest of the name of each pool that starts this way and is above 0. They are one family. */
  poolsUnder(prefix: string): string[] {
    this.topics.heed(familyOf(prefix, 'pools'))
    const found: string[] = []
    for (const [account, points] of this.pools)
      if (points > 0 && account.startsWith(prefix)) found.push(account.slice(prefix.length))
    return found
  }

  track(name: string): TrackState {
    this.topics.heed(name)
    return this.tracks.get(name)?.state ?? EMPTY_TRACK
  }

  trackAfter(name: string, line: Line): TrackState {
    this.topics.heed(LINES)
    return this.tracks.get(name)?.after(line) ?? EMPTY_TRACK
  }

  records<T extends object>(type: string, schema: v.GenericSchema<unknown, T>): Records<T> {
    this.topics.heed(type)
    return this.book(type).read(schema)
  }

  record<T extends object>(
    type: string,
    id: string,
    schema: v.GenericSchema<unknown, T>,
  ): (T & { id: string }) | undefined {
    this.topics.heed(type)
    return this.book(type).one(id, schema)
  }

  /** The Lamport time at which a record was first written. */
  since(type: string, id: string): number {
    this.topics.heed(type)
    return this.book(type).since(id)
  }

  /** Every account that is not at zero. */
  balances(): Map<string, number> {
    this.topics.heed(LINES)
    const all = new Map(this.pools)
    for (const [name, { state }] of this.tracks) {
      all.set(`now/${name}`, state.now).set(`min/${name}`, state.min).set(`max/${name}`, state.max)
      all.set(SPILL, (all.get(SPILL) ?? 0) + state.spilled)
    }
    return new Map([...all].filter(([, points]) => points !== 0))
  }

  private progressOf(series: string): Progress {
    const family = familyOf(series)
    this.topics.heed(family)
    const bySeries = setIfUndefined(this.progress, family, () => new Map<string, Progress>())
    return setIfUndefined(bySeries, series, (): Progress => ({ ids: new Set() }))
  }

  private enter(line: Line): boolean {
    const { id, at, key, undoes } = line.entry
    this.clock = Math.max(this.clock, at)
    this.stale ||= this.reachesBack(line.entry)
    for (const target of undoes ?? []) this.undo(target)

    // Only a faulty phone reuses an id. All phones must still keep the same one of the two.
    const twin = this.byId.get(id)
    if (twin && twin.text <= line.text) return false
    if (twin) this.remove(twin)

    this.byId.set(id, line)
    file(this.ordered, line)
    if (key !== undefined)
      file(
        setIfUndefined(this.byKey, key, (): Line[] => []),
        line,
      )
    this.judge(line)
    return true
  }

  private reachesBack({ id, at, undoes = [] }: Entry): boolean {
    const { early } = this
    return (
      early !== undefined &&
      (at <= early.time || [id, ...undoes].some((each) => early.ids.includes(`\n${each}\n`)))
    )
  }

  private undo(id: string): void {
    this.undone.add(id)
    const target = this.byId.get(id)
    if (target) this.judge(target)
  }

  private remove(line: Line): void {
    this.setStanding(line, 'duplicate')
    this.ordered.splice(placeOf(this.ordered, line), 1)
    const { key } = line.entry
    if (key === undefined) return
    this.topics.touch(familyOf(key))
    const rivals = this.byKey.get(key)
    rivals?.splice(rivals.indexOf(line), 1)
    if (rivals?.[0]) this.judge(rivals[0])
  }

  /** Of the lines that share a key, the first that nobody undid counts. */
  private judge(line: Line): void {
    const { key } = line.entry
    if (key !== undefined) this.topics.touch(familyOf(key))
    let taken = key !== undefined && (this.early?.keys.has(key) ?? false)
    for (const rival of key === undefined ? [line] : (this.byKey.get(key) ?? [])) {
      const undone = this.undone.has(rival.entry.id)
      this.setStanding(rival, undone ? 'undone' : taken ? 'duplicate' : 'counted')
      taken ||= !undone
    }
  }

  private setStanding(line: Line, standing: Standing): void {
    const sign = Number(standing === 'counted') - Number(counts(line))
    line.standing = standing
    if (sign === 0) return
    if (sign < 0 && line.entry.key !== undefined) this.progress.delete(familyOf(line.entry.key))
    for (const [from, to, points] of line.entry.moves ?? []) {
      this.post(from, -sign * points, line)
      this.post(to, sign * points, line)
    }
    for (const [type, id] of line.entry.facts ?? []) {
      this.book(type).touch(id, line)
      this.topics.touch(type)
    }
  }

  private post(account: string, points: number, line: Line): void {
    const name = trackNameOf(account)
    this.topics.touch(name ?? account)
    if (name !== undefined) {
      setIfUndefined(this.tracks, name, () => new Track(name)).touch(line)
      return
    }
    this.topics.touch(familyOf(account, 'pools'))
    const total = (this.pools.get(account) ?? 0) + points
    if (total === 0) this.pools.delete(account)
    else this.pools.set(account, total)
  }

  private book(type: string): RecordBook {
    return setIfUndefined(this.books, type, () => new RecordBook(type))
  }
}
