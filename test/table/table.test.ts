import 'fake-indexeddb/auto'
import { afterEach, describe, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { addChunks, loadChunks } from '../../src/storage/chunks.ts'
import { loadSeats } from '../../src/storage/seats.ts'
import { Books } from '../../src/table/books.ts'
import { foundTable } from '../../src/table/founding.ts'
import { lock, setPin, unlock, unlockWithCode } from '../../src/table/lock.ts'
import { newRecoveryCode, readRecoveryCode } from '../../src/table/recoveryCode.ts'
import { ledgerKeyFrom, seal, unseal } from '../../src/table/sealing.ts'
import { removeTable } from '../../src/table/shelf.ts'
import { Table } from '../../src/table/table.ts'

const draft = (to, points = 1) => ({ deed: { kind: 'test' }, moves: [['dice', to, points]] })
const copyTo = (from, to) => Y.applyUpdate(to, Y.encodeStateAsUpdate(from))

async function reopened(table) {
  const seat = (await loadSeats()).seats.find((each) => each.table === table.id)
  return new Table(seat, await loadChunks(table.id))
}

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

describe('saving', () => {
  test('an action is called saved only once it is in storage', async () => {
    const table = await foundTable('town', 'Millbrook')
    await table.keeper.stored()
    await table.act(() => ({ open: draft('x') }))
    expect(table.keeper.state.value).toBe('saving')
    await table.keeper.stored()
    expect(table.keeper.state.value).toBe('saved')
    const again = await reopened(table)
    expect([again.journal.pool('x'), again.charter.value.name]).toEqual([1, 'Millbrook'])
    expect(again.doc.clientID).not.toBe(table.doc.clientID)
  })

  test('a failed write is reported, kept and tried again', async () => {
    const table = await foundTable('town', 'Millbrook')
    await table.keeper.stored()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError')
    })
    await table.act(() => ({ open: draft('x') }))
    expect([await table.keeper.stored(), table.keeper.state.value]).toEqual([false, 'failed'])
    full.mockRestore()
    vi.advanceTimersByTime(2000)
    expect(await table.keeper.stored()).toBe(true)
    expect((await reopened(table)).journal.pool('x')).toBe(1)
  })

  test('compaction keeps everything, and leaves another tab’s chunks alone', async () => {
    const table = await foundTable('town', 'Millbrook')
    await table.keeper.stored()
    const otherTab = await reopened(table)
    await otherTab.act(() => ({ open: draft('y') }))
    await otherTab.keeper.stored()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    for (let n = 0; n < 50; n++) await table.act(() => ({ open: draft('x') }))
    await table.keeper.stored()
    vi.advanceTimersByTime(3000)
    await table.keeper.stored()
    expect((await loadChunks(table.id)).size).toBe(2)
    const { journal } = await reopened(table)
    expect([journal.pool('x'), journal.pool('y')]).toEqual([50, 1])
  })

  test('a damaged chunk is counted, and the rest opens', async () => {
    const table = await foundTable('town', 'Millbrook')
    await table.keeper.stored()
    await addChunks(table.id, [new Uint8Array([9, 200, 200])])
    const again = await reopened(table)
    expect([again.keeper.damaged, again.charter.value.name]).toEqual([1, 'Millbrook'])
  })

  test('removing one table leaves the others', async () => {
    const [kept, removed] = [await foundTable('town', 'Kept'), await foundTable('town', 'Removed')]
    await removeTable(removed.id)
    expect((await loadChunks(removed.id)).size).toBe(0)
    expect((await loadSeats()).seats.map((seat) => seat.table)).not.toContain(removed.id)
    expect((await reopened(kept)).charter.value.name).toBe('Kept')
  })

  test('neither the table’s secret nor any private key is in the document', async () => {
    const table = await foundTable('town', 'Millbrook')
    const { secret, deviceKeys, recoveryCodes } = table.seat.value
    const document = Buffer.from(Y.encodeStateAsUpdate(table.doc)).toString('latin1')
    expect(
      [deviceKeys.public, deviceKeys.private, secret.key, recoveryCodes[0]].map((key) =>
        document.includes(key),
      ),
    ).toEqual([true, false, false, false])
  })
})

