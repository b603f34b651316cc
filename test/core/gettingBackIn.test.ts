import 'fake-indexeddb/auto'
import { signal } from '@preact/signals'
import { expect, onTestFinished, test } from 'vitest'
import * as Y from 'yjs'
import { Keyring, takeNewerSecret } from '#core/access/keyring.ts'
import { leftOut } from '#core/access/leftOut.ts'
import { acceptTable, offerTable, takeOver } from '#core/access/succession.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { keepHostCopy, restoreHostCopy } from '#net/meeting/hostCopy.ts'
import { memberNameAt } from '#play/names.ts'
import { phoneOf } from '#play/phoneOf.ts'
import { BLANK_SITE, realHost } from '../support/meeting.ts'
import { enterRelay, relayUrlOf } from '../support/relay.ts'
import { draft, joined, meet } from './phones.ts'

const whole = (table) => Y.encodeStateAsUpdate(table.doc)
const passOf = (table) => ({ table: table.id, secret: table.membership.value.secret })
const FORGED = { secret: { epoch: 9, key: 'A'.repeat(43) } }

/** `behind` has heard nothing of the removal of `lost`. */
async function afterARemoval() {
  const gm = await createTable('town', 'Millbrook')
  const [lost, ann, behind] = [await joined(gm), await joined(gm), await joined(gm)]
  const keyring = new Keyring(gm)
  await keyring.remove(gm.members.value.get(lost.me.value))
  await keyring.reconcile()
  await meet(gm, ann)
  return { gm, lost, ann, behind }
}

test('a phone from before a removal takes the newer secret of a pass that comes with the table', async () => {
  const { gm, behind } = await afterARemoval()
  expect(await takeNewerSecret(behind, passOf(gm), whole(gm))).toBe('taken')
  expect([behind.membership.value.secret.epoch, behind.membership.value.secret.key]).toEqual([
    2,
    gm.membership.value.secret.key,
  ])
})

test('neither a stranger nor a phone that is known to be removed can vouch for a pass', async () => {
  const { lost, ann } = await afterARemoval()
  const before = ann.membership.value.secret
  for (const forger of [await createTable('town', 'Millbrook'), lost])
    expect(await takeNewerSecret(ann, FORGED, whole(forger))).toBe('unproven')
  expect(ann.membership.value.secret).toEqual(before)
})

test('a fresh pass tells the removed phone that it was removed, and does not let it back in', async () => {
  const { gm, lost } = await afterARemoval()
  expect(await takeNewerSecret(lost, passOf(gm), whole(gm))).toBe('removed')
  expect([lost.membership.value.secret.epoch, leftOut(lost)]).toEqual([1, 'removed'])
})

async function handOver(gm, nextGm) {
  await offerTable(gm, gm.members.value.get(nextGm.me.value))
  await meet(gm, nextGm)
  await acceptTable(nextGm)
}

test.each([
  ['handed over and heard no more', (gm, ann) => handOver(gm, ann)],
  ['was replaced', (gm, ann) => takeOver(ann).then(() => meet(gm, ann))],
])('the code of a GM who %s brings nothing back from the host', async (_, change) => {
  const host = await realHost({ site: BLANK_SITE })
  const storeUrl = `${host.url}kept`
  const gm = await createTable('town', 'Millbrook')
  const ann = await joined(gm)
  onTestFinished(() => Promise.all([gm.close(), ann.close()]).then(host.stop))
  const [old] = gm.membership.value.recoveryCodes
  for (const phone of [gm, ann]) keepHostCopy(storeUrl, phone, signal(false))
  enterRelay(host, gm)
  const outcome = async () => (await restoreHostCopy(storeUrl, relayUrlOf(host), old)).refused ?? 'brought'
  await expect.poll(outcome, { timeout: 30_000 }).toBe('brought')
  await change(gm, ann)
  await ann.act(() => ({ open: draft('x', 7) }))
  await expect.poll(outcome, { timeout: 30_000 }).toBe('codeRetired')
  expect(gm.journal.pool('x')).toBe(0)
})

test('phones that would read alike are numbered, the same way on each', async () => {
  const gm = await createTable('town', 'Millbrook')
  const phones = [gm, await joined(gm), await joined(gm)]
  await meet(...phones)
  for (const table of phones)
    expect(phones.map(({ me }) => phoneOf({ table }, me.value))).toEqual([
      'The GM’s phone',
      'A new player’s phone (no.\u00a02)',
      'A new player’s phone (no.\u00a03)',
    ])
})

test('the history calls each phone what it was at the time, through a change of GM', async () => {
  const gm = await createTable('town', 'Millbrook')
  const ann = await joined(gm)
  ann.texts.setField('ann', 'name', 'Ann')
  await ann.act(() => ({
    open: { event: { kind: 'test' }, facts: [['character', 'ann', { player: ann.me.value }]] },
  }))
  await handOver(gm, ann)
  await meet(gm, ann)
  for (const phone of [gm, ann]) {
    await phone.act(() => ({ open: draft('x') }))
    await meet(gm, ann)
  }
  const namesOf = (phone) =>
    gm.journal.entries
      .filter((entry) => entry.by === phone.me.value)
      .map((entry) => memberNameAt(gm, entry.by, entry))
  expect(namesOf(gm)).toEqual(['the GM', 'the GM', 'the GM', 'an earlier GM'])
  expect(namesOf(ann)).toEqual(['Ann', 'Ann', 'the GM'])
})
