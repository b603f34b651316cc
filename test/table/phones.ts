// Several phones in one process. Each keeps the same document under a storage name of its own.
import * as Y from 'yjs'
import { newId } from '../../src/journal/action.ts'
import { admit } from '../../src/table/charter.ts'
import { asNewcomer, newIdentity, takeSeat } from '../../src/table/founding.ts'

export const draft = (to, points = 1) => ({ deed: { kind: 'test' }, moves: [['dice', to, points]] })

export async function meet(...tables) {
  for (const from of tables) for (const to of tables) Y.applyUpdate(to.doc, Y.encodeStateAsUpdate(from.doc))
  await Promise.all(tables.map(({ books }) => books.settled()))
}

export async function joined(host) {
  const identity = await newIdentity()
  const table = await takeSeat(identity, { table: newId(), secret: host.seat.value.secret })
  await host.act(() => admit(asNewcomer(identity)))
  await meet(host, table)
  return table
}
