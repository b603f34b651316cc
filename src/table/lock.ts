import { isRefusal, type Refusal, refuse } from '../journal/action.ts'
import { randomBytes, toBytes, toText, utf8 } from './bytes.ts'
import { readRecoveryCode } from './recoveryCode.ts'
import { resumeAsGm, standingOf } from './succession.ts'
import type { Table } from './table.ts'

// The PIN keeps out whoever is handed the phone. It plays no part in the ledger's key, because
// every player holds the ciphertext and could try all PINs.

export const PIN_LENGTH = 4

async function hashPin(pin: string, salt: string): Promise<string> {
  const key = await crypto.subtle.importKey('raw', utf8(pin), 'PBKDF2', false, ['deriveBits'])
  const how = { name: 'PBKDF2', hash: 'SHA-256', salt: toBytes(salt), iterations: 10_000 }
  return toText(await crypto.subtle.deriveBits(how, key, 256))
}

export async function setPin(table: Table, pin: string): Promise<void> {
  const salt = toText(randomBytes(16))
  await table.changeSeat({ lock: { salt, hash: await hashPin(pin, salt), locked: false } })
}

export async function lock(table: Table): Promise<void> {
  const pin = table.seat.peek().lock
  if (!pin) return
  await table.books.closeLedger()
  await table.changeSeat({ lock: { ...pin, locked: true } })
}

const FREE_TRIES = 5
const WAIT_MS = 30_000

export async function unlock(
  table: Table,
  typed: string,
): Promise<Refusal<'wrongPin' | 'pinWait'> | undefined> {
  const { lock: pin, recoveryCodes } = table.seat.peek()
  if (pin) {
    const { misses = 0, missedAt = 0, ...rest } = pin
    if (misses >= FREE_TRIES && Math.abs(Date.now() - missedAt) < WAIT_MS) return refuse('pinWait')
    if ((await hashPin(typed, pin.salt)) !== pin.hash) {
      await table.changeSeat({ lock: { ...rest, misses: misses + 1, missedAt: Date.now() } })
      return refuse('wrongPin')
    }
    // A full disk must not shut the GM out. It only means that a reload asks for the PIN again.
    await table.changeSeat({ lock: { ...rest, locked: false } }).catch(() => undefined)
  }
  await table.books.openLedger(recoveryCodes)
  return undefined
}

/**
 * Opens the ledger on a new phone, or on one whose PIN is forgotten. The code of an earlier GM takes
 * the table back, so it is refused unless that is what was meant.
 */
export async function unlockWithCode(
  table: Table,
  typed: string,
  takingBack = false,
): Promise<Refusal<'codeLength' | 'codeTypo' | 'codeForeign' | 'codeEarlier'> | undefined> {
  const read = await readRecoveryCode(typed)
  if (isRefusal(read)) return read
  const standing = await standingOf(table, read.code)
  if (standing === 'foreign') return refuse('codeForeign')
  if (standing === 'earlier' && !takingBack) return refuse('codeEarlier')
  await resumeAsGm(table, read.code, { lock: undefined, codeWrittenDown: true })
  return undefined
}
