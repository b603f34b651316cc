import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import { stillReferenced } from '#core/attachments/references.ts'
import { handoutOnScreen } from '#core/rules/story/handouts.ts'
import { earlierWhispers, threadOf, unreadByGm } from '#core/rules/story/whispers.ts'
import { envelopesAt } from '#core/whispers/envelopes.ts'
import { mailboxAt } from '#core/whispers/mailbox.ts'
import { pocketOf } from '#core/whispers/pocket.ts'
import { decryptFor, golden, tableOf } from './golden.ts'
import { PICTURE, whisperedTable } from './whispered.ts'

const { seats, document } = JSON.parse(golden('whispers-0.4.0.json'))

async function recorded(name) {
  const table = tableOf(seats[name], document)
  await table.persistence.close()
  if (name === 'gm') await table.store.openLedger(seats.gm.recoveryCodes)
  await mailboxAt(table).settled()
  return table
}

test('each phone reads the whispers and handouts that 0.4.0 sent it', async () => {
  const [gm, ann, next] = await Promise.all(['gm', 'ann', 'next'].map(recorded))
  const held = (phone) =>
    mailboxAt(phone)
      .heldBy(phone.me.value)
      .map(({ from, text, state }) => `${from}: ${text} (${state})`)
  expect(held(ann)).toEqual([
    'gm: The doll blinked. (filed)',
    'gm: Count them. (filed)',
    'player: Je la prends… (filed)',
  ])
  expect(held(next)).toEqual([
    'gm: The doll blinked. (earlier)',
    'gm: Count them. (earlier)',
    'player: Je la prends… (earlier)',
    'player: Still here. (filed)',
  ])
  expect(pocketOf(next, 'ann')).toMatchObject([
    { alone: true, handout: { name: 'The class', style: 'picture', picture: PICTURE } },
    { alone: false, handout: { name: 'Seven saved', style: 'clipping', session: 1, openedIn: 1 } },
  ])
  expect([threadOf(gm.ledger, 'ann').length, earlierWhispers(gm, 'ann')]).toEqual([4, undefined])
  expect(unreadByGm(gm.ledger, 'ann').map(({ text }) => text)).toEqual(['Still here.'])
  expect(handoutOnScreen(ann.journal).text).toBe('Six were missing.')
  // A picture that was only whispered is not thrown away.
  expect([...stillReferenced(gm.ledger)]).toEqual(['h'.repeat(43)])
})

/** Its names and plain words, without the ids and times that differ from one table to the next. */
const shapeOf = (value) =>
  JSON.stringify(value, (name, each) => (typeof each === 'number' || name === 'ledger' ? 0 : each)).replace(
    /(?<=[":])[\w-]{12}(?=[":])/g,
    'id',
  )

function writtenAt(gm, phones) {
  const letters = envelopesAt(gm).all.value.map((envelope) => {
    const [plain, ...others] = phones.flatMap((seat) => {
      try {
        return decryptFor(seat, Buffer.from(envelope, 'base64url'))
      } catch {
        return []
      }
    })
    expect([plain.length, others]).toEqual([1024, []])
    return JSON.parse(plain)
  })
  const entries = [...gm.journal.entries, ...gm.ledger.entries].filter(({ event }) =>
    ['handout', 'takeDown', 'whisper'].includes(event.kind),
  )
  return [...letters, ...entries.map(({ text }) => JSON.parse(text))].map(shapeOf).sort()
}

test('today’s envelopes and entries are written as they were then', async () => {
  const today = await whisperedTable()
  const written = writtenAt(await recorded('gm'), Object.values(seats))
  expect(written).toHaveLength(21)
  expect(
    writtenAt(
      today.gm,
      Object.values(today).map(({ membership }) => membership.value),
    ),
  ).toEqual(written)
})
