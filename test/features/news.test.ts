import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { undo } from '#core/journal/action.ts'
import { TableStore } from '#core/table/tableStore.ts'

test('a phone is told of an undo only if it had what was undone, and a newcomer is told of nothing', async () => {
  const [theirs, ours] = [new Y.Doc(), new Y.Doc()]
  const [table, phone] = [new TableStore(theirs, 'ann'), new TableStore(ours, 'ben')]
  const act = async (kind) => (await table.act('ann', () => ({ open: { event: { kind } } }))).id
  const takeBack = (id) => table.act('ann', () => undo(id, table.journal))
  function sync() {
    phone.recent.value = []
    Y.applyUpdate(ours, Y.encodeStateAsUpdate(theirs))
    return phone.recent.value.filter(({ status }) => status === 'counted').map((entry) => entry.event.kind)
  }

  await takeBack(await act('roll'))
  const seen = await act('gift')
  expect(sync()).toEqual([])
  await takeBack(await act('roll'))
  await act('morning')
  expect(sync()).toEqual(['morning'])
  await takeBack(seen)
  expect(sync()).toEqual(['undo'])
})
