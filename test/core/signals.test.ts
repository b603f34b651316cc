import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { effect } from '@preact/signals'
import { expect, onTestFinished, test } from 'vitest'
import * as Y from 'yjs'
import { derived, derivedFromBoth } from '#core/journal/derived.ts'
import { Journal } from '#core/journal/journal.ts'
import { planUndo } from '#core/rules/undoPlan.ts'
import { TableStore } from '#core/table/tableStore.ts'

const CODE = '000G40R40M30E209185GR38E1YZ0'
const move = (id, at, from, to) => JSON.stringify({ id, by: 'someone', at, moves: [[from, to, 1]] })
const gift = (to) => ({ event: { kind: 'test' }, moves: [['dice', to, 1]] })

/** What a screen that reads this would draw, each time that it is drawn. */
function draws(read) {
  const drawn = []
  onTestFinished(effect(() => void drawn.push(read())))
  return drawn
}

async function gmStore(doc = new Y.Doc()) {
  const store = new TableStore(doc, 'gm')
  await store.openLedger([CODE])
  return store
}

test('a screen is redrawn only by the parts that it read', () => {
  const journal = new Journal()
  const creepOf = derived((each, who: string) => each.pool(`creep:${who}`))
  const [ann, ben] = ['ann', 'ben'].map((who) => draws(() => creepOf(journal, who)))
  journal.add([move('a', 1, 'dice', 'creep:ann')])
  expect([ann, ben]).toEqual([[0, 1], [0]])
})

test('a derived value is worked out once, however much other play goes on', () => {
  const journal = new Journal()
  let runs = 0
  const read = derived((each) => ++runs && each.pool('x'))
  for (let at = 1; at <= 50; at++) {
    journal.add([move(`e${at}`, at, 'dice', 'y')])
    read(journal)
  }
  expect(runs).toBe(1)
})

test('no screen sees half a move, or half of what arrived together', () => {
  const journal = new Journal()
  const drawn = draws(() => ['x', 'y', 'z'].map((account) => journal.pool(account)))
  journal.add([move('a', 1, 'x', 'y'), move('b', 2, 'y', 'z')])
  expect(drawn).toEqual([
    [0, 0, 0],
    [-1, 0, 1],
  ])
})

test('both halves of an action are drawn at once, after the update that stores and sends them', async () => {
  const doc = new Y.Doc()
  const store = await gmStore(doc)
  const drawn = draws(() => [store.journal.pool('x'), store.ledger.value.journal.pool('x')])
  doc.on('update', () => drawn.push('update'))
  await store.act('gm', () => ({ open: gift('x'), sealed: gift('x') }))
  expect(drawn).toEqual([[0, 0], 'update', [1, 1]])
})

test('a secret redraws nothing on a player’s phone', async () => {
  const [gmDoc, doc] = [new Y.Doc(), new Y.Doc()]
  const [gm, player] = [await gmStore(gmDoc), new TableStore(doc, 'ann')]
  const drawn = draws(() => [
    player.journal.revision,
    player.ledger.value,
    player.recent.value,
    player.written.value,
  ])
  await gm.act('gm', () => ({ sealed: gift('x') }))
  Y.applyUpdate(doc, Y.encodeStateAsUpdate(gmDoc))
  await player.settled()
  expect([player.tally(), drawn.length]).toEqual([{ gm: 1 }, 1])
})

test('a screen that plans an undo is redrawn by play, and not by its own plan', () => {
  const journal = new Journal()
  journal.add([move('a', 1, 'x', 'y'), move('b', 2, 'y', 'z')])
  const rules = { dueKeys: () => [], states: () => [], isFigure: () => true, isAutomatic: () => false }
  const drawn = draws(() => planUndo('a', journal, undefined, rules).figures.at(-1))
  journal.add([move('c', 3, 'x', 'y')])
  expect(drawn).toEqual([
    { account: 'y', from: 0, to: -1 },
    { account: 'y', from: 1, to: 0 },
  ])
})

test('a locked ledger is not kept in memory by what was derived from it', async () => {
  setFlagsFromString('--expose-gc')
  const journal = new Journal()
  const total = derivedFromBoth((open, ledger) => open.pool('x') + ledger.pool('x'))
  function drawOnce() {
    const ledger = new Journal()
    effect(() => void total(journal, ledger))()
    return new WeakRef(ledger)
  }
  const ledger = drawOnce()
  await new Promise((done) => setTimeout(done))
  runInNewContext('gc')()
  expect([ledger.deref(), total(journal, new Journal())]).toEqual([undefined, 0])
})
