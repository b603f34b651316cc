import { createTable } from '#core/registry/tableRegistry.ts'
import { startSession } from '#core/rules/calendar.ts'
import { claim } from '#core/rules/party.ts'
import { showHandout, takeDown } from '#core/rules/story/handouts.ts'
import { earlierWhispers, markRead } from '#core/rules/story/whispers.ts'
import { mailboxAt } from '#core/whispers/mailbox.ts'
import { passOn, whisperTo, whisperToGm } from '#core/whispers/whispering.ts'
import { joined, meet } from '../core/phones.ts'

export const PICTURE = `${'h'.repeat(43)}.${'k'.repeat(22)}`
const PHOTO = { id: 'photo', name: 'The class', style: 'picture', text: 'Count them.', picture: PICTURE }
const NEWS = { id: 'news', name: 'Seven saved', style: 'clipping', text: 'Six were missing.' }

/** The play that `whispers-0.4.0.json` recorded. It writes every kind of letter and entry. */
export async function whisperedTable() {
  const gm = await createTable('town', 'Millbrook')
  const [ann, next] = [await joined(gm), await joined(gm)]
  const facts = [['character', 'ann', { player: ann.me.value }]]
  await gm.act(() => ({ open: { event: { kind: 'test' }, facts } }))
  await gm.act(() => startSession(gm.journal))
  await whisperTo(gm, 'ann', 'The doll blinked.')
  await whisperTo(gm, 'ann', PHOTO)
  await meet(gm, ann)
  await whisperToGm(ann, 'ann', 'Je la prends…')
  await meet(gm, ann)
  await mailboxAt(gm).settled()
  await gm.act(() => markRead(gm.ledger, 'ann'))
  await gm.act(() => claim(gm.journal, { who: 'ann', player: next.me.value }))
  await passOn(gm, earlierWhispers(gm, 'ann'))
  await gm.act(() => showHandout(gm.journal, NEWS, 'screen'))
  await gm.act(() => takeDown(gm.journal))
  await gm.act(() => showHandout(gm.journal, NEWS, 'phones'))
  await gm.act(() => showHandout(gm.journal, NEWS, 'screen'))
  await meet(gm, next)
  await whisperToGm(next, 'ann', 'Still here.')
  await meet(gm, next)
  await mailboxAt(gm).settled()
  return { gm, ann, next }
}
