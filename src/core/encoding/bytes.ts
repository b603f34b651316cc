import { base64urlnopad } from '@scure/base'

export type Bytes = Uint8Array<ArrayBuffer>

export const randomBytes = (length: number): Bytes => crypto.getRandomValues(new Uint8Array(length))
export const utf8 = (text: string): Bytes => new TextEncoder().encode(text)
export const toText = (bytes: Uint8Array | ArrayBuffer): string =>
  base64urlnopad.encode(new Uint8Array(bytes))
export const toBytes = (text: string): Bytes => base64urlnopad.decode(text) as Bytes

/** Views of at most `size` bytes each. */
export const splitBytes = (whole: Bytes, size: number): Bytes[] =>
  Array.from({ length: Math.ceil(whole.length / size) }, (_, n) => whole.subarray(n * size, (n + 1) * size))

export async function concatBytes(...parts: BufferSource[]): Promise<Bytes> {
  return new Uint8Array(await new Blob(parts).arrayBuffer())
}
