import * as Y from 'yjs'
import { newId } from '../journal/action.ts'

const LINES_PER_PAGE = 256

/** For each page, how many lines it had and how the last of them began. */
export type Bookmarks = [page: string, lines: number, last: string][]

const openingOf = (line: unknown): string => (typeof line === 'string' ? line.slice(0, 24) : typeof line)

/**
 * An append-only set of strings in a Y.Doc, held in root arrays named `<book>/<member>/<random>`.
 * A page has one writer, so Yjs stores it as one run, and a change rereads that page alone.
 */
export class Pages {
  private readonly known = new Map<string, unknown[]>()
  private readonly changed = new Set<string>()
  private readonly linesBy = new Map<string, number>()
  private roots = 0
  private mine: Y.Array<unknown> | undefined

  constructor(
    private readonly doc: Y.Doc,
    private readonly book: string,
    private readonly member: string,
  ) {}

  append(line: unknown): void {
    if (!this.mine || this.mine.length >= LINES_PER_PAGE) {
      this.mine = this.doc.getArray(`${this.book}/${this.member}/${newId()}`)
    }
    this.mine.push([line])
  }

  /** The lines that arrived since the last call. A line that a faulty phone deleted is put back. */
  takeNew(): unknown[] {
    const arrived: unknown[] = []
    this.reread((lines, from) => {
      for (let n = from; n < lines.length; n++) arrived.push(lines[n])
    })
    return arrived
  }

  /** The same, for a reader that goes by bookmarks and has no use for the list. */
  skipNew(): void {
    this.reread(() => undefined)
  }

  bookmarks(): Bookmarks {
    return [...this.known].map(([name, lines]) => [name, lines.length, openingOf(lines.at(-1))])
  }

  /** The lines taken beyond these bookmarks, or undefined if the pages no longer agree with them. */
  beyond(bookmarks: Bookmarks): unknown[] | undefined {
    if (bookmarks.some(([name, lines, last]) => openingOf(this.known.get(name)?.[lines - 1]) !== last))
      return undefined
    const read = new Map(bookmarks.map(([name, lines]) => [name, lines]))
    return [...this.known].flatMap(([name, lines]) => lines.slice(read.get(name) ?? 0))
  }

  /** Every line taken so far. */
  all(): unknown[] {
    return [...this.known.values()].flat()
  }

  /** How many lines this phone holds from each member. */
  get tally(): ReadonlyMap<string, number> {
    return this.linesBy
  }

  private reread(take: (lines: unknown[], from: number) => void): void {
    this.findPages()
    const deleted: unknown[] = []
    for (const name of this.changed) {
      const before = this.known.get(name) ?? []
      const now = this.doc.getArray(name).toArray()
      const writer = name.split('/')[1] ?? ''
      this.known.set(name, now)
      this.linesBy.set(writer, (this.linesBy.get(writer) ?? 0) + now.length - before.length)
      if (before.every((line, index) => line === now[index])) {
        take(now, before.length)
      } else {
        take(without(now, before), 0)
        for (const line of without(before, now)) if (typeof line === 'string') deleted.push(line)
      }
    }
    this.changed.clear()
    if (deleted.length) Y.transact(this.doc, () => deleted.forEach(this.append, this))
  }

  private findPages(): void {
    if (this.roots === this.doc.share.size) return
    this.roots = this.doc.share.size
    const found = [...this.doc.share.keys()].filter(
      (name) => !this.known.has(name) && name.startsWith(`${this.book}/`),
    )
    if (found.length === 0) return
    // Yjs opens a transaction to give a root its type, at a cost that grows with the campaign.
    this.doc.transact(() => {
      for (const name of found) {
        this.known.set(name, [])
        this.changed.add(name)
        this.doc.getArray(name).observe(() => this.changed.add(name))
      }
    })
  }
}

function without(lines: unknown[], others: unknown[]): unknown[] {
  const excluded = new Set(others)
  return lines.filter((line) => !excluded.has(line))
}
