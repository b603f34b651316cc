import * as v from 'valibot'
import { type Refusal, refuse } from '../journal/action.ts'
import { tableTag } from '../sync/card.ts'
import type { Link } from '../sync/link.ts'
import type { Offer } from '../sync/offer.ts'
import { utf8 } from './bytes.ts'
import { admit } from './charter.ts'
import { asNewcomer, newIdentity } from './founding.ts'
import { admits, hasRoomFor, Id, knownTable, Newcomer, Secret, seatWith } from './membership.ts'
import { networkOf } from './network.ts'
import type { Table } from './table.ts'

export type Unwelcome = 'linkDropped' | 'cardForeign' | 'theyWereRemoved' | 'removed' | 'tableFull'

// Time for a refusal to get through before the link is closed.
const PARTING_MS = 2000

/** The first message each way. The cards have already proved who is at the other end. */
const Hello = v.object({ member: Newcomer, table: v.optional(Id) })

/** The second, once each knows whom it is speaking to. Only a phone with no seat is sent the secret. */
const Verdict = v.object({ welcome: v.boolean(), secret: v.optional(Secret) })

/** The third, once each has a table open: which page this is, among the voices of the mesh. */
const Seated = v.object({ session: v.number() })

async function swap<Schema extends v.GenericSchema>(
  link: Link,
  schema: Schema,
  mine: v.InferOutput<Schema>,
): Promise<v.InferOutput<Schema> | undefined> {
  link.send(utf8(JSON.stringify(mine)))
  const heard = v.safeParse(
    v.pipe(v.string(), v.parseJson(), schema),
    new TextDecoder().decode(await link.read()),
  )
  return heard.success ? heard.output : undefined
}

/** Turns a new link into play. Scanning a newcomer's card is what accepts them. */
export async function greet(
  offer: Offer,
  theirTable: string,
  at?: Table,
): Promise<Table | Refusal<Unwelcome>> {
  const { link } = offer
  function part(why: Unwelcome): Refusal<Unwelcome> {
    setTimeout(() => link.close(), PARTING_MS)
    return refuse(why)
  }

  let table = at ?? (await knownTable((id) => tableTag(id) === theirTable))
  const seat = table?.seat.peek()
  const identity = seat ?? (await newIdentity())
  const theirs = await swap(link, Hello, { member: asNewcomer(identity), table: seat?.table })
  if (!theirs) return part('linkDropped')
  if (table && (theirs.table ?? table.id) !== table.id) return part('cardForeign')
  if (table && !hasRoomFor(table, theirs.member.id)) return part('tableFull')

  const welcome = !table || admits(table, theirs.member.id)
  const verdict = await swap(link, Verdict, {
    welcome,
    secret: welcome && !theirs.table ? seat?.secret : undefined,
  })
  if (!welcome) return part('theyWereRemoved')
  if (verdict?.welcome === false) return part('removed')
  if (!table && theirs.table && verdict?.secret)
    table = await seatWith({ table: theirs.table, secret: verdict.secret }, identity)
  if (!table || !verdict) return part('linkDropped')

  const { mesh, switchboard } = networkOf(table)
  const seated = await swap(link, Seated, { session: mesh.awareness.clientID })
  if (!seated) return part('linkDropped')
  if (table.charter.peek() && !table.members.peek().has(theirs.member.id))
    await table.act(() => admit(theirs.member))
  switchboard.attach(theirs.member.id, seated.session, offer)
  // The other phone now asks for what it lacks. Drawing this one's next screen would keep it waiting.
  await mesh.attended(link)
  return table
}
