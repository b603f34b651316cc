import { base64urlnopad } from '@scure/base'
import type { Bytes } from '../sync/frames.ts'

export type { Bytes }

export const randomBytes = (length: number): Bytes => crypto.getRandomValues(new Uint8Array(length))
export const utf8 = (text: string): Bytes => new TextEncoder().encode(text)
export const toText = (bytes: Uint8Array | ArrayBuffer): string =>
  base64urlnopad.encode(new Uint8Array(bytes))
export const toBytes = (text: string): Bytes => base64urlnopad.decode(text) as Bytes
