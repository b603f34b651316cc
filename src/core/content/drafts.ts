import { setIfUndefined } from 'lib0/map'
import { Drafts } from '#core/storage/drafts.ts'
import { onePerTable } from '#core/table/onePerTable.ts'
import type { Table } from '#core/table/table.ts'

const draftsByViewer = onePerTable(() => new Map<string, Drafts>())

/** The drafts of whoever holds the phone now. What was typed with a ledger open shows only while that one is. */
export function draftsAt(table: Table): Drafts {
  const codes = table.isGm.value ? table.store.ledger.value?.codes : undefined
  // Each new code inherits this one, but a ledger that is begun afresh, without the PIN, does not.
  const first = codes && table.membership.peek().recoveryCodes.find((code) => codes.includes(code))
  const viewer = `${table.me.value} ${codes ? `sealed ${first}` : 'open'}`
  // The device's private key is in no backup.
  const secret = `${viewer} ${table.membership.peek().deviceKeys.private}`
  return setIfUndefined(draftsByViewer(table), viewer, () => new Drafts(table.id, secret))
}
