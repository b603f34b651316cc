import { codeStatus, codesHeld, openLedger } from '#core/access/ledgerCodes.ts'
import { resumeAsGm, withoutPin } from '#core/access/succession.ts'
import { readRecoveryCode } from '#core/crypto/recoveryCode.ts'
import { randomBytes, toBytes, toText, utf8 } from '#core/encoding/bytes.ts'
import { isRefusal, type Refusal, refuse } from '#core/journal/action.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import type { LocalMembership } from '#core/storage/localMembership.ts'
import {
  forgetMisses,
  isMarkedUnlocked,
  loadMisses,
  markLocked,
  markUnlocked,
  saveMisses,
} from '#core/storage/lockMarks.ts'
import { postToTabs } from '#core/storage/tabs.ts'
import { withEarlierCodes } from '#core/table/ledger.ts'
import type { Table } from '#core/table/table.ts'

// The PIN keeps out whoever is handed the phone. It plays no part in the ledger's key, because
// every player holds the ciphertext and could try all PINs.

export const PIN_LENGTH = 4

type Pin = NonNullable<LocalMembership['lock']>

async function hashPin(pin: string, salt: string): Promise<string> {
  const key = await crypto.subtle.importKey('raw', utf8(pin), 'PBKDF2', false, ['deriveBits'])
  const how = { name: 'PBKDF2', hash: 'SHA-256', salt: toBytes(salt), iterations: 10_000 }
  return toText(await crypto.subtle.deriveBits(how, key, 256))
}

async function storeUnlocked(table: Table, { salt, hash }: Pick<Pin, 'salt' | 'hash'>): Promise<void> {
  await markUnlocked(table.id)
  await table.changeMembership({ lock: { salt, hash, locked: false, marked: true } })
}

export async function setPin(table: Table, pin: string): Promise<void> {
  const salt = toText(randomBytes(16))
  await storeUnlocked(table, { salt, hash: await hashPin(pin, salt) })
  forgetMisses(table.id)
}

/** Opens this phone's ledger unless it is locked, or storage cannot say that it is not. */
export async function openIfUnlocked(table: Table): Promise<void> {
  const { lock: pin, recoveryCodes } = table.membership.peek()
  if (recoveryCodes.length === 0 || pin?.locked) return
  if (pin) {
    // A PIN that an earlier version set has no marks yet.
    const unlocked = pin.marked ? isMarkedUnlocked(table.id) : storeUnlocked(table, pin).then(() => true)
    if (!(await unlocked.catch(() => false))) return
  }
  await openLedger(table)
}

/** The lock is stored in three places, and any one of them keeps the ledger locked. */
export async function lock(table: Table): Promise<void> {
  const pin = table.membership.peek().lock
  if (!pin) return
  const steps = [markLocked(table.id), table.store.closeLedger()]
  postToTabs(table.id, 'locked')
  await Promise.allSettled([...steps, table.changeMembership({ lock: { ...pin, locked: true } })])
}

const FREE_TRIES = 5
const WAIT_MS = 30_000

const attempts = new SerialQueue()

export const unlock = (table: Table, typed: string): Promise<Refusal<'wrongPin' | 'pinWait'> | undefined> =>
  attempts.run(async () => {
    const pin = table.membership.peek().lock
    const refusal = pin && (await tryPin(table, pin, typed))
    if (!refusal) await openLedger(table)
    return refusal
  })

async function tryPin(
  table: Table,
  pin: Pin,
  typed: string,
): Promise<Refusal<'wrongPin' | 'pinWait'> | undefined> {
  const local = loadMisses(table.id)
  const { misses = 0, missedAt = 0 } = local.misses >= (pin.misses ?? 0) ? local : pin
  if (misses >= FREE_TRIES && Math.abs(Date.now() - missedAt) < WAIT_MS) return refuse('pinWait')
  // A try is counted before it is checked. If the count cannot be stored, each try waits its share of the
  // delay instead.
  const counted = { misses: misses + 1, missedAt: Date.now() }
  if (!saveMisses(table.id, counted)) await new Promise((done) => setTimeout(done, WAIT_MS / FREE_TRIES))
  // A full phone must not shut the GM out. It only means that a reload asks for the PIN again.
  if ((await hashPin(typed, pin.salt)) !== pin.hash) {
    await table.changeMembership({ lock: { ...pin, ...counted, locked: true } }).catch(() => undefined)
    return refuse('wrongPin')
  }
  forgetMisses(table.id)
  await storeUnlocked(table, pin).catch(() => undefined)
  return undefined
}

export type BadCode = 'codeLength' | 'codeTypo' | 'codeForeign' | 'codeEarlier' | 'codeReplaced'

/**
 * Opens the ledger on a new phone, or on one whose PIN is forgotten. The code of an earlier GM takes
 * the table back, so it is refused unless that is what was meant.
 */
export async function unlockWithCode(
  table: Table,
  typed: string,
  takingBack = false,
): Promise<Refusal<BadCode> | undefined> {
  const read = await readRecoveryCode(typed)
  if (isRefusal(read)) return read
  const { codeOnPaper, codeWrittenDown } = table.membership.peek()
  // On the GM's own phone, the code on paper works until the new one has been written down.
  const paperStillWorks = table.isGm.peek() && !codeWrittenDown && read.code === codeOnPaper
  const code = paperStillWorks ? ((await codesHeld(table)).at(-1) as string) : read.code
  const status = await codeStatus(table, code)
  if (status === 'foreign') return refuse('codeForeign')
  if (status === 'replaced' || (status === 'earlier' && table.isGm.peek())) return refuse('codeReplaced')
  if (status === 'earlier' && !takingBack) return refuse('codeEarlier')
  const change = withoutPin(table, await withEarlierCodes(code, table.journal))
  await resumeAsGm(table, code, { ...change, codeWrittenDown: code === read.code })
  return undefined
}
