import { type Signal, signal } from '@preact/signals'
import { simpleDiffString } from 'lib0/diff'
import { setIfUndefined } from 'lib0/map'
import type * as Y from 'yjs'

/** Pictures, by subject. `portraits.ts` reads and writes them. */
export const portraitsIn = (doc: Y.Doc): Y.Map<unknown> => doc.getMap('portraits')

/** The free text on sheets. Reading it in a component subscribes to it. */
export class Words {
  private readonly changes = new Map<object, Signal<number>>()

  constructor(private readonly doc: Y.Doc) {}

  /** A short field, such as a name. Of two edits made apart, one wins whole. */
  field(subject: string, field: string): string {
    const value = this.watched(this.doc.getMap(`words/${subject}`)).get(field)
    return typeof value === 'string' ? value : ''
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