describe('the books', () => {
  test('two quick taps cannot spend one point twice, even while the first is being sealed', async () => {
    const table = await foundTable('town', 'Millbrook')
    const spend = () => (table.ledger.pool('x') ? { refused: 'gone' } : { sealed: draft('x') })
    const outcomes = await Promise.all([table.act(spend), table.act(spend)])
    expect([outcomes[1], table.ledger.pool('x')]).toEqual([{ refused: 'gone' }, 1])
  })

  test('both halves of an action travel in one update, and are undone together', async () => {
    const table = await foundTable('town', 'Millbrook')
    const updates = vi.fn()
    table.doc.on('update', updates)
    const { id } = await table.act(() => ({ open: draft('x'), sealed: draft('y') }))
    expect(updates).toHaveBeenCalledOnce()
    await table.undo(id)
    expect([table.journal.pool('x'), table.ledger.pool('y')]).toEqual([0, 0])
  })

  test('secret work does not move the open clock', async () => {
    const table = await foundTable('town', 'Millbrook')
    await table.act(() => ({ sealed: draft('y') }))
    expect(table.journal.nextTime).toBe(2)
  })

  test('an entry that a faulty phone deletes is put back, for phones that join later too', async () => {
    const [honest, faulty, late] = [new Y.Doc(), new Y.Doc(), new Y.Doc()]
    const books = new Books(honest, 'ann')
    await books.act('ann', () => ({ open: draft('x', 3) }))
    copyTo(honest, faulty)
    faulty.getArray([...faulty.share.keys()][0]).delete(0)
    copyTo(faulty, honest)
    copyTo(honest, late)
    expect([books.journal.pool('x'), new Books(late, 'ben').journal.pool('x')]).toEqual([3, 3])
  })

  test('an action too long to count is refused, not written', async () => {
    const books = new Books(new Y.Doc(), 'ann')
    expect(await books.act('ann', () => ({ open: { deed: { kind: 'x'.repeat(400_000) } } }))).toEqual({
      refused: 'tooLong',
    })
    expect(books.tally()).toEqual({})
  })
})

describe('checkpoints', () => {
  async function longCampaign() {
    const code = await newRecoveryCode()
    const [doc, away] = [new Y.Doc(), new Y.Doc()]
    const [books, apart] = [new Books(doc, 'gm'), new Books(away, 'other')]
    for (const each of [books, apart]) await each.openLedger([code])
    await apart.act('other', () => ({ open: draft('x', 1000), sealed: draft('y', 1000) }))
    for (let n = 0; n < 300; n++) await books.act('gm', () => ({ open: draft('x'), sealed: draft('y') }))
    const checkpoints = await books.freshCheckpoints()
    await books.act('gm', () => ({ open: draft('x'), sealed: draft('y') }))
    async function restart(from, stored = checkpoints) {
      const copy = new Y.Doc()
      copyTo(from, copy)
      const resumed = new Books(copy, 'gm', stored)
      await resumed.openLedger([code])
      const both = [resumed.journal, resumed.ledger.value.journal]
      return {
        copy,
        resumed,
        seen: () => [both[0].pool('x'), both[1].pool('y'), ...both.map(({ lines }) => lines.length)],
      }
    }
    return { doc, away, checkpoints, restart }
  }

  test('a long campaign resumes with its last lines, and reads the rest when asked', async () => {
    const { doc, restart, checkpoints } = await longCampaign()
    const { resumed, seen } = await restart(doc)
    expect(seen()).toEqual([301, 301, 121, 121])
    await resumed.readWhole()
    expect(seen()).toEqual([301, 301, 301, 301])
    expect([checkpoints.open.includes('dice'), checkpoints.sealed.includes('"dice"')]).toEqual([true, false])
  })

  test('a phone that was away since before the checkpoint is counted', async () => {
    const { doc, away, restart } = await longCampaign()
    const { copy, resumed, seen } = await restart(doc)
    copyTo(away, copy)
    await resumed.settled()
    expect(seen()).toEqual([1301, 1301, 302, 302])
  })

  test('a sealed line that arrives just as a checkpoint is made is counted at the next start', async () => {
    const { doc, away, restart } = await longCampaign()
    const { copy, resumed } = await restart(doc, {})
    const checkpoints = resumed.freshCheckpoints()
    copyTo(away, copy)
    expect((await restart(copy, await checkpoints)).seen().slice(0, 2)).toEqual([1301, 1301])
  })

  test('a checkpoint that is damaged, or that the document does not bear out, is not used', async () => {
    const { doc, away, restart } = await longCampaign()
    expect((await restart(doc, { open: '{"version":2}', sealed: 'x.y.z' })).seen()).toEqual([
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
    const table = await foundTable('town', 'Millbrook')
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
    await unlockWithCode(table, table.seat.value.recoveryCodes[0])
    expect([table.ledger.pool('y'), table.seat.value.lock]).toEqual([1, undefined])
  })
})
