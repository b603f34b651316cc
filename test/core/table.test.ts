import 'fake-indexeddb/auto'
import { afterEach, describe, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { lock, setPin, unlock, unlockWithCode } from '#core/access/lock.ts'
import { newRecoveryCode, readRecoveryCode } from '#core/crypto/recoveryCode.ts'
import { ledgerKeyFrom, seal, unseal } from '#core/crypto/sealing.ts'
import { createTable, removeTable } from '#core/registry/tableRegistry.ts'
import { addChunks, loadChunks } from '#core/storage/chunks.ts'
import { loadMemberships } from '#core/storage/localMembership.ts'
import { Table } from '#core/table/table.ts'
import { TableStore } from '#core/table/tableStore.ts'

const draft = (to, points = 1) => ({ event: { kind: 'test' }, moves: [['dice', to, points]] })
const copyTo = (from, to) => Y.applyUpdate(to, Y.encodeStateAsUpdate(from))

async function reopened(table) {
  const membership = (await loadMemberships()).memberships.find((each) => each.table === table.id)
  return new Table(membership, await loadChunks(table.id))
}

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

describe('saving', () => {
  test('an action is called saved only once it is in storage', async () => {
    const table = await createTable('town', 'Millbrook')
    await table.persistence.stored()
    await table.act(() => ({ open: draft('x') }))
    expect(table.persistence.state.value).toBe('saving')
    await table.persistence.stored()
    expect(table.persistence.state.value).toBe('saved')
    const again = await reopened(table)
    expect([again.journal.pool('x'), again.meta.value.name]).toEqual([1, 'Millbrook'])
    expect(again.doc.clientID).not.toBe(table.doc.clientID)
  })

  test('a failed write is reported, kept and tried again', async () => {
    const table = await createTable('town', 'Millbrook')
    await table.persistence.stored()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError')
    })
    await table.act(() => ({ open: draft('x') }))
    expect([await table.persistence.stored(), table.persistence.state.value]).toEqual([false, 'failed'])
    full.mockRestore()
    vi.advanceTimersByTime(2000)
    expect(await table.persistence.stored()).toBe(true)
    expect((await reopened(table)).journal.pool('x')).toBe(1)
  })

  test('compaction keeps everything, and leaves another tab’s chunks alone', async () => {
    const table = await createTable('town', 'Millbrook')
    await table.persistence.stored()
    const otherTab = await reopened(table)
    await otherTab.act(() => ({ open: draft('y') }))
    await otherTab.persistence.stored()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    for (let n = 0; n < 50; n++) await table.act(() => ({ open: draft('x') }))
    await table.persistence.stored()
    vi.advanceTimersByTime(3000)
    await table.persistence.stored()
    expect((await loadChunks(table.id)).size).toBe(2)
    const { journal } = await reopened(table)
    expect([journal.pool('x'), journal.pool('y')]).toEqual([50, 1])
  })

  test('a damaged chunk is counted, and the rest opens', async () => {
    const table = await createTable('town', 'Millbrook')
    await table.persistence.stored()
    await addChunks(table.id, [new Uint8Array([9, 200, 200])])
    const again = await reopened(table)
    expect([again.persistence.damaged, again.meta.value.name]).toEqual([1, 'Millbrook'])
  })

  test('removing one table leaves the others', async () => {
    const [kept, removed] = [await createTable('town', 'Kept'), await createTable('town', 'Removed')]
    await removeTable(removed.id)
    expect((await loadChunks(removed.id)).size).toBe(0)
    expect((await loadMemberships()).memberships.map((each) => each.table)).not.toContain(removed.id)
    expect((await reopened(kept)).meta.value.name).toBe('Kept')
  })

  test('neither the table’s secret nor any private key is in the document', async () => {
    const table = await createTable('town', 'Millbrook')
    const { secret, deviceKeys, recoveryCodes } = table.membership.value
    const document = Buffer.from(Y.encodeStateAsUpdate(table.doc)).toString('latin1')
    expect(
      [deviceKeys.public, deviceKeys.private, secret.key, recoveryCodes[0]].map((key) =>
        document.includes(key),
      ),
    ).toEqual([true, false, false, false])
  })
})

describe('the store', () => {
  test('two quick taps cannot spend one point twice, even while the first is being sealed', async () => {
    const table = await createTable('town', 'Millbrook')
    const spend = () => (table.ledger.pool('x') ? { refused: 'gone' } : { sealed: draft('x') })
    const outcomes = await Promise.all([table.act(spend), table.act(spend)])
    expect([outcomes[1], table.ledger.pool('x')]).toEqual([{ refused: 'gone' }, 1])
  })

  test('both halves of an action travel in one update, and are undone together', async () => {
    const table = await createTable('town', 'Millbrook')
    const updates = vi.fn()
    table.doc.on('update', updates)
    const { id } = await table.act(() => ({ open: draft('x'), sealed: draft('y') }))
    expect(updates).toHaveBeenCalledOnce()
    await table.undo(id)
    expect([table.journal.pool('x'), table.ledger.pool('y')]).toEqual([0, 0])
  })

  test('secret work does not move the open clock', async () => {
    const table = await createTable('town', 'Millbrook')
    await table.act(() => ({ sealed: draft('y') }))
    expect(table.journal.nextTime).toBe(2)
  })

  test('an entry that a faulty phone deletes is put back, for phones that join later too', async () => {
    const [honest, faulty, late] = [new Y.Doc(), new Y.Doc(), new Y.Doc()]
    const store = new TableStore(honest, 'ann')
    await store.act('ann', () => ({ open: draft('x', 3) }))
    copyTo(honest, faulty)
    faulty.getArray([...faulty.share.keys()][0]).delete(0)
    copyTo(faulty, honest)
    copyTo(honest, late)
    expect([store.journal.pool('x'), new TableStore(late, 'ben').journal.pool('x')]).toEqual([3, 3])
  })

  test('an action too long to count is refused, not written', async () => {
    const store = new TableStore(new Y.Doc(), 'ann')
    expect(await store.act('ann', () => ({ open: { event: { kind: 'x'.repeat(400_000) } } }))).toEqual({
      refused: 'tooLong',
    })
    expect(store.tally()).toEqual({})
  })
})

