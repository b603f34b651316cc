import { signal } from '@preact/signals'
import { equalityDeep } from 'lib0/function'
import * as v from 'valibot'
import * as Y from 'yjs'
import { type Refusal, refuse } from '../journal/action.ts'
import { tableTag } from '../sync/card.ts'
import { Fountain, MAX_SIGHT_BYTES } from '../sync/fountain.ts'
import { box, boxFor, joined, unbox, unboxMine } from './boxes.ts'
import { type Bytes, toBytes, toText, utf8 } from './bytes.ts'
import { asNewcomer, type Identity, newIdentity } from './founding.ts'
import { keyFrom, type NamedKey } from './keys.ts'
import { admits, hasRoomFor, Id, Newcomer, Secret, seatWith, signIn } from './membership.ts'
import { networkOf } from './network.ts'
import { fromParcel, Raw, toParcel } from './parcels.ts'
import type { Table } from './table.ts'

// A message begins with one of these, and then the table's tag.
const FOR_THE_TABLE = 'T'
const FOR_ONE_PHONE = 'P'
const INTRODUCTION = 'I'
const NO_TABLE = '?????'
const HEADER_BYTES = 1 + NO_TABLE.length

const Letter = v.object({
  by: Id,
  /** Equal on two phones that hold just the same. */
  digest: v.string(),
  /** The sender's state vector, when it wants what it lacks. */
  has: v.optional(Raw),
  update: v.optional(Raw),
})
const PrivateLetter = v.object({
  ...Letter.entries,
  table: Id,
  publicKey: v.string(),
  secret: v.optional(Secret),
})
/** From a phone that has no secret, or not the same one. It is in the clear, and holds no play. */
const Introduction = v.object({ member: Newcomer, has: v.optional(Raw) })

type Letter = v.InferOutput<typeof Letter>

export type Step = 'opening' | 'introducing' | 'answering' | 'inStep'
export type Unread =
  | 'frameDamaged'
  | 'sightForeign'
  | 'notForThisPhone'
  | 'neitherSeated'
  | 'theyWereRemoved'
  | 'tableFull'
  | 'ownCard'
  | 'tooMuchToShow'

/** A snapshot counts deletions too, which a state vector does not. */
const digestOf = async (doc: Y.Doc): Promise<string> =>
  toText((await crypto.subtle.digest('SHA-256', Y.encodeSnapshot(Y.snapshot(doc)) as Bytes)).slice(0, 9))

const keyOf = (table: Table): Promise<NamedKey> => keyFrom(toBytes(table.seat.peek().secret.key), 'sight')

/** Two phones take turns to show and scan, until they hold the same. Whoever films them learns nothing. */
export class SightExchange {
  readonly showing = signal<{ step: Step; fountain: Fountain } | undefined>(undefined)
  /** The other phone, once the table's secret has turned out not to serve. */
  private partner: { publicKey: string; seated: boolean } | undefined
  private said: unknown

  private constructor(
    public table: Table | undefined,
    private identity: Identity,
  ) {}

  static async begin(table?: Table): Promise<SightExchange> {
    const exchange = new SightExchange(table, table?.seat.peek() ?? (await newIdentity()))
    const update = table && networkOf(table).recent.merged
    if (table) await exchange.write(table, 'opening', { update, asks: !update })
    else await exchange.introduce()
    return exchange
  }

  async read(message: Bytes): Promise<Refusal<Unread> | undefined> {
    const header = new TextDecoder().decode(message.subarray(0, HEADER_BYTES))
    const [kind, tag, body] = [header[0], header.slice(1), message.subarray(HEADER_BYTES)]
    const { table } = this
    if (table && tag !== NO_TABLE && tag !== tableTag(table.id)) return refuse('sightForeign')
    try {
      if (kind === INTRODUCTION)
        return await this.meet(await fromParcel(Introduction, body), tag !== NO_TABLE)
      if (kind === FOR_ONE_PHONE) return await this.readPrivate(body)
      const plain = table && (await unbox(body, await keyOf(table)).catch(() => undefined))
      return await (plain ? this.answer(table, await fromParcel(Letter, plain)) : this.introduce())
    } catch {
      return refuse('frameDamaged')
    }
  }

