import * as v from 'valibot'
import { type Refusal, refuse } from '../journal/action.ts'
import { loadSeats } from '../storage/seats.ts'
import { type Card, tableTag } from '../sync/card.ts'
import type { Link } from '../sync/link.ts'
import { Mesh } from '../sync/mesh.ts'
import { utf8 } from './bytes.ts'
import { admit } from './charter.ts'
import { asNewcomer, newIdentity, takeSeat } from './founding.ts'
import { trackPresence } from './presence.ts'
import { openTable } from './shelf.ts'
import type { Table } from './table.ts'

const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/))

/** The first message each way. The cards have already proved who is at the other end. */
const Hello = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    member: v.object({ id: Id, publicKey: v.pipe(v.string(), v.maxLength(200)) }),
    table: v.optional(Id),
    secret: v.optional(v.object({ epoch: v.number(), key: v.string() })),
  }),
)

const meshes = new WeakMap<Table, Mesh>()

function meshOf(table: Table): Mesh {
  let mesh = meshes.get(table)
  if (!mesh) {
    mesh = new Mesh(table.doc)
    meshes.set(table, mesh)
    trackPresence(table, mesh.awareness)
  }
  return mesh
}

/** Someone who taps Join at a table that they already have gets their old seat back. */
async function knownTable(card: Card): Promise<Table | undefined> {
  const seat = (await loadSeats()).seats.find(({ table }) => tableTag(table) === card.table)
  return seat && openTable(seat)
}

/** Turns a new link into play. Scanning a newcomer's card is what accepts them. */
export async function greet(
  link: Link,
  card: Card,
  at?: Table,
): Promise<Table | Refusal<'linkDropped' | 'cardForeign'>> {
  let table = at ?? (await knownTable(card))
  const seat = table?.seat.peek()
  const identity = seat ?? (await newIdentity())
  const hello: v.InferOutput<typeof Hello> = {
    member: asNewcomer(identity),
    table: seat?.table,
    secret: card.table ? undefined : seat?.secret,
  }
  link.send(utf8(JSON.stringify(hello)))

  const heard = v.safeParse(Hello, new TextDecoder().decode(await link.read()))
  const theirs = heard.success ? heard.output : undefined
  if (!table && theirs?.table && theirs.secret)
    table = await takeSeat(identity, { table: theirs.table, secret: theirs.secret })
  if (!table || !theirs || (theirs.table ?? table.id) !== table.id) {
    link.close()
    return refuse(table && theirs ? 'cardForeign' : 'linkDropped')
  }

  if (seat && !table.members.peek().has(theirs.member.id)) await table.act(() => admit(theirs.member))
  meshOf(table).add(link)
  return table
}
