import { setIfUndefined } from 'lib0/map'
import type * as v from 'valibot'
import type { TotalsSnapshot } from './checkpoint.ts'
import { counts, type LogEntry } from './logEntry.ts'
import { RecordSet, type Records } from './records.ts'
import { EMPTY_TRACK, Track, type TrackState, trackNameOf } from './track.ts'
import { Versions } from './versions.ts'

/** Where a track's excess goes, so that all accounts still sum to zero. */
const SPILL = 'spill'

/** The version of everything that spans the journal. Each pool, track and type of record has its own. */
export const ENTRIES = 'entries'

/** Names that agree up to their first colon are a family, and share one version. */
export const familyOf = (name: string): string => name.slice(0, name.indexOf(':') + 1)

/**
 * What a journal's entries add up to: pools and tracks from their moves, records from their facts.
 * Each read subscribes the reader to that part alone.
 */
export abstract class Projection {
  protected readonly versions = new Versions()
  protected readonly tracks = new Map<string, Track>()
  private readonly pools = new Map<string, number>()
  private readonly recordSets = new Map<string, RecordSet>()

  pool(account: string): number {
    this.versions.read(account)
    return this.pools.get(account) ?? 0
  }

  /** The rest of the name of each pool above 0 that starts with `prefix`, which must contain a colon. */
  poolsUnder(prefix: string): string[] {
    this.versions.read(familyOf(prefix))
    const found: string[] = []
    for (const [account, points] of this.pools)
      if (points > 0 && account.startsWith(prefix)) found.push(account.slice(prefix.length))
    return found
  }

  track(name: string): TrackState {
    this.versions.read(name)
    return this.tracks.get(name)?.state ?? EMPTY_TRACK
  }

  /** Every account that is not at zero. */
  balances(): Map<string, number> {
    this.versions.read(ENTRIES)
    const all = new Map(this.pools)
    for (const [name, { state }] of this.tracks) {
      all.set(`now/${name}`, state.now).set(`min/${name}`, state.min).set(`max/${name}`, state.max)
      all.set(SPILL, (all.get(SPILL) ?? 0) + state.spilled)
    }
    return new Map([...all].filter(([, points]) => points !== 0))
  }

  /** The records of one type that fit the schema, oldest first. */
  records<T extends object>(type: string, schema: v.GenericSchema<unknown, T>): Records<T> {
    return this.readRecordSet(type).read(schema)
  }

  record<T extends object>(
    type: string,
    id: string,
    schema: v.GenericSchema<unknown, T>,
  ): (T & { id: string }) | undefined {
    return this.readRecordSet(type).one(id, schema)
  }

  /** The ids of records that only undone or duplicate entries have written. */
  withdrawn(type: string): string[] {
    return this.readRecordSet(type).withdrawn()
  }

  /** The Lamport time at which a record was first written, or 0. */
  since(type: string, id: string): number {
    return this.readRecordSet(type).since(id)
  }

  /** The id of every record that was ever written, of any type. */
  subjects(): string[] {
    this.versions.read(ENTRIES)
    return [...this.recordSets.values()].flatMap((set) => set.ids())
  }

  protected readRecordSet(type: string): RecordSet {
    this.versions.read(type)
    return this.recordSet(type)
  }

  /**
   * Takes in an entry that is new or has a new status. `sign` is 1 if it has begun to count, and -1 if
   * it has stopped. Tracks and records list those that never counted too, or the order of arrival would show.
   */
  protected project(entry: LogEntry, sign: number): void {
    for (const [from, to, points] of entry.moves ?? []) {
      this.post(from, -sign * points, entry)
      this.post(to, sign * points, entry)
    }
    for (const [type, id] of entry.facts ?? []) {
      this.recordSet(type).touch(id, entry)
      this.versions.markChanged(type)
    }
  }

  /** The totals as of a Lamport time. `later` is every entry after it. */
  protected snapshot(time: number, later: LogEntry[]): TotalsSnapshot {
    const pools = new Map(this.pools)
    for (const [from, to, points] of later.filter(counts).flatMap((entry) => entry.moves ?? [])) {
      if (trackNameOf(from) === undefined) pools.set(from, (pools.get(from) ?? 0) + points)
      if (trackNameOf(to) === undefined) pools.set(to, (pools.get(to) ?? 0) - points)
    }
    return {
      pools: [...pools].filter(([, points]) => points !== 0),
      tracks: [...this.tracks].map(([name, track]) => [name, track.asOf(time)]),
      records: [...this.recordSets].map(([type, set]) => [type, set.asOf(time)]),
    }
  }

  protected resetTo({ pools, tracks, records }: TotalsSnapshot): void {
    for (const map of [this.pools, this.tracks, this.recordSets]) map.clear()
    for (const [account, points] of pools) this.pools.set(account, points)
    for (const [name, state] of tracks) this.tracks.set(name, new Track(name, state))
    for (const [type, folded] of records) this.recordSets.set(type, new RecordSet(type, folded))
  }

  private post(account: string, points: number, entry: LogEntry): void {
    const track = trackNameOf(account)
    this.versions.markChanged(track ?? account)
    if (track !== undefined) {
      setIfUndefined(this.tracks, track, () => new Track(track)).touch(entry)
      return
    }
    this.versions.markChanged(familyOf(account))
    const total = (this.pools.get(account) ?? 0) + points
    if (total === 0) this.pools.delete(account)
    else this.pools.set(account, total)
  }

  private recordSet(type: string): RecordSet {
    return setIfUndefined(this.recordSets, type, () => new RecordSet(type))
  }
}
