import { secretOf } from '#core/crypto/recoveryCode.ts'
import { type Bytes, randomBytes, toBytes, toText, utf8 } from '#core/encoding/bytes.ts'
import { type DerivedKey, IV_BYTES, keyFrom } from './encryption.ts'

// Most secrets fit one block, so their length does not tell them apart.
const BLOCK_BYTES = 384

/** The derivation is one-way, so neither the key nor its id reveals the code. */
export const ledgerKeyFrom = (code: string): Promise<DerivedKey> => keyFrom(secretOf(code), 'ledger')

/** Fills the last block with spaces. */
export function padded(text: string, blockBytes: number): Bytes {
  const plain = utf8(text)
  const blocks = new Uint8Array(Math.ceil(plain.length / blockBytes) * blockBytes).fill(0x20)
  blocks.set(plain)
  return blocks
}

/** Gives `<key id>.<iv>.<ciphertext>`. The id is there because a table can have had several keys. */
export async function seal(entry: string, key: DerivedKey): Promise<string> {
  const iv = randomBytes(IV_BYTES)
  const ciphertext = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key.aes, padded(entry, BLOCK_BYTES))
  return `${key.name}.${toText(iv)}.${toText(ciphertext)}`
}

export const isSealedWith = (sealed: unknown, key: DerivedKey): sealed is string =>
  typeof sealed === 'string' && sealed.startsWith(`${key.name}.`)

/** Undefined if it was damaged. */
export async function unseal(sealed: string, key: DerivedKey): Promise<string | undefined> {
  try {
    const [iv, ciphertext] = sealed.split('.').slice(1).map(toBytes) as [Bytes, Bytes]
    return new TextDecoder()
      .decode(await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key.aes, ciphertext))
      .trimEnd()
  } catch {
    return undefined
  }
}
