import * as v from 'valibot'
import { decryptWith, encryptFor } from '#core/crypto/encryption.ts'
import { ledgerKeyFrom, seal } from '#core/crypto/sealing.ts'
import { toBytes, toText, utf8 } from '#core/encoding/bytes.ts'
import type { Fact } from '#core/journal/entry.ts'
import type { LocalMembership } from '#core/storage/localMembership.ts'
import { withEarlierCodes } from '#core/table/ledger.ts'
import type { Table } from '#core/table/table.ts'
import { gmKeyIdOf, type Member } from '#core/table/tableMeta.ts'

// Which recovery codes a phone holds: those in its membership, and those that the journal has encrypted for
// it.

/** One code, encrypted for one phone (stored as `box`), under the id `<key id>/<member>`. */
export const SentCode = v.object({
  box: v.string(),
  /** It came with an offer of the table, so the phone does not use it unless it becomes the GM. */
  offered: v.optional(v.boolean()),
  /** The GM who sent it to their own device has it on paper. */
  writtenDown: v.optional(v.boolean()),
})
type SentCode = v.InferOutput<typeof SentCode> & { id: string }

const KnownKey = v.object({ replaced: v.optional(v.boolean()) })

export const keyIdOf = async (code: string): Promise<string> => (await ledgerKeyFrom(code)).name

export const encryptCodes = async (
  codes: string[],
  { publicKey }: Pick<Member, 'publicKey'>,
): Promise<string> => toText(await encryptFor(utf8(codes.join(' ')), publicKey))

/** Empty if they were encrypted for another phone. */
export async function decryptCodes(table: Table, encrypted: string): Promise<string[]> {
  try {
    return new TextDecoder()
      .decode(await decryptWith(toBytes(encrypted), table.membership.peek().deviceKeys))
      .split(' ')
  } catch {
    return []
  }
}

/** The fact that gives a code to one phone. */
export async function sendCode(
  code: string,
  to: Pick<Member, 'id' | 'publicKey'>,
  offered = false,
): Promise<Fact> {
  return ['ledgerCode', `${await keyIdOf(code)}/${to.id}`, { box: await encryptCodes([code], to), offered }]
}

/** The fact that lets a code open all that the earlier ones do. */
export async function inherit(code: string, earlier: string[]): Promise<Fact> {
  const key = await ledgerKeyFrom(code)
  return ['ledgerKey', key.name, { earlier: await seal(earlier.join(' '), key) }]
}

/** Oldest first. */
export async function receivedCodes(table: Table, matches: (sent: SentCode) => boolean): Promise<string[]> {
  const { member } = table.membership.peek()
  const mine = [...table.journal.records('ledgerCode', SentCode).values()].filter(
    (sent) => sent.id.endsWith(`/${member}`) && matches(sent),
  )
  return (await Promise.all(mine.map(({ box }) => decryptCodes(table, box)))).flat()
}

/** `earlier` is a past GM's, which can take the table back. `replaced` is one that its GM changed. */
type CodeStatus = 'present' | 'earlier' | 'replaced' | 'foreign'

export async function codeStatus(table: Table, code: string): Promise<CodeStatus> {
  const keyId = await keyIdOf(code)
  if (keyId === gmKeyIdOf(table.meta.peek())) return 'present'
  const known = table.journal.record('ledgerKey', keyId, KnownKey)
  if (!known) return 'foreign'
  return known.replaced ? 'replaced' : 'earlier'
}

export async function filterCodes(
  table: Table,
  codes: string[],
  matches: (status: CodeStatus) => boolean,
): Promise<string[]> {
  const statuses = await Promise.all(codes.map((code) => codeStatus(table, code)))
  return codes.filter((_, n) => matches(statuses[n] as CodeStatus))
}

/** The code that this phone uses comes last: the table's current one, if it has that. */
export async function codesHeld(table: Table): Promise<string[]> {
  const stored = table.membership.peek().recoveryCodes
  if (stored.length === 0) return []
  const held = [...new Set([...stored, ...(await receivedCodes(table, ({ offered }) => !offered))])]
  const current = await filterCodes(table, held, (status) => status === 'present')
  return [...held.filter((code) => !current.includes(code)), ...current]
}

/** The codes that open this phone's ledger, with the one that seals it last. */
export async function codesInUse(table: Table): Promise<string[]> {
  const code = (await codesHeld(table)).at(-1)
  return code ? withEarlierCodes(code, table.journal) : []
}

export const openLedger = (table: Table): Promise<void> => table.store.followLedger(() => codesInUse(table))

/**
 * Stores codes as the newest in the membership. It throws for a table screen, which stops every way for
 * one to become the GM.
 */
export function storeCodes(
  table: Table,
  codes: string[],
  change: Partial<LocalMembership> = {},
): Promise<void> {
  const membership = table.membership.peek()
  const codeOnPaper = membership.codeWrittenDown ? membership.recoveryCodes.at(-1) : membership.codeOnPaper
  return table.changeMembership({
    codeOnPaper,
    codeWrittenDown: codes.at(-1) === codeOnPaper,
    ...change,
    recoveryCodes: [...membership.recoveryCodes.filter((held) => !codes.includes(held)), ...codes],
  })
}

/** The journal has the codes that were sent here, so a full phone that cannot store them loses nothing. */
export async function storeReceivedCodes(table: Table): Promise<void> {
  const before = table.membership.peek().recoveryCodes
  const held = await codesHeld(table)
  if (held.join() === before.join() || table.membership.peek().recoveryCodes !== before) return
  if (!table.doc.isDestroyed) await storeCodes(table, held).catch(() => undefined)
}
