import { type Signal, signal } from '@preact/signals'
import { simpleDiffString } from 'lib0/diff'
import { setIfUndefined } from 'lib0/map'
import type * as Y from 'yjs'

/** Pictures, by subject. `content/portraits.ts` reads and writes them. */
export const portraitsIn = (doc: Y.Doc): Y.Map<unknown> => doc.getMap('portraits')

/**
 * The free text on sheets, in roots named `words/<subject>` and `prose/<subject>/<field>`. Reading a field
 * subscribes to it.
 */
export class TableTexts {
  private readonly versions = new Map<object, Signal<number>>()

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
    return this.watched(this.text(subject, field)).toString()
  }

  text(subject: string, field: string): Y.Text {
    return this.doc.getText(`prose/${subject}/${field}`)
  }

  setProse(subject: string, field: string, value: string): void {
    const text = this.text(subject, field)
    const { index, remove, insert } = simpleDiffString(text.toString(), value)
    this.doc.transact(() => {
      text.delete(index, remove)
      text.insert(index, insert)
    })
  }

  /** Subscribes whoever is reading to a part of the document. */
  watched<T extends Y.Map<unknown> | Y.Text>(type: T): T {
    setIfUndefined(this.versions, type, () => {
      const version = signal(0)
      type.observe(() => {
        version.value = version.peek() + 1
      })
      return version
    }).value
    return type
  }
}
