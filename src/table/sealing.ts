import { type Bytes, randomBytes, toBytes, toText, utf8 } from './bytes.ts'
import { IV_BYTES, keyFrom, type NamedKey } from './keys.ts'
import { secretOf } from './recoveryCode.ts'

// Most secrets fit one block, so their length does not tell them apart.
const BLOCK_BYTES = 384

/** Each sealed line begins with its key's name, so a table can have had several keys. */
export type LedgerKey = NamedKey

/** The derivation is one-way, so a table can be shown the key without learning the code. */
export const ledgerKeyFrom = (code: string): Promise<LedgerKey> => keyFrom(secretOf(code), 'ledger')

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
