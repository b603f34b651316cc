import type { Decoder } from 'lib0/decoding'
import * as Y from 'yjs'

// A byte or two can stand for a whole object, so a limit on bytes alone does not bound memory.

/** Real play that fills a whole message makes about 1,500,000 reads, and has fewer brackets. */
const MAX_PARTS = 2_000_000

export class TooManyParts extends RangeError {}

/** lib0 moves `pos` for each byte of a number and once for a whole string, so this counts what is read. */
export function metered(arr: Uint8Array): Decoder {
  let at = 0
  let reads = 0
  return {
    arr,
    get pos() {
      return at
    },
    set pos(to) {
      if (++reads > MAX_PARTS) throw new TooManyParts()
      at = to
    },
  }
}

const SUBDOCUMENT = 9

/** A table has no documents inside it, and each would cost kilobytes. */
class FlatDecoder extends Y.UpdateDecoderV1 {
  override readInfo(): number {
    const info = super.readInfo()
    if (info % 32 === SUBDOCUMENT) throw new TypeError('A document inside a document')
    return info
  }
}

/** Applies an update from a file, or throws before it has taken much memory. */
export function applyWithinLimits(doc: Y.Doc, bytes: Uint8Array): void {
  // Entries are JSON inside strings, where each `[` or `{` becomes an object. The two differ in one bit.
  let brackets = 0
  for (let n = 0; n < bytes.length; n++)
    if (((bytes[n] as number) | 0x20) === 0x7b && ++brackets > MAX_PARTS) throw new TooManyParts()
  const from = metered(bytes)
  Y.readUpdateV2(from, doc, null, new FlatDecoder(from))
}
