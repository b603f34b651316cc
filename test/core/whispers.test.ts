import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { lock, setPin, unlock, unlockWithCode } from '#core/access/lock.ts'
import { acceptTable, offerTable, takeOver } from '#core/access/succession.ts'
import { withoutRemovedPlay } from '#core/backup/removedPlay.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { startSession } from '#core/rules/calendar.ts'
import { claim, removeCharacter, standIn } from '#core/rules/party.ts'
import { handoutOnScreen, showHandout, shownHandouts, takeDown } from '#core/rules/story/handouts.ts'
import { beginScene } from '#core/rules/story/scenes.ts'
import {
  decideEarlier,
  earlierWhispers,
  markRead,
  threadOf,
  threadsWaiting,
} from '#core/rules/story/whispers.ts'
import { removeMember } from '#core/table/membership.ts'
import { admit } from '#core/table/tableMeta.ts'
import { envelopesAt } from '#core/whispers/envelopes.ts'
import { mailboxAt } from '#core/whispers/mailbox.ts'
import { pocketOf } from '#core/whispers/pocket.ts'
import { heldThread, passOn, whisperTo, whisperToGm } from '#core/whispers/whispering.ts'
import { seeded } from '../support/random.ts'
import { joined, meet } from './phones.ts'

const LETTER = { id: 'letter', name: 'From Gran', style: 'letter', text: 'Stay off the ice.', order: 1 }

const seat = (table, who, player = table.me.value) =>
  table.act(() => ({ open: { event: { kind: 'test' }, facts: [['character', who, { player }]] } }))

/** Long enough for a whisper, its resending and its receipt. */
async function talk(...phones) {
  for (let round = 0; round < 3; round++) {
    await meet(...phones)
    await Promise.all(phones.map((phone) => mailboxAt(phone).settled()))
  }
}

async function atATable() {
  const gm = await createTable('town', 'Millbrook')
  const [ann, ben] = [await joined(gm), await joined(gm)]
  await Promise.all([seat(ann, 'ann'), seat(ben, 'ben')])
  await talk(gm, ann, ben)
  return { gm, ann, ben }
}

async function newPhoneFor(who, host) {
  const phone = await joined(host)
  await phone.act(() => claim(phone.journal, { who, player: phone.me.value }))
  await talk(host, phone)
  return phone
}

const held = (phone, who = 'ann') => heldThread(phone, who).map(({ text, state }) => `${text} (${state})`)
const filed = (gm, who = 'ann') => threadOf(gm.ledger, who).map(({ text }) => text)
const everything = (phone) => mailboxAt(phone).heldBy(phone.me.value)

test('a whisper and its answer reach only their two phones, by way of a third', async () => {
  const { gm, ann, ben } = await atATable()
  await ben.persistence.stored()
  const before = [ben.journal.revision, ben.persistence.state.value]
  await whisperTo(gm, 'ann', ' The doll blinked. ')
  await talk(gm, ben)
  await talk(ben, ann)
  await whisperToGm(ann, 'ann', 'I pocket it.')
  await talk(ann, ben)
  expect(held(ann)).toEqual(['The doll blinked. (filed)', 'I pocket it. (sent)'])
  await talk(ben, gm)
  await talk(ben, ann)
  expect(held(ann)).toEqual(['The doll blinked. (filed)', 'I pocket it. (filed)'])
  expect([filed(gm), threadsWaiting(gm)]).toEqual([['The doll blinked.', 'I pocket it.'], ['ann']])
  await gm.act(() => markRead(gm.ledger, 'ann'))
  expect(threadsWaiting(gm)).toEqual([])

  expect([everything(ben), ben.journal.revision, ben.persistence.state.value]).toEqual([[], ...before])
  expect(envelopesAt(ben).all.value.map(({ length }) => length)).toEqual([1490, 1490, 1490, 1490])
  expect(Buffer.from(Y.encodeStateAsUpdate(ben.doc)).includes('doll')).toBe(false)
})

test('a whisper that is blank, too long or for nobody is refused, and writes nothing', async () => {
  const { gm, ann, ben } = await atATable()
  await gm.act(() => removeMember(gm.members.value.get(ben.me.value)))
  const outcomes = [
    await whisperTo(gm, 'ann', ' \n'),
    await whisperTo(gm, 'ann', 'x'.repeat(501)),
    await whisperTo(gm, 'ann', { ...LETTER, name: ' ', text: '' }),
    await whisperTo(gm, 'nobody', 'Psst'),
    await whisperTo(gm, 'ben', 'Psst'),
    await whisperTo(ann, 'ben', 'Psst'),
    await whisperToGm(ann, 'ben', 'Psst'),
  ]
  expect(outcomes.map(({ refused }) => refused).join(' ')).toBe(
    'noWords tooLong noWords noSuchCharacter noPhone locked notYourWhispers',
  )
  expect([envelopesAt(gm).all.value, envelopesAt(ann).all.value, gm.ledger.size]).toEqual([[], [], 0])
})

