import * as Y from 'yjs'
import { newId } from '#core/journal/action.ts'

const ITEMS_PER_PAGE = 256

/** For each page, how many items it had and how the last of them began. */
export type Bookmarks = [page: string, items: number, last: string][]

const startOf = (item: unknown): string => (typeof item === 'string' ? item.slice(0, 24) : typeof item)

/**
 * An append-only set of strings in a Y.Doc, held in root arrays named `<prefix>/<member>/<random>`.
 * A page has one writer, so Yjs stores it as one run, and a change rereads that page alone.
 */
export class Pages {
  private readonly known = new Map<string, unknown[]>()
  private readonly changed = new Set<string>()
  private readonly countByMember = new Map<string, number>()
  private roots = 0
  private ownPage: Y.Array<unknown> | undefined

  constructor(
    private readonly doc: Y.Doc,
    private readonly prefix: string,
    private readonly member: string,
  ) {}

  append(item: unknown): void {
    if (!this.ownPage || this.ownPage.length >= ITEMS_PER_PAGE) {
      this.ownPage = this.doc.getArray(`${this.prefix}/${this.member}/${newId()}`)
    }
    this.ownPage.push([item])
  }

  /** The items that arrived since the last call. An item that a faulty phone deleted is put back. */
  takeNew(): unknown[] {
    this.findPages()
    const arrived: unknown[][] = []
    const deleted: unknown[] = []
    for (const name of this.changed) {
      const before = this.known.get(name) ?? []
      const now = this.doc.getArray(name).toArray()
      const writer = name.split('/')[1] ?? ''
      this.known.set(name, now)
      this.countByMember.set(writer, (this.countByMember.get(writer) ?? 0) + now.length - before.length)
      if (before.every((item, index) => item === now[index])) {
        arrived.push(now.slice(before.length))
      } else {
        arrived.push(without(now, before))
        for (const item of without(before, now)) if (typeof item === 'string') deleted.push(item)
      }
    }
    this.changed.clear()
    if (deleted.length) Y.transact(this.doc, () => deleted.forEach(this.append, this))
    return arrived.flat()
  }

  bookmarks(): Bookmarks {
    return [...this.known].map(([name, items]) => [name, items.length, startOf(items.at(-1))])
  }

  /** The items taken beyond these bookmarks, or undefined if the pages no longer agree with them. */
  beyond(bookmarks: Bookmarks): unknown[] | undefined {
    if (bookmarks.some(([name, items, last]) => startOf(this.known.get(name)?.[items - 1]) !== last))
      return undefined
    const read = new Map(bookmarks.map(([name, items]) => [name, items]))
    return [...this.known].flatMap(([name, items]) => items.slice(read.get(name) ?? 0))
  }

  /** Every item taken so far. */
  all(): unknown[] {
    return [...this.known.values()].flat()
  }

  /** How many items this phone holds from each member. */
  get tally(): ReadonlyMap<string, number> {
    return this.countByMember
  }

  private findPages(): void {
    if (this.roots === this.doc.share.size) return
    this.roots = this.doc.share.size
    const found = [...this.doc.share.keys()].filter(
      (name) => !this.known.has(name) && name.startsWith(`${this.prefix}/`),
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

function without(items: unknown[], others: unknown[]): unknown[] {
  const excluded = new Set(others)
  return items.filter((item) => !excluded.has(item))
}
