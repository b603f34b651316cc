import { effect } from '@preact/signals'
import { simpleDiffString } from 'lib0/diff'
import type * as Y from 'yjs'
import type { Splice } from '#core/rules/editedText.ts'
import type { TableTexts } from '#core/table/tableTexts.ts'

/** A text that changes as it is typed, here and elsewhere. Changes are listed first to last. */
export interface LiveText {
  read(): string
  change(changes: Splice[]): void
  /** Reports changes made elsewhere. Returns a function that stops it. */
  follow(listener: (changes: Splice[]) => void): () => void
  /** The typing has stopped for now. */
  flush?(): void
}

function changesIn({ delta }: Y.YTextEvent): Splice[] {
  let index = 0
  return delta.flatMap(({ retain = 0, delete: remove = 0, insert = '' }) => {
    const change = { index, remove, insert: typeof insert === 'string' ? insert : '' }
    index += retain + remove
    return retain ? [] : [change]
  })
}

/** A long field that everyone reads. Each keystroke is stored. */
export function openText(texts: TableTexts, subject: string, field: string): LiveText {
  const text = texts.text(subject, field)
  const live: LiveText = {
    read: () => text.toString(),
    change: (changes) =>
      text.doc?.transact(() => {
        for (const { index, remove, insert } of changes.toReversed()) {
          text.delete(index, remove)
          text.insert(index, insert)
        }
      }, live),
    follow(listener) {
      function observe(event: Y.YTextEvent): void {
        if (event.transaction.origin !== live) listener(changesIn(event))
      }
      text.observe(observe)
      return () => text.unobserve(observe)
    },
  }
  return live
}

/** A short field, such as a name, which is stored whole. */
export function openField(texts: TableTexts, subject: string, field: string): LiveText {
  let known = texts.field(subject, field)
  return {
    read: () => known,
    change(changes) {
      for (const { index, remove, insert } of changes.toReversed())
        known = known.slice(0, index) + insert + known.slice(index + remove)
      texts.setField(subject, field, known)
    },
    follow: (listener) =>
      effect(() => {
        const before = known
        known = texts.field(subject, field)
        if (known !== before) listener([simpleDiffString(before, known)])
      }),
  }
}
