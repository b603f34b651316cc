import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import type { FoldedSubject } from './checkpoint.ts'
import type { Fields } from './entry.ts'
import { counts, file, type Line } from './line.ts'

export type Records<T> = ReadonlyMap<string, T & { id: string }>

interface Subject {
  /** From a checkpoint: when it was first written, and its fields before these lines. */
  since?: number
  start?: Fields
  lines: Line[]
  /** The fields as of each line, so that a new line costs one merge. */
  folds: (Fields | undefined)[]
}

/** The last answer for one schema, and the subjects that have changed since. */
interface Reading {
  found: { since: number; record: { id: string } }[]
  records: Records<object>
  touched: Set<string>
}

const sinceOf = ({ since, lines }: Subject): number => since ?? lines.find(counts)?.entry.at ?? 0

/** All the facts of one type. For each field, the last line that counts has the say. */
export class RecordBook {
  private unfolded: Map<string, Subject> | undefined
  private readonly checked = new WeakMap<Fields, { schema: object; record: object | undefined }>()
  private readonly reads = new Map<object, Reading>()

  constructor(
    private readonly type: string,
    private readonly folded: FoldedSubject[] = [],
  ) {}

  /** A start reads few of a checkpoint's types, so each waits until it is asked for. */
  private get subjects(): Map<string, Subject> {
    this.unfolded ??= new Map(
      this.folded.map(([id, since, start]) => [id, { since, start, lines: [], folds: [] }]),
    )
    return this.unfolded
  }

  touch(id: string, line: Line): void {
    const { lines, folds } = setIfUndefined(this.subjects, id, (): Subject => ({ lines: [], folds: [] }))
    const place = file(lines, line)
    if (place < folds.length) folds.length = place
    for (const { touched } of this.reads.values()) touched.add(id)
  }

  /** One record, if it fits the schema. */
  one<T extends object>(id: string, schema: v.GenericSchema<unknown, T>): (T & { id: string }) | undefined {
    const subject = this.subjects.get(id)
    return subject && (this.check(id, this.fold(id, subject), schema) as (T & { id: string }) | undefined)
  }

  /** The records that fit the schema, oldest first. The same map comes back until one changes. */
  read<T extends object>(schema: v.GenericSchema<unknown, T>): Records<T> {
    const last = this.reads.get(schema)
    if (last?.touched.size === 0) return last.records as Records<T>
    const found = last?.found.filter(({ record }) => !last.touched.has(record.id)) ?? []
    for (const id of last?.touched ?? this.subjects.keys()) {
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
    const subject = this.subjects.get(id)
    return subject ? sinceOf(subject) : 0
  }

  asOf(time: number): FoldedSubject[] {
    if (!this.unfolded) return this.folded
    return [...this.subjects].flatMap(([id, subject]): FoldedSubject[] => {
      this.fold(id, subject)
      const fields =
        subject.folds[subject.lines.findLastIndex(({ entry }) => entry.at <= time)] ?? subject.start
      return fields ? [[id, sinceOf(subject), fields]] : []
    })
  }

  private fold(id: string, { start, lines, folds }: Subject): Fields | undefined {
    while (folds.length < lines.length) {
      const line = lines[folds.length] as Line
      let fields = folds.at(-1) ?? start
      for (const fact of (counts(line) && line.entry.facts) || []) {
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
    let known = this.checked.get(fields)
    if (known?.schema !== schema) {
      const parsed = v.safeParse(schema, fields)
      known = { schema, record: parsed.success ? { ...parsed.output, id } : undefined }
      this.checked.set(fields, known)
    }
    return known.record as { id: string } | undefined
  }
}
