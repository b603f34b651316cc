import { type Bytes, toText, utf8 } from './bytes.ts'

export const IV_BYTES = 12
export const CURVE = { name: 'ECDH', namedCurve: 'P-256' }

export interface NamedKey {
  /** Says nothing of the key or of the secret behind it. */
  name: string
  aes: CryptoKey
}

/** One secret gives an unrelated key for each purpose. */
export async function keyFrom(bytes: Bytes, purpose: string, nameBits = 48): Promise<NamedKey> {
  const secret = await crypto.subtle.importKey('raw', bytes, 'HKDF', false, ['deriveBits'])
  const derive = (part: string, bits: number): Promise<ArrayBuffer> =>
    crypto.subtle.deriveBits(
      { name: 'HKDF', hash: 'SHA-256', salt: utf8('porchlight'), info: utf8(`${purpose} ${part}`) },
      secret,
      bits,
    )
  const [name, key] = await Promise.all([derive('name', nameBits), derive('key', 256)])
  return {
    name: toText(name),
    aes: await crypto.subtle.importKey('raw', key, 'AES-GCM', false, ['encrypt', 'decrypt']),
  }
}