test('a damaged envelope is passed over', async () => {
  const { gm, ann } = await atATable()
  await whisperTo(gm, 'ann', 'One')
  const [good] = envelopesAt(gm).all.value
  envelopesAt(gm).post([good.slice(0, -8), '', '!', 7, { to: 'ann' }, 'A'.repeat(200_000), good])
  await whisperTo(gm, 'ann', 'Two')
  await talk(gm, ann)
  expect(held(ann)).toEqual(['One (filed)', 'Two (filed)'])
})

test('a character’s new phone gets earlier whispers only when the GM says yes, and a stand-in never', async () => {
  const { gm, ann, ben } = await atATable()
  await ben.act(() => standIn(ben.journal, { who: 'ann', member: ben.me.value }))
  await talk(gm, ann, ben)
  await whisperTo(gm, 'ann', LETTER)
  await talk(gm, ann, ben)
  await whisperToGm(ann, 'ann', 'I burn it.')
  await talk(gm, ann, ben)
  await gm.act(() => markRead(gm.ledger, 'ann'))
  expect([everything(ben), earlierWhispers(gm, 'ann')]).toEqual([[], undefined])

  const next = await newPhoneFor('ann', gm)
  expect([held(next), threadsWaiting(gm)]).toEqual([[], ['ann']])
  await gm.act(() => decideEarlier(earlierWhispers(gm, 'ann'), false))
  await whisperTo(gm, 'ann', 'Is that you?')
  await talk(gm, ann, next)
  expect([held(next), held(ann), threadsWaiting(gm)]).toEqual([['Is that you? (filed)'], [], []])

  // Ben takes her while the GM's thumb is on its way.
  await talk(gm, ben)
  const asked = earlierWhispers(gm, 'ann')
  await ben.act(() => claim(ben.journal, { who: 'ann', player: ben.me.value }))
  await talk(gm, ben)
  await passOn(gm, asked)
  await talk(gm, ben)
  expect([everything(ben), earlierWhispers(gm, 'ann').undecided]).toEqual([[], true])
  await gm.act(() => claim(gm.journal, { who: 'ann', player: next.me.value }))
  await talk(gm, next)
  expect(held(next)).toEqual(['Stay off the ice. (earlier)', 'I burn it. (earlier)', 'Is that you? (filed)'])
  expect([pocketOf(next, 'ann')[0].handout.name, earlierWhispers(gm, 'ann')]).toEqual([
    'From Gran',
    undefined,
  ])
})

test('a GM’s new phone has every thread, with what the old one never received', async () => {
  const { gm, ann } = await atATable()
  await whisperToGm(ann, 'ann', 'First')
  await talk(gm, ann)
  await whisperToGm(ann, 'ann', 'Second')
  const next = await joined(ann)
  await unlockWithCode(next, gm.membership.value.recoveryCodes[0])
  await talk(next, ann)
  expect([filed(next), threadsWaiting(next)]).toEqual([['First', 'Second'], ['ann']])
  // The old phone turns up, and files the second too.
  await talk(gm, next, ann)
  expect([filed(gm), held(ann)]).toEqual([
    ['First', 'Second'],
    ['First (filed)', 'Second (filed)'],
  ])
})

test('whoever is handed the table gets its whispers, and whoever takes it over gets none', async () => {
  const { gm, ann, ben } = await atATable()
  await whisperToGm(ann, 'ann', 'Before the hand-over')
  await offerTable(gm, gm.members.value.get(ben.me.value))
  await meet(gm, ben)
  await acceptTable(ben)
  await talk(ann, ben)
  expect(filed(ben)).toEqual(['Before the hand-over'])

  await setPin(ben, '1234')
  await lock(ben)
  await whisperToGm(ann, 'ann', 'While it was locked')
  await talk(ann, ben)
  await takeOver(ben)
  await talk(ann, ben)
  expect([filed(ben), held(ann)]).toEqual([
    [],
    ['Before the hand-over (filed)', 'While it was locked (lost)'],
  ])
})

test('a locked GM’s phone holds only the whispers of the character that it plays', async () => {
  const { gm, ann } = await atATable()
  await seat(gm, 'cy')
  await whisperTo(gm, 'cy', 'For Cy')
  await whisperTo(gm, 'ann', 'For Ann')
  await setPin(gm, '1234')
  await lock(gm)
  await whisperToGm(ann, 'ann', 'From Ann')
  await whisperToGm(gm, 'cy', 'From Cy')
  await talk(gm, ann)
  expect(everything(gm).map(({ text }) => text)).toEqual(['For Cy', 'From Cy'])
  await unlock(gm, '1234')
  await talk(gm, ann)
  expect([filed(gm, 'cy'), threadsWaiting(gm).sort()]).toEqual([
    ['For Cy', 'From Cy'],
    ['ann', 'cy'],
  ])
})

