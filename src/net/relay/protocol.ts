// What a phone and a host's relay say to each other. The names are sent, so they never change.
// docs/reference/protocol.md explains them.

import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import * as v from 'valibot'
import type { Bytes } from '#core/encoding/bytes.ts'
import { MAX_MESSAGE_BYTES, metered } from '#core/encoding/limits.ts'
import { AttachmentMessage } from '#net/transport/attachmentMessages.ts'

/** The WebSocket subprotocol that tells the relay from signaling, which is at the same address. */
export const RELAY_PROTOCOL = 'porchlight-relay-1'
/** The most data in one message. */
export const PART_BYTES = 30 * 1024
/** The largest table, and the overhead of packing and encrypting it. */
export const MAX_RECORD_BYTES = MAX_MESSAGE_BYTES + 1024
/** In a log, each record follows its length as a big-endian 32-bit number. */
export const LENGTH_BYTES = 4
export const TAIL_BYTES = 16
export const BEAT_MS = 10_000

const Data = v.pipe(
  v.custom<Bytes>((data) => data instanceof Uint8Array),
  v.check(({ length }) => length <= PART_BYTES),
)
const Offset = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const Token = v.pipe(v.string(), v.regex(/^[\w-]{43}$/))

/** A place in a log, and the bytes just before it. They end a ciphertext, so no other log has them there. */
export const Cursor = v.object({ at: Offset, tail: Data })
export type Cursor = v.InferOutput<typeof Cursor>
export const START: Cursor = { at: 0, tail: new Uint8Array() }

const message = <Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<Fields & { type: v.LiteralSchema<Type, undefined> }, undefined> =>
  v.object({ ...fields, type: v.literal(type) })

const Attachment = message('attachment', { message: AttachmentMessage })

export const FromPhone = v.variant('type', [
  message('enter', { token: Token, from: Cursor }),
  /** All but the end of a long record. */
  message('part', { data: Data }),
  /** Ends a record. With `replaces`, it is a snapshot that takes the place of the log up to there. */
  message('record', { data: Data, replaces: v.optional(Cursor) }),
  /** For the others who are in the room now. It is not stored. */
  message('say', { data: Data }),
  /** Closes an earlier room of this table, and leaves a notice there. */
  message('forward', { token: Token, data: Data }),
  /** Only for a host whose beat offers it. An earlier one would close the socket. */
  Attachment,
])
export type FromPhone = v.InferOutput<typeof FromPhone>

export const FromHost = v.variant('type', [
  /** The host's first message, repeated while the socket is open. */
  message('beat', { attachments: v.optional(v.boolean()) }),
  /** The log's bytes from `at`. `size` is its whole length. */
  message('log', { at: Offset, size: Offset, data: Data }),
  /** Answers a record. `crowded` asks for a snapshot. */
  message('receipt', { stored: v.boolean(), crowded: v.boolean() }),
  message('said', { data: Data }),
  /** The room is closed, and this is the notice that was left. */
  message('moved', { data: Data }),
  Attachment,
])
export type FromHost = v.InferOutput<typeof FromHost>

export const writeMessage = (fields: FromPhone | FromHost): Bytes =>
  encoding.encode((out) => encoding.writeAny(out, fields as encoding.AnyEncodable))

export function readMessage<T>(schema: v.GenericSchema<unknown, T>, bytes: Uint8Array): T | undefined {
  try {
    return v.parse(schema, decoding.readAny(metered(bytes, 200)))
  } catch {
    return undefined
  }
}
