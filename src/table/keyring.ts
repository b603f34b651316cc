import type * as Y from 'yjs'
import { Turns } from '../sync/turns.ts'
import { boxFor, unboxMine } from './boxes.ts'
import { type Bytes, randomBytes, toBytes, toText } from './bytes.ts'
import type { Member } from './charter.ts'
import { keyFrom } from './keys.ts'
import { shutOut } from './membership.ts'
import type { Table } from './table.ts'

const FORMER_KEYS_KEPT = 4

/** Sorts in the order that secrets replace each other, which settles a tie between two GMs. */
const labelOf = async (epoch: number, key: Bytes): Promise<string> =>
  `${String(epoch).padStart(9, '0')}.${(await keyFrom(key, 'label')).name}`

const epochOf = (label = '1'): number => Number.parseInt(label, 10) || 1

/**
 * Replaces the table's secret when a phone is removed. The new one is in the document once for each
 * remaining member, in a box that only their phone opens, so it reaches them by any way of syncing.
 */
export class Keyring {
  /** By `<label>/<member>`. */
  private readonly boxes: Y.Map<unknown>
  private readonly turns = new Turns()

  constructor(private readonly table: Table) {
    this.boxes = table.doc.getMap('keyring')
    this.boxes.observe(() => this.settle())
  }

  /** False while a removed phone may hold this phone's secret. Reading it subscribes. */
  get safe(): boolean {
    return this.table.seat.value.secret.epoch >= this.epochDue
  }

  remove(member: Member): Promise<void> {
    return this.turns.take(async () => {
      await this.table.act(() => shutOut(member))
      await this.renew()
    })
  }

  /** Takes up a newer secret, makes one if that is due, and boxes it for members who lack it. */
  async settle(): Promise<void> {
    await this.takeUp(this.newestBoxes())
    return this.turns.take(async () => {
      const { table } = this
      if (table.doc.isDestroyed) return
      const newest = this.labels.at(-1)
      if (table.isGm.peek() && epochOf(newest) < this.epochDue) return this.renew()
      if (!newest) return
      const { secret } = table.seat.peek()
      const mine = await labelOf(secret.epoch, toBytes(secret.key))
      if (mine === newest && this.safe) await this.share(mine, toBytes(secret.key))
    })
  }

  newestBoxes(): Record<string, unknown> {
    const newest = this.labels.at(-1)
    return Object.fromEntries([...this.boxes].filter(([name]) => name.startsWith(`${newest}/`)))
  }

  /** Changes to the secret in this phone's box, if there is one and it is newer. */
  takeUp(boxes: Record<string, unknown>): Promise<void> {
    return this.turns.take(async () => {
      const { secret, member, deviceKeys, formerKeys = [] } = this.table.seat.peek()
      const [name = '', boxed] = Object.entries(boxes).find(([name]) => name.endsWith(`/${member}`)) ?? []
      const [label = ''] = name.split('/')
      if (!(boxed instanceof Uint8Array) || label <= (await labelOf(secret.epoch, toBytes(secret.key))))
        return
      const key = await unboxMine(boxed as Bytes, deviceKeys).catch(() => undefined)
      if (!key || (await labelOf(epochOf(label), key)) !== label || this.table.doc.isDestroyed) return
      await this.table.changeSeat({
        secret: { epoch: epochOf(label), key: toText(key) },
        formerKeys: [secret.key, ...formerKeys].slice(0, FORMER_KEYS_KEPT),
      })
    })
  }

  private get labels(): string[] {
    return [...this.boxes.keys()].map((name) => name.split('/')[0] ?? '').sort()
  }

  private get epochDue(): number {
    return [...this.table.members.value.values()].reduce((sum, { removals = 0 }) => sum + removals, 1)
  }

  private async renew(): Promise<void> {
    const key = randomBytes(32)
    await this.share(await labelOf(Math.max(this.epochDue, epochOf(this.labels.at(-1)) + 1), key), key)
  }

  private async share(label: string, key: Bytes): Promise<void> {
    const lacking = [...this.table.members.peek().values()].filter(
      ({ id, removed }) => !removed && !this.boxes.has(`${label}/${id}`),
    )
    // One member's unusable key must not keep the secret from the rest.
    const boxed = await Promise.all(lacking.map(({ publicKey }) => boxFor(key, publicKey).catch(() => null)))
    this.table.doc.transact(() => {
      for (const [n, { id }] of lacking.entries()) this.boxes.set(`${label}/${id}`, boxed[n])
    })
  }
}
