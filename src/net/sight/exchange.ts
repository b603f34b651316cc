import { signal } from '@preact/signals'
import { equalityDeep } from 'lib0/function'
import * as v from 'valibot'
import * as Y from 'yjs'
import { attachmentsOf } from '#core/attachments/attachments.ts'
import {
  type DerivedKey,
  decrypt,
  decryptWith,
  encrypt,
  encryptFor,
  keyFrom,
} from '#core/crypto/encryption.ts'
import { type Bytes, concatBytes, toBytes, utf8 } from '#core/encoding/bytes.ts'
import { decode, encode, Raw } from '#core/encoding/encode.ts'
import { TooLarge } from '#core/encoding/limits.ts'
import { type Refusal, refuse } from '#core/journal/action.ts'
import { joinWith } from '#core/registry/tableRegistry.ts'
import { StorageError } from '#core/storage/database.ts'
import {
  admits,
  asNewcomer,
  hasRoomFor,
  Id,
  type Identity,
  Newcomer,
  newIdentity,
  registerSelf,
  Secret,
} from '#core/table/membership.ts'
import type { Table } from '#core/table/table.ts'
import { networkOf } from '#net/network.ts'
import { tableTag } from '#net/pairing/pairingCode.ts'
import { digestOf } from '#net/session/presence.ts'
import { Hashes } from '#net/transport/attachmentMessages.ts'
import { FountainEncoder, MAX_SIGHT_BYTES } from './fountain.ts'
import { type PictureFields, pictureFields } from './sightPictures.ts'

// A message is one of these letters, the table's tag, and a body. The letters and the field names below
// are sent, so they never change.
const FOR_THE_TABLE = 'T'
const FOR_ONE_PHONE = 'P'
const INTRODUCTION = 'I'
const NO_TABLE = '?????'
const HEADER_BYTES = 1 + NO_TABLE.length

/** Encrypted with the table's secret. */
const SyncMessage = v.object({
  by: Id,
  /** Of the sender's document. */
  digest: v.string(),
  /** The sender's state vector, if it asks for what it lacks. */
  has: v.optional(Raw),
  update: v.optional(Raw),
  /** The sender could not store all that its digest covers. */
  unsaved: v.optional(v.boolean()),
  /** Once play is in sync: the pictures that the sender lacks, and one that the other phone asked for. */
  wants: v.optional(Hashes),
  attachment: v.optional(Raw),
})
type SyncMessage = v.InferOutput<typeof SyncMessage>

/** Encrypted for one phone's public key, in answer to its introduction. */
const PrivateMessage = v.object({
  ...SyncMessage.entries,
  table: Id,
  publicKey: v.string(),
  secret: v.optional(Secret),
})

/** From a phone that has no secret, or not the same one. It is not encrypted, and holds no play. */
const Introduction = v.object({ member: Newcomer, has: v.optional(Raw) })

type Step = 'opening' | 'introducing' | 'answering' | 'inStep' | 'lacksPicture' | 'showsPicture'
type SightFailure =
  | 'frameDamaged'
  | 'sightForeign'
  | 'notForThisPhone'
  | 'neitherIsMember'
  | 'theyWereRemoved'
  | 'tableFull'
  | 'ownCode'
  | 'tooMuchToShow'
type Result = Promise<Refusal<SightFailure> | undefined>

const keyOf = (table: Table): Promise<DerivedKey> =>
  keyFrom(toBytes(table.membership.peek().secret.key), 'sight')

/** Sync by sight: two phones take turns to show and scan a message, until their documents are equal. */
export class SightExchange {
  readonly showing = signal<{ step: Step; encoder: FountainEncoder } | undefined>(undefined)
  /** The other phone, if the two do not share a secret. Messages are then encrypted for it alone. */
  private recipient: { publicKey: string; hasTable: boolean } | undefined
  private lastShown: unknown

  private constructor(
    public table: Table | undefined,
    private identity: Identity,
  ) {}

  static async begin(table?: Table): Promise<SightExchange> {
    const exchange = new SightExchange(table, table?.membership.peek() ?? (await newIdentity()))
    const update = table && networkOf(table).mesh.recentUpdates.merged
    if (table) await exchange.showSync(table, 'opening', { update, asks: !update })
    else await exchange.showIntroduction()
    return exchange
  }

  /** Takes a message that was scanned, and shows the reply. */
  async read(message: Bytes): Result {
    const header = new TextDecoder().decode(message.subarray(0, HEADER_BYTES))
    const [kind, tag, body] = [header[0], header.slice(1), message.subarray(HEADER_BYTES)]
    const { table } = this
    if (table && tag !== NO_TABLE && tag !== tableTag(table.id)) return refuse('sightForeign')
    try {
      if (kind === INTRODUCTION) return await this.readIntroduction(body, tag !== NO_TABLE)
      if (kind === FOR_ONE_PHONE) return await this.readPrivate(body)
      const plain = table && (await decrypt(body, await keyOf(table)).catch(() => undefined))
      return await (plain ? this.readSync(table, await decode(SyncMessage, plain)) : this.showIntroduction())
    } catch (error) {
      if (error instanceof StorageError) throw error
      return refuse(error instanceof TooLarge ? 'tooMuchToShow' : 'frameDamaged')
    }
  }

