import * as v from 'valibot'
import { noteLeftOut } from '#core/access/leftOut.ts'
import { utf8 } from '#core/encoding/bytes.ts'
import { type Refusal, refuse } from '#core/journal/action.ts'
import { findTable, joinWith } from '#core/registry/tableRegistry.ts'
import { admits, asNewcomer, hasRoomFor, Id, Newcomer, newIdentity, Secret } from '#core/table/membership.ts'
import type { Table } from '#core/table/table.ts'
import { admit } from '#core/table/tableMeta.ts'
import { tableTag } from './pairing/pairingCode.ts'
import { closeSoon, type Link } from './transport/link.ts'

export type HandshakeFailure = 'linkDropped' | 'otherTable' | 'theyWereRemoved' | 'removed' | 'tableFull'

// Each phone sends these three as JSON, in this order. The field names are sent, so they never change.
const Hello = v.object({ member: Newcomer, table: v.optional(Id) })
/** Only a phone that does not have the table is sent the secret. */
const Admission = v.object({ welcome: v.boolean(), secret: v.optional(Secret) })
/** `session` is the page's Yjs client id. */
const Ready = v.object({ session: v.number() })

async function swap<Schema extends v.GenericSchema>(
  link: Link,
  schema: Schema,
  mine: v.InferOutput<Schema>,
): Promise<v.InferOutput<Schema> | undefined> {
  link.send(utf8(JSON.stringify(mine)))
  const theirs = v.safeParse(
    v.pipe(v.string(), v.parseJson(), schema),
    new TextDecoder().decode(await link.read()),
  )
  return theirs.success ? theirs.output : undefined
}

/** The page at the other end of a link. */
export interface Introduction {
  table: Table
  member: string
  clientId: number
}

/**
 * Runs over a link that a pairing code has opened, which is the only authentication: showing a newcomer
 * the code, or scanning theirs, is what admits them. A rejoin offer was given to one member, and admits
 * `only` them.
 */
export async function handshake(
  link: Link,
  theirTableTag: string,
  openTable?: Table,
  only?: string,
): Promise<Introduction | Refusal<HandshakeFailure>> {
  function fail(why: HandshakeFailure): Refusal<HandshakeFailure> {
    closeSoon(link)
    return refuse(why)
  }

  let table = openTable ?? (await findTable((id) => tableTag(id) === theirTableTag))
  const membership = table?.membership.peek()
  const identity = membership ?? (await newIdentity())
  const hello = await swap(link, Hello, { member: asNewcomer(identity), table: membership?.table })
  if (!hello) return fail('linkDropped')
  if (table && (hello.table ?? table.id) !== table.id) return fail('otherTable')
  if (only && (hello.member.id !== only || !hello.table)) return fail('linkDropped')
  if (table && !hasRoomFor(table, hello.member.id)) return fail('tableFull')

  const welcome = !table || admits(table, hello.member.id)
  const admission = await swap(link, Admission, {
    welcome,
    secret: welcome && !hello.table ? membership?.secret : undefined,
  })
  if (!welcome) return fail('theyWereRemoved')
  if (admission?.welcome === false) {
    if (table) await noteLeftOut(table, 'removed')
    return fail('removed')
  }
  if (!table && hello.table && admission?.secret)
    table = await joinWith({ table: hello.table, secret: admission.secret }, identity)
  if (!table || !admission) return fail('linkDropped')

  const ready = await swap(link, Ready, { session: table.doc.clientID })
  if (!ready) return fail('linkDropped')
  if (table.meta.peek() && !table.members.peek().has(hello.member.id))
    await table.act(() => admit(hello.member))
  return { table, member: hello.member.id, clientId: ready.session }
}
