import { type Decoder, hasContent, readVarUint } from 'lib0/decoding'
import * as Y from 'yjs'

/** A whole table is sent as one message, so this is also the largest that a table can be. */
export const MAX_MESSAGE_BYTES = 256 * 1024 * 1024

/** Input past a stated limit. */
export class TooLarge extends RangeError {}

// A byte or two can stand for a whole object, so a limit on bytes alone does not bound memory.

/** Real play that fills a whole message makes about 6,000,000 reads. */
const MAX_PARTS = 8_000_000
/** A value in a table is a string, some bytes or a small record. */
const MAX_PARTS_IN_A_VALUE = 100_000

interface Metered extends Decoder {
  reads: number
  maxReads: number
}

/** lib0 moves `pos` for each byte of a number and once for a whole string, so this counts what is read. */
export function metered(arr: Uint8Array, maxReads = MAX_PARTS_IN_A_VALUE): Metered {
  let at = 0
  return {
    arr,
    reads: 0,
    maxReads,
    get pos() {
      return at
    },
    set pos(to) {
      if (++this.reads > this.maxReads) throw new TooLarge('Too many parts')
      at = to
    },
  }
}

const SUBDOCUMENT = 9

/** Counts the reads that decoding an update takes, without building anything. */
function readsIn(update: Uint8Array): number {
  const from = metered(update, MAX_PARTS)
  class Counting extends Y.UpdateDecoderV1 {
    constructor() {
      super(from)
    }

    /** A table has no documents inside it, and each would cost kilobytes. */
    override readInfo(): number {
      const info = super.readInfo()
      if (info % 32 === SUBDOCUMENT) throw new TypeError('A document inside a document')
      return info
    }

    override readAny(): null {
      from.maxReads = Math.min(MAX_PARTS, from.reads + MAX_PARTS_IN_A_VALUE)
      super.readAny()
      from.maxReads = MAX_PARTS
      return null
    }
  }
  Y.parseUpdateMetaV2(update, Counting)
  // The rest lists deletions, in numbers alone.
  while (hasContent(from)) readVarUint(from)
  return from.reads
}

/** Entries are JSON inside strings, where each `[` or `{` becomes an object. The two differ in one bit. */
function bracketsIn(update: Uint8Array): number {
  let brackets = 0
  for (let n = 0; n < update.length; n++)
    if (((update[n] as number) | 0x20) === 0x7b && ++brackets > MAX_PARTS)
      throw new TooLarge('Too many parts')
  return brackets
}

/**
 * How near a Yjs update is to the limit that it is nearest, where 1 is at it. Throws `TooLarge` on too
 * many parts, and anything else on damage, before it has taken much memory.
 */
export const shareOfLimits = (update: Uint8Array): number =>
  Math.max(update.length / MAX_MESSAGE_BYTES, bracketsIn(update) / MAX_PARTS, readsIn(update) / MAX_PARTS)
