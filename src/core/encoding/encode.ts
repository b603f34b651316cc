import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import * as v from 'valibot'
import type { Bytes } from '#core/encoding/bytes.ts'
import { pack, unpack } from './compression.ts'
import { metered } from './limits.ts'

export const Raw = v.instance(Uint8Array)

/**
 * Plain data, bytes included, in the lib0 encoding. It is always compressed, because that adds a checksum.
 */
export const encode = (data: object): Promise<Bytes> =>
  pack(
    encoding.encode((out) => encoding.writeAny(out, data as encoding.AnyEncodable)),
    true,
  )

/** Rejects if it is damaged, too large or of another shape. */
export const decode = async <T>(schema: v.GenericSchema<unknown, T>, encoded: Bytes): Promise<T> =>
  v.parse(schema, decoding.readAny(metered(await unpack(encoded))))