  /** Scanning a newcomer's code is what accepts them. */
  private async meet(
    { member, has }: v.InferOutput<typeof Introduction>,
    seated: boolean,
  ): Promise<Refusal<Unread> | undefined> {
    const { table } = this
    if (!table) return seated ? this.introduce() : refuse('neitherSeated')
    if (!admits(table, member.id)) return refuse('theyWereRemoved')
    if (!hasRoomFor(table, member.id)) return refuse('tableFull')
    this.partner = { publicKey: table.members.peek().get(member.id)?.publicKey ?? member.publicKey, seated }
    return this.write(table, 'answering', { update: Y.encodeStateAsUpdate(table.doc, has), asks: true })
  }

  private async readPrivate(body: Bytes): Promise<Refusal<Unread> | undefined> {
    const plain = await unboxMine(body, this.identity.deviceKeys).catch(() => undefined)
    if (!plain) return refuse('notForThisPhone')
    const { table: id, secret, publicKey, ...letter } = await fromParcel(PrivateLetter, plain)
    if (secret) this.table ??= await seatWith({ table: id, secret }, this.identity)
    if (this.table?.id !== id) return refuse('sightForeign')
    if (!admits(this.table, letter.by)) return refuse('theyWereRemoved')
    this.identity = this.table.seat.peek()
    this.partner = { publicKey, seated: true }
    return this.answer(this.table, letter)
  }

  private async answer(
    table: Table,
    { by, digest, has, update }: Letter,
  ): Promise<Refusal<Unread> | undefined> {
    if (by === this.identity.member) return refuse('ownCard')
    if (!admits(table, by)) return refuse('theyWereRemoved')
    const { recent, keyring } = networkOf(table)
    const guess = recent.merged
    if (update) Y.applyUpdate(table.doc, update)
    await signIn(table)
    await keyring.settle()
    await table.keeper.stored()
    if (this.partner) this.partner.seated = true
    const inStep = digest === (await digestOf(table.doc))
    if (!inStep && !has) return this.write(table, 'answering', { update: guess, asks: true })

    // There is no more need to guess what they lack.
    recent.forget()
    if (!inStep) {
      const lacking = Y.encodeStateAsUpdate(table.doc, has)
      recent.note(lacking)
      return this.write(table, 'answering', { update: lacking, asks: true })
    }
    const peers = table.peers.peek()
    table.peers.value = new Map(peers).set(by, {
      present: peers.get(by)?.present ?? false,
      stored: table.written.peek(),
    })
    return this.write(table, 'inStep', { asks: false })
  }

  private introduce(): Promise<Refusal<Unread> | undefined> {
    const said = { member: asNewcomer(this.identity), has: this.table && Y.encodeStateVector(this.table.doc) }
    return this.show('introducing', INTRODUCTION, said, async (parcel) => parcel)
  }

  private async write(
    table: Table,
    step: Step,
    { update, asks }: { update?: Uint8Array; asks: boolean },
  ): Promise<Refusal<Unread> | undefined> {
    const { member: by, deviceKeys, secret } = table.seat.peek()
    const letter = {
      by,
      update,
      has: asks ? Y.encodeStateVector(table.doc) : undefined,
      digest: await digestOf(table.doc),
    }
    const { partner } = this
    if (partner) {
      const said = {
        ...letter,
        table: table.id,
        publicKey: deviceKeys.public,
        secret: partner.seated ? undefined : secret,
      }
      return this.show(step, FOR_ONE_PHONE, said, (parcel) => boxFor(parcel, partner.publicKey))
    }
    if (!networkOf(table).keyring.safe) return this.introduce()
    return this.show(step, FOR_THE_TABLE, letter, async (parcel) => box(parcel, await keyOf(table)))
  }

  /** With nothing new to say the code stays as it is, so a phone that is halfway through it can finish. */
  private async show(
    step: Step,
    kind: string,
    said: object,
    wrap: (parcel: Bytes) => Promise<Bytes>,
  ): Promise<Refusal<Unread> | undefined> {
    const saying = [step, said, this.partner?.publicKey]
    if (equalityDeep(saying, this.said)) return undefined
    const header = utf8(kind + (this.table ? tableTag(this.table.id) : NO_TABLE))
    const message = await joined(header, await wrap(await toParcel(said)))
    if (message.length > MAX_SIGHT_BYTES) return refuse('tooMuchToShow')
    this.said = saying
    this.showing.value = { step, fountain: new Fountain(message) }
    return undefined
  }
}
