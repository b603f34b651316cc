import * as encoding from 'lib0/encoding'
import { writeSyncStep1 } from 'y-protocols/sync'
import type * as Y from 'yjs'
import type { Bytes } from './frames.ts'

// A message begins with its type. The first two are y-webrtc's as well. One of any other type is
// ignored, so that a later release can add one.
export const SYNC = 0
export const AWARENESS = 1
export const BEAT = 2
export const MISSED = 3
export const ASIDE = 4
export const WHOLE = 5

export const message = (type: number, write: (out: encoding.Encoder) => void): Bytes =>
  encoding.encode((out) => {
    encoding.writeVarUint(out, type)
    write(out)
  })

/** Asks for whatever this document lacks. */
export const question = (doc: Y.Doc): Bytes => message(SYNC, (out) => writeSyncStep1(out, doc))

/** A word for the phone at the other end alone. */
export const aside = (words: Record<string, string>): Bytes =>
  message(ASIDE, (out) => encoding.writeAny(out, words))