test('each seat at a practice table has its own whispers', async () => {
  const table = await createTable('town', 'Practice', true)
  const sitAs = (actingAs) => table.changeMembership({ actingAs }).then(() => talk(table))
  for (const who of ['ann', 'ben']) {
    await table.act(() => admit({ id: `${who}-seat`, publicKey: '' }))
    await seat(table, who, `${who}-seat`)
  }
  await whisperTo(table, 'ann', 'Psst')
  await sitAs('ben-seat')
  expect(everything(table)).toEqual([])
  await sitAs('ann-seat')
  await whisperToGm(table, 'ann', 'What?')
  await talk(table)
  expect(held(table)).toEqual(['Psst (filed)', 'What? (sent)'])
  await sitAs(table.membership.value.member)
  expect(filed(table)).toEqual(['Psst', 'What?'])
})

test('last words still reach the GM once their character has left', async () => {
  const { gm, ann } = await atATable()
  await whisperToGm(ann, 'ann', 'Tell Gran')
  await gm.act(() => removeCharacter(gm.journal, 'ann'))
  await talk(gm, ann)
  expect([threadsWaiting(gm), held(ann)]).toEqual([['ann'], ['Tell Gran (filed)']])
})

test('a removed phone’s whispers are left out of a member’s file, like its other play', async () => {
  const { gm, ann, ben } = await atATable()
  await gm.act(() => removeMember(gm.members.value.get(ann.me.value)))
  // As after a reload, when she has written nothing else.
  ann.doc.clientID++
  await whisperToGm(ann, 'ann', 'Let me back')
  await talk(ann, ben)
  const file = { by: ben.me.value, secret: { epoch: 1 }, update: Y.encodeStateAsUpdate(ben.doc) }
  Y.applyUpdate(gm.doc, withoutRemovedPlay(gm, file))
  expect(envelopesAt(gm).all.value).toEqual([])
})

test.each([1, 2])('in whatever order phones meet, both ends agree on each thread (seed %i)', async (seed) => {
  const random = seeded(seed)
  const phones = await atATable()
  const said = { ann: [], ben: [] }
  for (let step = 0; step < 14; step++) {
    const who = random.pick(['ann', 'ben'])
    said[who].push(`${step}`)
    await (random.chance(0.5)
      ? whisperTo(phones.gm, who, `${step}`)
      : whisperToGm(phones[who], who, `${step}`))
    if (random.chance(0.4)) await meet(phones[who], random.pick(Object.values(phones)))
  }
  await talk(...Object.values(phones))
  for (const who of ['ann', 'ben']) {
    expect(filed(phones.gm, who).sort()).toEqual(said[who].sort())
    expect(everything(phones[who]).map(({ text, state }) => [text, state])).toEqual(
      filed(phones.gm, who).map((text) => [text, 'filed']),
    )
  }
})

test('a handout that the table is shown is copied as it was, and leaves with an undo', async () => {
  const { gm, ann } = await atATable()
  await whisperTo(gm, 'ann', LETTER)
  await whisperTo(gm, 'ann', { ...LETTER, text: 'Stay on the ice.' })
  const { id } = await gm.act(() => showHandout(gm.journal, LETTER, 'phones'))
  await talk(gm, ann)
  const pocket = () => pocketOf(ann, 'ann').map(({ handout, alone }) => [handout.text, alone])
  expect(shownHandouts(ann.journal)).toEqual([
    { ...LETTER, order: undefined, picture: null, session: 0, openedAt: 5, openedIn: 0 },
  ])
  expect(pocket()).toEqual([
    ['Stay on the ice.', true],
    ['Stay off the ice.', false],
  ])
  await gm.undo(id)
  await talk(gm, ann)
  expect([shownHandouts(ann.journal), pocket()[1]]).toEqual([[], ['Stay off the ice.', true]])
})

test('a handout stays on the table screen until it is taken down, or a scene or session begins', async () => {
  const gm = await createTable('town', 'Millbrook')
  const { journal } = gm
  for (const end of [takeDown, () => beginScene(gm, { name: 'The pond' }), startSession]) {
    await gm.act(() => showHandout(journal, LETTER, 'screen'))
    const { id } = await gm.act(() => end(journal))
    expect([handoutOnScreen(journal), takeDown(journal).refused]).toEqual([undefined, 'alreadyDone'])
    await gm.undo(id)
    expect(handoutOnScreen(journal).name).toBe('From Gran')
  }
  expect(shownHandouts(journal).map(({ openedAt }) => openedAt)).toEqual([undefined])
})
