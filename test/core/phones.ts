// Several phones in one process. Each keeps the same document under a storage name of its own.
import * as Y from 'yjs'
import { newId } from '#core/journal/action.ts'
import { addTable } from '#core/registry/tableRegistry.ts'
import { asNewcomer, newIdentity } from '#core/table/membership.ts'
import { admit } from '#core/table/tableMeta.ts'
import { TableStore } from '#core/table/tableStore.ts'

export const draft = (to, points = 1) => ({ event: { kind: 'test' }, moves: [['dice', to, points]] })

export async function meet(...tables) {
  for (const from of tables) for (const to of tables) Y.applyUpdate(to.doc, Y.encodeStateAsUpdate(from.doc))
  await Promise.all(tables.map(({ store }) => store.settled()))
}

export async function joined(host) {
  const identity = await newIdentity()
  const table = await addTable(identity, { table: newId(), secret: host.membership.value.secret })
  await host.act(() => admit(asNewcomer(identity)))
  await meet(host, table)
  return table
}

/** The points in `y` that a code would show to someone who had the whole document. */
export async function readableWith(code, table) {
  const doc = new Y.Doc()
  Y.applyUpdate(doc, Y.encodeStateAsUpdate(table.doc))
  const store = new TableStore(doc, 'reader')
  await store.openLedger([code])
  return store.ledger.value.journal.pool('y')
}
