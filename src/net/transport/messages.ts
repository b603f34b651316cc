import * as encoding from 'lib0/encoding'
import type { Bytes } from '#core/encoding/bytes.ts'

// A message starts with its type. These numbers are sent, so they never change. An unknown type is
// ignored, which lets a later version add one.

/** y-protocols' sync: step 1, step 2 or an update. */
export const SYNC = 0
/** y-protocols' awareness. */
export const AWARENESS = 1
/** Carries a checksum of the sender's state vector. */
export const HEARTBEAT = 2
/** The sender held something back while the link was down. */
export const MISSED = 3
/** An object for the peer session at the other end. It is not forwarded. */
export const CONTROL = 4
/** Never sent. Version 0.2 answers an empty state vector with it: a string to skip, then updates. */
export const WHOLE_DOCUMENT = 5
/** Replaces a sync step 2 that no message can hold. */
export const TOO_LARGE = 6
/** An object for the side channel: see `attachmentMessages.ts`. It is not forwarded. */
export const ATTACHMENT = 7

export const encodeMessage = (type: number, write?: (out: encoding.Encoder) => void): Bytes =>
  encoding.encode((out) => {
    encoding.writeVarUint(out, type)
    write?.(out)
  })

export const encodeControl = (fields: Record<string, string>): Bytes =>
  encodeMessage(CONTROL, (out) => encoding.writeAny(out, fields))
