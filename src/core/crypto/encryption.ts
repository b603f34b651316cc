import { type Bytes, concatBytes, randomBytes, toBytes, toText, utf8 } from '#core/encoding/bytes.ts'

export const IV_BYTES = 12
export const CURVE = { name: 'ECDH', namedCurve: 'P-256' }

export interface DerivedKey {
  /** The key's public id. It reveals nothing of the key, or of the secret behind it. */
  name: string
  aes: CryptoKey
}

/** One secret gives an unrelated key for each purpose. */
export async function keyFrom(bytes: Bytes, purpose: string, nameBits = 48): Promise<DerivedKey> {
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

const PUBLIC_KEY_BYTES = 65

/** AES-GCM. The result begins with its IV. */
export async function encrypt(plain: Bytes, { aes }: DerivedKey): Promise<Bytes> {
  const iv = randomBytes(IV_BYTES)
  return concatBytes(iv, await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, aes, plain))
}

/** Rejects if the key is wrong, or the data was changed. */
export async function decrypt(encrypted: Bytes, { aes }: DerivedKey): Promise<Bytes> {
  const algorithm = { name: 'AES-GCM', iv: encrypted.subarray(0, IV_BYTES) }
  return new Uint8Array(await crypto.subtle.decrypt(algorithm, aes, encrypted.subarray(IV_BYTES)))
}

async function sharedKey(mine: CryptoKey, theirs: Bytes): Promise<DerivedKey> {
  const algorithm = { name: 'ECDH', public: await crypto.subtle.importKey('raw', theirs, CURVE, false, []) }
  return keyFrom(new Uint8Array(await crypto.subtle.deriveBits(algorithm, mine, 256)), 'box')
}

/**
 * Only the phone with this public key can decrypt the result, which is an ephemeral ECDH public key and
 * then the ciphertext.
 */
export async function encryptFor(plain: Bytes, publicKey: string): Promise<Bytes> {
  const ephemeral = await crypto.subtle.generateKey(CURVE, false, ['deriveBits'])
  const key = await sharedKey(ephemeral.privateKey, toBytes(publicKey))
  return concatBytes(await crypto.subtle.exportKey('raw', ephemeral.publicKey), await encrypt(plain, key))
}

export async function decryptWith(encrypted: Bytes, keys: { private: string }): Promise<Bytes> {
  const mine = await crypto.subtle.importKey('pkcs8', toBytes(keys.private), CURVE, false, ['deriveBits'])
  return decrypt(
    encrypted.subarray(PUBLIC_KEY_BYTES),
    await sharedKey(mine, encrypted.subarray(0, PUBLIC_KEY_BYTES)),
  )
}
