import { type Bytes, randomBytes, toBytes, toText, utf8 } from './bytes.ts'
import { secretOf } from './recoveryCode.ts'

// Most secrets fit one block, so their length does not tell them apart.
const BLOCK_BYTES = 384
const IV_BYTES = 12

export interface LedgerKey {
  /** Public. Each sealed line begins with it, so a table can have had several keys. */
  name: string
  aes: CryptoKey
}

/** The derivation is one-way, so a table can be shown the key without learning the code. */
export async function ledgerKeyFrom(code: string): Promise<LedgerKey> {
  const secret = await crypto.subtle.importKey('raw', secretOf(code), 'HKDF', false, ['deriveBits'])
  const derive = (purpose: string, bits: number): Promise<ArrayBuffer> =>
    crypto.subtle.deriveBits(
      { name: 'HKDF', hash: 'SHA-256', salt: utf8('porchlight'), info: utf8(purpose) },
      secret,
      bits,
    )
  const [name, key] = await Promise.all([derive('ledger name', 48), derive('ledger key', 256)])
  return {
    name: toText(name),
    aes: await crypto.subtle.importKey('raw', key, 'AES-GCM', false, ['encrypt', 'decrypt']),
  }
}

export async function seal(entry: string, key: LedgerKey): Promise<string> {
  const plain = utf8(entry)
  const padded = new Uint8Array(Math.ceil(plain.length / BLOCK_BYTES) * BLOCK_BYTES).fill(0x20)
  padded.set(plain)
  const iv = randomBytes(IV_BYTES)
  const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key.aes, padded)
  return `${key.name}.${toText(iv)}.${toText(sealed)}`
}

export const isSealedWith = (line: unknown, key: LedgerKey): line is string =>
  typeof line === 'string' && line.startsWith(`${key.name}.`)

/** Undefined if the line was damaged. */
export async function unseal(line: string, key: LedgerKey): Promise<string | undefined> {
  try {
    const [iv, sealed] = line.split('.').slice(1).map(toBytes) as [Bytes, Bytes]
    return new TextDecoder()
      .decode(await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key.aes, sealed))
      .trimEnd()
  } catch {
    return undefined
  }
}
