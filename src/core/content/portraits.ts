import type { Bytes } from '#core/encoding/bytes.ts'
import { readJpeg } from '#core/encoding/jpeg.ts'
import { type Refusal, refuse } from '#core/journal/action.ts'
import type { Table } from '#core/table/table.ts'
import { portraitsIn } from '#core/table/tableTexts.ts'

// Portraits are in the table's document, so they travel every way that it does. They are bytes,
// which Yjs loads without reading, and it drops a replaced one. The limits keep the start quick.

export const PORTRAIT_SIDE = 192
export const MAX_PORTRAIT_BYTES = 6000
export const MOST_PORTRAITS = 40

const addresses = new WeakMap<Uint8Array, string | undefined>()

/** A `data:` address, unless the document holds no small picture for them. Reading it subscribes to it. */
export function portraitOf({ doc, texts }: Table, subject: string): string | undefined {
  const stored = texts.watched(portraitsIn(doc)).get(subject)
  if (!(stored instanceof Uint8Array) || stored.length > MAX_PORTRAIT_BYTES) return undefined
  if (!addresses.has(stored)) {
    const jpeg = bareJpeg(stored, PORTRAIT_SIDE)
    addresses.set(stored, jpeg && `data:image/jpeg;base64,${btoa(String.fromCharCode(...jpeg))}`)
  }
  return addresses.get(stored)
}

/** Writes null. A deletion moves no Yjs clock, so a phone that missed one would seem to be in sync. */
export function removePortrait({ doc }: Table, subject: string): void {
  portraitsIn(doc).set(subject, null)
}

/**
 * Every phone gets it, so the subject must be one that `inPlay` says all can see. At the limit, it
 * replaces the portrait of a subject that has left play.
 */
export function setPortrait(
  table: Table,
  subject: string,
  jpeg: Uint8Array,
  inPlay: (subject: string) => boolean,
): Refusal<'notInPlay' | 'tooMany'> | undefined {
  if (!inPlay(subject)) return refuse('notInPlay')
  const portraits = portraitsIn(table.doc)
  const shown = [...portraits.keys()].filter((each) => portraitOf(table, each))
  if (shown.length >= MOST_PORTRAITS && !shown.includes(subject)) {
    const gone = shown.find((each) => !inPlay(each))
    if (gone === undefined) return refuse('tooMany')
    removePortrait(table, gone)
  }
  portraits.set(subject, jpeg)
  return undefined
}

/** A JPEG with only what draws it. Undefined unless it is a square of this side. */
export function bareJpeg(bytes: Uint8Array, side: number): Bytes | undefined {
  const jpeg = readJpeg(bytes)
  return jpeg?.width === side && jpeg.height === side ? jpeg.bare : undefined
}
