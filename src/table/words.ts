import { type Signal, signal } from '@preact/signals'
import { simpleDiffString } from 'lib0/diff'
import { setIfUndefined } from 'lib0/map'
import type * as Y from 'yjs'

/** Pictures, by subject. `portraits.ts` reads and writes them. */
export const portraitsIn = (doc: Y.Doc): Y.Map<unknown> => doc.getMap('portraits')

/** By the name of their subject's map. */
export type ShortFields = Record<string, Record<string, unknown> | undefined>

/** The free text on sheets. Reading it in a component subscribes to it. */
export class Words {
  private readonly changes = new Map<object, Signal<number>>()

  /** `known` stands in for a document that has yet to be read. */
  constructor(
    private readonly doc: Y.Doc,
    private readonly known: ShortFields = {},
  ) {}

  /** A short field, such as a name. Of two edits made apart, one wins whole. */
  field(subject: string, field: string): string {
    const root = `words/${subject}`
    const value = this.watched(this.doc.getMap(root)).get(field) ?? this.known[root]?.[field]
    return typeof value === 'string' ? value : ''
  }

  fields(): ShortFields {
    const roots = [...this.doc.share.keys()].filter((root) => root.startsWith('words/'))
    return Object.fromEntries(roots.map((root) => [root, this.doc.getMap(root).toJSON()]))
  }

  setField(subject: string, field: string, value: string): void {
    this.doc.getMap(`words/${subject}`).set(field, value)
  }

  /** A long field, such as notes. Edits made apart are both kept. */
  prose(subject: string, field: string): string {
    return this.watched(this.doc.getText(`prose/${subject}/${field}`)).toString()
  }

  setProse(subject: string, field: string, value: string): void {
    const text = this.doc.getText(`prose/${subject}/${field}`)
    const { index, remove, insert } = simpleDiffString(text.toString(), value)
    this.doc.transact(() => {
      text.delete(index, remove)
      text.insert(index, insert)
    })
  }

  /** Subscribes whoever is reading to a part of the document. */
  watched<T extends Y.Map<unknown> | Y.Text>(type: T): T {
    setIfUndefined(this.changes, type, () => {
      const changes = signal(0)
      type.observe(() => changes.value++)
      return changes
    }).value
    return type
  }
}
