import * as Y from 'yjs'
import { playedBy } from '#core/rules/party.ts'
import { Table } from '#core/table/table.ts'
import { mailboxAt } from '#core/whispers/mailbox.ts'
import { whisperTo, whisperToGm } from '#core/whispers/whispering.ts'
import { meet } from '../core/phones.ts'
import { KEYS, RECOVERY_CODE } from './twins.ts'

async function phoneAt(doc, member, recoveryCodes = []) {
  const seat = { table: 'twin', member, deviceKeys: KEYS[member], recoveryCodes }
  const table = new Table(seat, new Map([['twin', Y.encodeStateAsUpdate(doc)]]))
  await table.persistence.close()
  if (recoveryCodes.length) await table.store.openLedger(recoveryCodes)
  return table
}

/** The GM and Ben whisper, and he is handed a letter. His last whisper has yet to be filed. */
export async function whisperWithBen(doc) {
  const [gm, ben] = [await phoneAt(doc, 'gm', [RECOVERY_CODE]), await phoneAt(doc, 'Ben')]
  const [who] = playedBy(gm.journal, 'Ben')
  const outcomes = [
    await whisperTo(gm, who, 'Ann is not Ann.'),
    await whisperTo(gm, who, { id: 'letter', name: 'From the mill', style: 'letter', text: 'Come alone.' }),
    await whisperToGm(ben, who, 'I watch her.'),
  ]
  await meet(gm, ben)
  await mailboxAt(gm).settled()
  outcomes.push(await whisperToGm(ben, who, 'I take her key.'))
  const refusal = outcomes.find(({ refused }) => refused)
  if (refusal) throw new Error(`A twin’s whisper was refused: ${refusal.refused}`)
  for (const phone of [gm, ben]) {
    Y.applyUpdate(doc, Y.encodeStateAsUpdate(phone.doc))
    await phone.close()
  }
}