  /** Scanning a newcomer's introduction is what admits them. */
  private async readIntroduction(body: Bytes, hasTable: boolean): Result {
    const { member, has } = await decode(Introduction, body)
    const { table } = this
    if (!table) return hasTable ? this.showIntroduction() : refuse('neitherIsMember')
    if (!admits(table, member.id)) return refuse('theyWereRemoved')
    if (!hasRoomFor(table, member.id)) return refuse('tableFull')
    this.recipient = {
      publicKey: table.members.peek().get(member.id)?.publicKey ?? member.publicKey,
      hasTable,
    }
    return this.showSync(table, 'answering', { update: Y.encodeStateAsUpdate(table.doc, has), asks: true })
  }

  private async readPrivate(body: Bytes): Result {
    const plain = await decryptWith(body, this.identity.deviceKeys).catch(() => undefined)
    if (!plain) return refuse('notForThisPhone')
    const { table: id, secret, publicKey, ...message } = await decode(PrivateMessage, plain)
    if (secret) this.table ??= await joinWith({ table: id, secret }, this.identity)
    if (this.table?.id !== id) return refuse('sightForeign')
    if (!admits(this.table, message.by)) return refuse('theyWereRemoved')
    this.identity = this.table.membership.peek()
    this.recipient = { publicKey, hasTable: true }
    return this.readSync(this.table, message)
  }

  private async readSync(table: Table, message: SyncMessage): Result {
    const { by, digest, has, update, unsaved, wants, attachment } = message
    if (by === this.identity.member) return refuse('ownCode')
    if (!admits(table, by)) return refuse('theyWereRemoved')
    const { mesh, keyring } = networkOf(table)
    const guess = mesh.recentUpdates.merged
    if (update) Y.applyUpdate(table.doc, update)
    await registerSelf(table)
    await keyring.reconcile()
    await table.persistence.stored()
    if (attachment) await attachmentsOf(table).receive(attachment.slice())
    if (this.recipient) this.recipient.hasTable = true
    const inSync = digest === digestOf(table.doc)
    if (!inSync && !has) return this.showSync(table, 'answering', { update: guess, asks: true })

    // What they lack is now known, and replaces the guess.
    mesh.recentUpdates.clear()
    if (!inSync) {
      const lacking = Y.encodeStateAsUpdate(table.doc, has)
      mesh.recentUpdates.add(lacking)
      return this.showSync(table, 'answering', { update: lacking, asks: true })
    }
    const peers = table.peers.peek()
    if (!unsaved) {
      const present = peers.get(by)?.present ?? false
      const receipt = { stored: table.written.peek(), hasEdits: true, hasAll: true }
      table.peers.value = new Map(peers).set(by, { present, ...receipt })
    }
    const pictures = await pictureFields(table, wants)
    const step = pictures.attachment ? 'showsPicture' : pictures.wants ? 'lacksPicture' : 'inStep'
    return this.showSync(table, step, { asks: false, ...pictures })
  }

  private showIntroduction(): Result {
    const body = { member: asNewcomer(this.identity), has: this.table && Y.encodeStateVector(this.table.doc) }
    return this.show('introducing', INTRODUCTION, body, async (plain) => plain)
  }

  private async showSync(
    table: Table,
    step: Step,
    { update, asks, ...pictures }: { update?: Uint8Array; asks: boolean } & PictureFields,
  ): Result {
    const { member: by, deviceKeys, secret } = table.membership.peek()
    const message = {
      by,
      update,
      has: asks ? Y.encodeStateVector(table.doc) : undefined,
      digest: digestOf(table.doc),
      ...pictures,
      ...(!(await table.persistence.stored()) && { unsaved: true }),
    }
    const { recipient } = this
    if (recipient) {
      const body = {
        ...message,
        table: table.id,
        publicKey: deviceKeys.public,
        secret: recipient.hasTable ? undefined : secret,
      }
      return this.show(step, FOR_ONE_PHONE, body, (plain) => encryptFor(plain, recipient.publicKey))
    }
    // A removed phone may still hold the secret.
    if (!networkOf(table).keyring.safe) return this.showIntroduction()
    return this.show(step, FOR_THE_TABLE, message, async (plain) => encrypt(plain, await keyOf(table)))
  }

  /** The same message keeps its encoder, so that a phone which is halfway through scanning it can finish. */
  private async show(
    step: Step,
    kind: string,
    body: object,
    protect: (plain: Bytes) => Promise<Bytes>,
  ): Result {
    const content = [step, body, this.recipient?.publicKey]
    if (equalityDeep(content, this.lastShown)) return undefined
    const header = utf8(kind + (this.table ? tableTag(this.table.id) : NO_TABLE))
    const message = await concatBytes(header, await protect(await encode(body)))
    if (message.length > MAX_SIGHT_BYTES) return refuse('tooMuchToShow')
    this.lastShown = content
    this.showing.value = { step, encoder: new FountainEncoder(message) }
    return undefined
  }
}
