import { base32crockford } from '@scure/base'
import { type Bytes, randomBytes } from '#core/encoding/bytes.ts'
import { type Refusal, refuse } from '#core/journal/action.ts'

const SECRET_BYTES = 16
const CODE_LENGTH = 28

/** 128 random bits and a check byte, in letters that are hard to confuse. */
async function encodeSecret(secret: Bytes): Promise<string> {
  const check = new Uint8Array(await crypto.subtle.digest('SHA-256', secret), 0, 1)
  return base32crockford.encode(new Uint8Array([...secret, ...check]))
}

export const newRecoveryCode = (): Promise<string> => encodeSecret(randomBytes(SECRET_BYTES))

export const secretOf = (code: string): Bytes => base32crockford.decode(code).slice(0, SECRET_BYTES)

export const inGroups = (code: string): string[] => code.match(/.{4}/g) ?? []

/** A code as someone typed it: any case, any separators, O for 0, and I or L for 1. */
export async function readRecoveryCode(
  typed: string,
): Promise<{ code: string } | Refusal<'codeLength' | 'codeTypo'>> {
  const letters = typed.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '')
  if (letters.length !== CODE_LENGTH) return refuse('codeLength')
  try {
    const code = base32crockford.encode(base32crockford.decode(letters))
    return code === (await encodeSecret(secretOf(code))) ? { code } : refuse('codeTypo')
  } catch {
    return refuse('codeTypo')
  }
}
