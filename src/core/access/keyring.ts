import * as v from 'valibot'
import * as Y from 'yjs'
import { decryptWith, encryptFor, keyFrom } from '#core/crypto/encryption.ts'
import { type Bytes, randomBytes, toBytes, toText } from '#core/encoding/bytes.ts'
import type { LogEntry } from '#core/journal/logEntry.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import type { LocalMembership } from '#core/storage/localMembership.ts'
import { type Credentials, removeMember } from '#core/table/membership.ts'
import type { Table } from '#core/table/table.ts'
import { type Member, membersOf, TableEvent } from '#core/table/tableMeta.ts'
import { TableStore } from '#core/table/tableStore.ts'
import { mayHoldCode, newCodeFacts, reconcileCodes } from './codeChange.ts'
import { storeReceivedCodes } from './ledgerCodes.ts'
import { noteLeftOut } from './leftOut.ts'

const FORMER_KEYS_KEPT = 4

/** Labels sort in the order that secrets replace each other, which breaks a tie between two GMs. */
const labelOf = async (epoch: number, key: Bytes): Promise<string> =>
  `${String(epoch).padStart(9, '0')}.${(await keyFrom(key, 'label')).name}`

const epochOf = (label = '1'): number => Number.parseInt(label, 10) || 1

export function changeSecret(
  table: Table,
  secret: LocalMembership['secret'],
  change: Partial<LocalMembership> = {},
): Promise<void> {
  const { secret: old, formerKeys = [] } = table.membership.peek()
  return table.changeMembership({
    ...change,
    secret,
    formerKeys: [old.key, ...formerKeys].slice(0, FORMER_KEYS_KEPT),
  })
}

/**
 * Replaces the table's secret when a phone is removed. The new one is in the document once for each
 * remaining member, encrypted for their phone alone, so it reaches them by any way of syncing.
 */
export class Keyring {
  /** The encrypted secrets, by `<label>/<member>`. */
  private readonly copies: Y.Map<unknown>
  private readonly queue = new SerialQueue()

  constructor(private readonly table: Table) {
    this.copies = table.doc.getMap('keyring')
    this.copies.observe(() => this.reconcile())
  }

  /** False while a removed phone may hold this phone's secret. Reading it subscribes. */
  get safe(): boolean {
    return this.table.membership.value.secret.epoch >= this.requiredEpoch
  }

  /** Changes the recovery code too, if that phone may hold it. Returns whether it did. */
  remove(member: Member): Promise<boolean> {
    return this.queue.run(async () => {
      const { table } = this
      const newCode = mayHoldCode(table, member) ? await newCodeFacts(table, { without: member }) : []
      await table.act(() => removeMember(member, newCode))
      await this.rotate()
      await storeReceivedCodes(table)
      return newCode.length > 0
    })
  }

  /**
   * Adopts a newer secret, makes one if that is due, and encrypts it for members who lack it. It also
   * reconciles the recovery code.
   */
  async reconcile(): Promise<void> {
    await this.adopt(this.newestCopies())
    return this.queue.run(async () => {
      const { table } = this
      if (table.doc.isDestroyed) return
      await reconcileCodes(table)
      const newest = this.labels.at(-1)
      if (table.isGm.peek() && epochOf(newest) < this.requiredEpoch) return this.rotate()
      if (!newest) return
      const { secret } = table.membership.peek()
      const mine = await labelOf(secret.epoch, toBytes(secret.key))
      if (mine === newest && this.safe) await this.share(mine, toBytes(secret.key))
    })
  }

  newestCopies(): Record<string, unknown> {
    const newest = this.labels.at(-1)
    return Object.fromEntries([...this.copies].filter(([name]) => name.startsWith(`${newest}/`)))
  }

  /** Returns a function that stops it. */
  watch(onChange: () => void): () => void {
    this.copies.observe(onChange)
    return () => this.copies.unobserve(onChange)
  }

  /** Changes to the secret that is encrypted for this phone, if there is one and it is newer. */
  adopt(copies: Record<string, unknown>): Promise<void> {
    return this.queue.run(async () => {
      const { secret, member, deviceKeys } = this.table.membership.peek()
      const [name = '', encrypted] =
        Object.entries(copies).find(([name]) => name.endsWith(`/${member}`)) ?? []
      const [label = ''] = name.split('/')
      if (!(encrypted instanceof Uint8Array) || label <= (await labelOf(secret.epoch, toBytes(secret.key))))
        return
      const key = await decryptWith(encrypted as Bytes, deviceKeys).catch(() => undefined)
      if (!key || (await labelOf(epochOf(label), key)) !== label || this.table.doc.isDestroyed) return
      await changeSecret(this.table, { epoch: epochOf(label), key: toText(key) })
    })
  }

  private get labels(): string[] {
    return [...this.copies.keys()].map((name) => name.split('/')[0] ?? '').sort()
  }

  private get requiredEpoch(): number {
    return [...this.table.members.value.values()].reduce((sum, { removals = 0 }) => sum + removals, 1)
  }

  private async rotate(): Promise<void> {
    const key = randomBytes(32)
    await this.share(await labelOf(Math.max(this.requiredEpoch, epochOf(this.labels.at(-1)) + 1), key), key)
  }

  private async share(label: string, key: Bytes): Promise<void> {
    const lacking = [...this.table.members.peek().values()].filter(
      ({ id, removed }) => !removed && !this.copies.has(`${label}/${id}`),
    )
    // One member's unusable key must not keep the secret from the rest.
    const encrypted = await Promise.all(
      lacking.map(({ publicKey }) => encryptFor(key, publicKey).catch(() => null)),
    )
    this.table.doc.transact(() => {
      for (const [n, { id }] of lacking.entries()) this.copies.set(`${label}/${id}`, encrypted[n])
    })
  }
}

// A phone that the table does not know of, such as one restored from an old backup, is sent no new secret. An
// invitation or a file can bring it one, but anyone could have written those. So the secret is accepted only
// with a copy of the table that no stranger, and no phone known to be removed, could have.

export const isNewer = (table: Table, { secret }: Credentials): boolean =>
  secret.epoch > table.membership.peek().secret.epoch

/** Their ids cannot be guessed, and a removed phone is never sent its own removal. */
const provesMembership = ({ event }: LogEntry): boolean =>
  v.is(TableEvent, event) && (event.kind === 'found' || event.kind === 'shutOut')

/** `update` is the whole table, from whoever gave the credentials. */
export async function takeNewerSecret(
  table: Table,
  credentials: Credentials,
  update: Uint8Array,
): Promise<'taken' | 'unproven' | 'removed'> {
  if (!isNewer(table, credentials)) return 'unproven'
  const doc = new Y.Doc()
  Y.applyUpdate(doc, update)
  const copy = new TableStore(doc, 'reader')
  const proof = table.journal.entries.filter(provesMembership)
  if (proof.some(({ id, text }) => copy.journal.entry(id)?.text !== text)) return 'unproven'
  if (membersOf(copy.journal).get(table.membership.peek().member)?.removed) {
    await noteLeftOut(table, 'removed')
    return 'removed'
  }
  await changeSecret(table, credentials.secret, {
    meetingPoint: credentials.meetingPoint ?? table.membership.peek().meetingPoint,
  })
  return 'taken'
}
