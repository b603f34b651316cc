import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import * as v from 'valibot'
import { pack, unpack } from '../sync/frames.ts'
import type { Bytes } from './bytes.ts'
import { metered } from './parts.ts'

export const Raw = v.instance(Uint8Array)

/** Plain data, bytes included, in the framing that links use. Always compressed, which adds a checksum. */
export const toParcel = (data: object): Promise<Bytes> =>
  pack(
    encoding.encode((out) => encoding.writeAny(out, data as encoding.AnyEncodable)),
    true,
  )

/** Rejects if it is damaged, too large or of another shape. */
export const fromParcel = async <T>(schema: v.GenericSchema<unknown, T>, parcel: Bytes): Promise<T> =>
  v.parse(schema, decoding.readAny(metered(await unpack(parcel))))
