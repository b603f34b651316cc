import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import type { FoldedRecord } from '#core/journal/checkpoint.ts'
import type { Fields } from '#core/journal/entry.ts'
import { counts, indexFor, insertInOrder, type LogEntry } from '#core/journal/logEntry.ts'

export type Records<T> = ReadonlyMap<string, T & { id: string }>

/** The entries that write one record. */
interface History {
  /** From a checkpoint: when it was first written, and its fields before these entries. */
  since?: number
  start?: Fields
  entries: LogEntry[]
  /** The fields as of each entry, so that a new entry costs one merge. */
  folds: (Fields | undefined)[]
}

/** The last result for one schema, and the ids that have changed since. */
interface CachedRead {
  found: { since: number; record: { id: string } }[]
  records: Records<object>
  touched: Set<string>
}

/** Shared by all journals, because the copies that plan an undo start from the same `Fields` objects. */
const validated = new WeakMap<Fields, { schema: object; record: object | undefined }>()

const sinceOf = ({ since, entries }: History): number => since ?? entries.find(counts)?.at ?? 0

/** All the facts of one type. For each field, the last entry that counts wins. */
export class RecordSet {
  private unfolded: Map<string, History> | undefined
  private withdrawnIds: string[] | undefined
  private readonly reads = new Map<object, CachedRead>()

  constructor(
    private readonly type: string,
    private readonly folded: FoldedRecord[] = [],
  ) {}

  /** A start reads few of a checkpoint's types, so each is unpacked on first use. */
  private get histories(): Map<string, History> {
    this.unfolded ??= new Map(
      this.folded.map(([id, since, start]) => [id, { since, start, entries: [], folds: [] }]),
    )
    return this.unfolded
  }

  /** Takes in an entry that is new or has a new status. */
  touch(id: string, entry: LogEntry): void {
    const { entries, folds } = setIfUndefined(this.histories, id, (): History => ({ entries: [], folds: [] }))
    const place = insertInOrder(entries, entry)
    // A new record that counts is the usual case, and withdraws nothing.
    if (entries.length > 1 || !counts(entry) || this.withdrawnIds?.includes(id)) this.withdrawnIds = undefined
    if (place < folds.length) folds.length = place
    for (const { touched } of this.reads.values()) touched.add(id)
  }

  /** One record, if it fits the schema. */
  one<T extends object>(id: string, schema: v.GenericSchema<unknown, T>): (T & { id: string }) | undefined {
    const history = this.histories.get(id)
    return history && (this.check(id, this.fold(id, history), schema) as (T & { id: string }) | undefined)
  }

  /** One record as it was just after an entry, which need not be about it. */
  after<T extends object>(
    id: string,
    schema: v.GenericSchema<unknown, T>,
    entry: LogEntry,
  ): (T & { id: string }) | undefined {
    const history = this.histories.get(id)
    if (!history) return undefined
    this.fold(id, history)
    const place = indexFor(history.entries, entry)
    const last = history.entries[place]?.id === entry.id ? place : place - 1
    return this.check(id, history.folds[last] ?? history.start, schema) as (T & { id: string }) | undefined
  }

  /** The records that fit the schema, oldest first. The same map comes back until one changes. */
  read<T extends object>(schema: v.GenericSchema<unknown, T>): Records<T> {
    const last = this.reads.get(schema)
    if (last?.touched.size === 0) return last.records as Records<T>
    const found = last?.found.filter(({ record }) => !last.touched.has(record.id)) ?? []
    for (const id of last?.touched ?? this.histories.keys()) {
      const record = this.one(id, schema)
      if (record) found.push({ since: this.since(id), record })
    }
    found.sort((a, b) => a.since - b.since || (a.record.id < b.record.id ? -1 : 1))
    const records = new Map<string, { id: string }>()
    for (const { record } of found) records.set(record.id, record)
    this.reads.set(schema, { found, records, touched: new Set() })
    return records as unknown as Records<T>
  }

  since(id: string): number {
    const history = this.histories.get(id)
    return history ? sinceOf(history) : 0
  }

  ids(): string[] {
    return [...this.histories.keys()]
  }

  withdrawn(): string[] {
    this.withdrawnIds ??= [...this.histories].flatMap(([id, history]) => (this.fold(id, history) ? [] : id))
    return this.withdrawnIds
  }

  asOf(time: number): FoldedRecord[] {
    if (!this.unfolded) return this.folded
    return [...this.histories].flatMap(([id, history]): FoldedRecord[] => {
      this.fold(id, history)
      const fields =
        history.folds[history.entries.findLastIndex((entry) => entry.at <= time)] ?? history.start
      if (fields) return [[id, sinceOf(history), fields]]
      return (history.entries[0]?.at ?? 0) <= time ? [[id]] : []
    })
  }

  private fold(id: string, { start, entries, folds }: History): Fields | undefined {
    while (folds.length < entries.length) {
      const entry = entries[folds.length] as LogEntry
      let fields = folds.at(-1) ?? start
      for (const fact of (counts(entry) && entry.facts) || []) {
        if (fact[0] === this.type && fact[1] === id) fields = { ...fields, ...fact[2] }
      }
      folds.push(fields)
    }
    return folds.at(-1) ?? start
  }

  private check(
    id: string,
    fields: Fields | undefined,
    schema: v.GenericSchema<unknown, object>,
  ): { id: string } | undefined {
    if (!fields) return undefined
    let known = validated.get(fields)
    if (known?.schema !== schema) {
      const parsed = v.safeParse(schema, fields)
      known = { schema, record: parsed.success ? { ...parsed.output, id } : undefined }
      validated.set(fields, known)
    }
    return known.record as { id: string } | undefined
  }
}
