import type { Seat } from '../storage/seats.ts'
import { type Bytes, randomBytes, toBytes } from './bytes.ts'
import { CURVE, IV_BYTES, keyFrom, type NamedKey } from './keys.ts'

const PUBLIC_KEY_BYTES = 65

export async function joined(...parts: BufferSource[]): Promise<Bytes> {
  return new Uint8Array(await new Blob(parts).arrayBuffer())
}

export async function box(plain: Bytes, { aes }: NamedKey): Promise<Bytes> {
  const iv = randomBytes(IV_BYTES)
  return joined(iv, await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, aes, plain))
}

/** Rejects if the key is another, or the box was changed. */
export async function unbox(boxed: Bytes, { aes }: NamedKey): Promise<Bytes> {
  const how = { name: 'AES-GCM', iv: boxed.subarray(0, IV_BYTES) }
  return new Uint8Array(await crypto.subtle.decrypt(how, aes, boxed.subarray(IV_BYTES)))
}

async function agree(mine: CryptoKey, theirs: Bytes): Promise<NamedKey> {
  const how = { name: 'ECDH', public: await crypto.subtle.importKey('raw', theirs, CURVE, false, []) }
  return keyFrom(new Uint8Array(await crypto.subtle.deriveBits(how, mine, 256)), 'box')
}

/** A box that only the phone with this public key can open. */
export async function boxFor(plain: Bytes, publicKey: string): Promise<Bytes> {
  const once = await crypto.subtle.generateKey(CURVE, false, ['deriveBits'])
  const key = await agree(once.privateKey, toBytes(publicKey))
  return joined(await crypto.subtle.exportKey('raw', once.publicKey), await box(plain, key))
}

export async function unboxMine(boxed: Bytes, keys: Seat['deviceKeys']): Promise<Bytes> {
  const mine = await crypto.subtle.importKey('pkcs8', toBytes(keys.private), CURVE, false, ['deriveBits'])
  return unbox(boxed.subarray(PUBLIC_KEY_BYTES), await agree(mine, boxed.subarray(0, PUBLIC_KEY_BYTES)))
}