describe('checkpoints', () => {
  async function longCampaign() {
    const code = await newRecoveryCode()
    const [doc, away] = [new Y.Doc(), new Y.Doc()]
    const [store, apart] = [new TableStore(doc, 'gm'), new TableStore(away, 'other')]
    for (const each of [store, apart]) await each.openLedger([code])
    await apart.act('other', () => ({ open: draft('x', 1000), sealed: draft('y', 1000) }))
    for (let n = 0; n < 300; n++) await store.act('gm', () => ({ open: draft('x'), sealed: draft('y') }))
    const checkpoints = await store.freshCheckpoints(120)
    await store.act('gm', () => ({ open: draft('x'), sealed: draft('y') }))
    async function restart(from, stored = checkpoints) {
      const copy = new Y.Doc()
      copyTo(from, copy)
      const resumed = new TableStore(copy, 'gm', stored)
      await resumed.openLedger([code])
      const both = [resumed.journal, resumed.ledger.value.journal]
      return {
        copy,
        resumed,
        seen: () => [both[0].pool('x'), both[1].pool('y'), ...both.map(({ entries }) => entries.length)],
      }
    }
    return { doc, away, checkpoints, restart }
  }

  test('a long campaign resumes with all of both its histories, and the ledger’s checkpoint is encrypted', async () => {
    const { doc, restart, checkpoints } = await longCampaign()
    expect((await restart(doc)).seen()).toEqual([301, 301, 301, 301])
    const sealed = Buffer.from(checkpoints.sealed)
    expect([checkpoints.open.includes('dice'), sealed.includes('"dice"')]).toEqual([true, false])
  })

  test('the ledger’s early entries outlast one checkpoint after another', async () => {
    const { doc, restart } = await longCampaign()
    const { copy, resumed } = await restart(doc)
    expect((await restart(copy, await resumed.freshCheckpoints(10))).seen()).toEqual([301, 301, 301, 301])
  })

  test('a phone that was away since before the checkpoint is counted', async () => {
    const { doc, away, restart } = await longCampaign()
    const { copy, resumed, seen } = await restart(doc)
    copyTo(away, copy)
    await resumed.settled()
    expect(seen()).toEqual([1301, 1301, 302, 302])
  })

  test('a sealed entry that arrives just as a checkpoint is made is counted at the next start', async () => {
    const { doc, away, restart } = await longCampaign()
    const { copy, resumed } = await restart(doc, {})
    const checkpoints = resumed.freshCheckpoints(120)
    copyTo(away, copy)
    expect((await restart(copy, await checkpoints)).seen().slice(0, 2)).toEqual([1301, 1301])
  })

  test('a checkpoint that is damaged, or that the document does not bear out, is not used', async () => {
    const { doc, away, restart } = await longCampaign()
    expect((await restart(doc, { open: '{"version":3}', sealed: 'x.y.z' })).seen()).toEqual([
      301, 301, 301, 301,
    ])
    expect((await restart(away)).seen()).toEqual([1000, 1000, 1, 1])
  })
})

describe('sealing', () => {
  test('short secrets are all one length, and only their own key opens them', async () => {
    const [key, other] = [
      await ledgerKeyFrom(await newRecoveryCode()),
      await ledgerKeyFrom(await newRecoveryCode()),
    ]
    const [short, longer] = [await seal('{}', key), await seal(JSON.stringify('灯'.repeat(100)), key)]
    expect(short.length).toBe(longer.length)
    expect([
      await unseal(short, key),
      await unseal(short, other),
      await unseal(short.slice(0, -4), key),
    ]).toEqual(['{}', undefined, undefined])
  })

  test('a recovery code is read however it is spaced or cased, and a typo is caught', async () => {
    const code = '000G40R40M30E209185GR38E1YZ0'
    expect(await readRecoveryCode(' ooog-4or4 om3o\ne2o9 l85g r38e Iyz0 ')).toEqual({ code })
    expect(await readRecoveryCode(code.replace('R4', 'R5'))).toEqual({ refused: 'codeTypo' })
    expect(await readRecoveryCode(code.replace('R4', 'RU'))).toEqual({ refused: 'codeTypo' })
    expect(await readRecoveryCode(code.slice(1))).toEqual({ refused: 'codeLength' })
  })

  test('a locked ledger takes no secret, slows guessing, and opens to its own code alone', async () => {
    const table = await createTable('town', 'Millbrook')
    await table.act(() => ({ sealed: draft('y') }))
    await setPin(table, '2468')
    await lock(table)
    expect([table.ledger, await table.act(() => ({ sealed: draft('y') }))]).toEqual([
      undefined,
      { refused: 'locked' },
    ])
    for (let n = 0; n < 5; n++) expect(await unlock(table, '0000')).toEqual({ refused: 'wrongPin' })
    expect(await unlock(table, '2468')).toEqual({ refused: 'pinWait' })
    expect(await unlockWithCode(table, await newRecoveryCode())).toEqual({ refused: 'codeForeign' })
    await unlockWithCode(table, table.membership.value.recoveryCodes[0])
    expect([table.ledger.pool('y'), table.membership.value.lock]).toEqual([1, undefined])
  })
})
