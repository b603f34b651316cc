import {
  codeStatus,
  codesInUse,
  decryptCodes,
  openLedger,
  SentCode,
  sendCode,
  storeCodes,
} from '#core/access/ledgerCodes.ts'
import { type Action, type Refusal, refuse } from '#core/journal/action.ts'
import type { Fact } from '#core/journal/entry.ts'
import type { Table } from '#core/table/table.ts'
import {
  gmKeyIdOf,
  isCurrentGm,
  isDisplay,
  type NewMember,
  NO_HANDOVER,
  nextGmAt,
  type TableEvent,
} from '#core/table/tableMeta.ts'
import type { Outcome } from '#core/table/tableStore.ts'

// The same GM on one more device. The recovery code stays as it is, and so do the GM's other devices.

type Why = 'isDisplay' | 'theyWereRemoved' | 'notDue'

/** Sends the recovery code to a member's device, encrypted for it, and makes it one of the GM's. */
export async function addGmDevice(table: Table, device: NewMember): Promise<Outcome<Why | 'noRoom'>> {
  const code = (await codesInUse(table)).at(-1)
  if (!code) return refuse('notDue')
  const [type, id, sent] = await sendCode(code, device)
  const writtenDown = table.membership.peek().codeWrittenDown ?? false

  return table.act((): Action<TableEvent> | Refusal<Why> => {
    const meta = table.meta.peek()
    const member = table.members.peek().get(device.id)
    const isCurrentCode = id === `${gmKeyIdOf(meta)}/${device.id}`
    if (!table.ledger || !isCurrentCode || member?.publicKey !== device.publicKey) return refuse('notDue')
    if (member.removed) return refuse('theyWereRemoved')
    if (isDisplay(table.texts, device.id)) return refuse('isDisplay')
    if (isCurrentGm(member, meta)) return refuse('notDue')
    // In one entry, because a code that a player's phone holds is changed at once.
    const facts: Fact[] = [
      [type, id, { ...sent, writtenDown }],
      ['member', device.id, { gm: true, ...(meta?.term && { term: meta.term }) }],
      ...(nextGmAt(table.journal) === device.id ? [NO_HANDOVER] : []),
    ]
    return { open: { event: { kind: 'recover', sent: true }, facts } }
  })
}

/** The other side of `addGmDevice`. It needs only the journal, so it works whenever that entry arrives. */
export async function takeSentCode(table: Table): Promise<void> {
  const { member, recoveryCodes, display } = table.membership.peek()
  const meta = table.meta.peek()
  if (display || !isCurrentGm(table.members.peek().get(member), meta)) return
  const sent = table.journal.record('ledgerCode', `${gmKeyIdOf(meta)}/${member}`, SentCode)
  // A device that has held a code picks up later ones by itself, and would ask for each to be written down.
  if (!sent || sent.offered || (recoveryCodes.length > 0 && !sent.writtenDown)) return
  const [code] = await decryptCodes(table, sent.box)
  if (!code || recoveryCodes.includes(code) || (await codeStatus(table, code)) !== 'present') return
  await storeCodes(table, [code], { codeWrittenDown: sent.writtenDown ?? false })
  if (recoveryCodes.length === 0) await openLedger(table)
}
