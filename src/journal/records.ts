import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import type { Fields } from './entry.ts'
import { counts, file, type Line } from './line.ts'

export type Records<T> = ReadonlyMap<string, T & { id: string }>

interface Subject {
  lines: Line[]
  /** The fields as of each line, so that a new line costs one merge. */
  folds: (Fields | undefined)[]
}

/** All the facts of one type. For each field, the last line that counts has the say. */
export class RecordBook {
  private readonly subjects = new Map<string, Subject>()
  private readonly checked = new WeakMap<Fields, { schema: object; record: object | undefined }>()
  private readonly reads = new Map<object, Records<object>>()

  constructor(private readonly type: string) {}

  touch(id: string, line: Line): void {
    const { lines, folds } = setIfUndefined(this.subjects, id, (): Subject => ({ lines: [], folds: [] }))
    const place = file(lines, line)
    if (place < folds.length) folds.length = place
    this.reads.clear()
  }

  /** The records that fit the schema, oldest first. The same map comes back until one changes. */
  read<T extends object>(schema: v.GenericSchema<unknown, T>): Records<T> {
    return setIfUndefined(this.reads, schema, (): Records<object> => {
      const found: { since: Line; record: { id: string } }[] = []
      for (const [id, subject] of this.subjects) {
        const since = subject.lines.find(counts)
        const record = this.check(id, this.fold(id, subject), schema)
        if (since && record) found.push({ since, record })
      }
      found.sort((a, b) => a.since.entry.at - b.since.entry.at || (a.record.id < b.record.id ? -1 : 1))
      return new Map(found.map(({ record }) => [record.id, record]))
    }) as Records<T>
  }

  private fold(id: string, { lines, folds }: Subject): Fields | undefined {
    while (folds.length < lines.length) {
      const line = lines[folds.length] as Line
      let fields = folds.at(-1)
      for (const fact of (counts(line) && line.entry.facts) || []) {
        if (fact[0] === this.type && fact[1] === id) fields = { ...fields, ...fact[2] }
      }
      folds.push(fields)
    }
    return folds.at(-1)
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
