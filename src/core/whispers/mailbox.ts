import { effect, signal } from '@preact/signals'
import { refuse } from '#core/journal/action.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import { byTime, fileWhisper, isFiled, type Whisper } from '#core/rules/story/whispers.ts'
import { onePerTable } from '#core/table/onePerTable.ts'
import type { Table } from '#core/table/table.ts'
import { gmPhones } from '#core/table/tableMeta.ts'
import { envelopesAt } from './envelopes.ts'
import { envelopeOf, type Letter, openEnvelope } from './letter.ts'

// The ledger and the links use WebCrypto too, and must not wait behind a whole campaign's envelopes.
const TRIED_AT_ONCE = 16

/** A whisper as a player's phone holds it. */
export interface Held extends Whisper {
  /** `sent` is the player's own, until the GM's phone files it. It is `lost` while another ledger is in use. */
  state: 'sent' | 'lost' | 'filed' | 'earlier'
}

/**
 * Tries this phone's key on every envelope. While the ledger is open it files what players have whispered,
 * and a player's phone sends what has not been filed to each new phone of the GM's.
 */
export class Mailbox {
  /** It changes only for an envelope that this phone can open. */
  private readonly letters = signal<Letter[]>([])
  private readonly queue = new SerialQueue()
  private tried = 0

  constructor(private readonly table: Table) {
    const envelopes = envelopesAt(table).all
    const stop = effect(() => {
      void [envelopes.value, table.ledger, table.members.value, table.meta.value]
      this.queue.run(async () => {
        await this.openNew()
        await this.fileArrivals()
        await this.sendAgain()
      })
    })
    table.doc.on('destroy', stop)
  }

  /** What was whispered to or by a member as a player, oldest first. It never has the GM's mail. */
  heldBy(member: string): Held[] {
    const held = new Map<string, Held>()
    for (const letter of this.letters.value) {
      const { whisper, to } = letter
      if (to !== member || letter.kind === 'forGm') continue
      if (letter.kind !== 'ownCopy') held.set(whisper.id, { ...whisper, state: letter.kind })
      else if (!held.has(whisper.id))
        held.set(whisper.id, { ...whisper, state: this.isForThisLedger(letter) ? 'sent' : 'lost' })
    }
    return [...held.values()].sort(byTime)
  }

  /** Resolves once every envelope so far is tried and answered. */
  async settled(): Promise<void> {
    for (let last: unknown; last !== this.queue.settled(); await last) last = this.queue.settled()
  }

  /** Sends a player's whisper to these phones of the GM's. False if the player could not be given a copy. */
  async sendToGm(whisper: Whisper, sentTo: string[]): Promise<boolean> {
    const { table } = this
    const ledger = table.meta.peek()?.ledger ?? ''
    const own = await envelopeOf(table, { kind: 'ownCopy', to: whisper.phone, whisper, ledger, sentTo })
    const theirs = await Promise.all(
      sentTo.map((to) => envelopeOf(table, { kind: 'forGm', to, whisper, ledger })),
    )
    if (own) envelopesAt(table).post([own, ...theirs.filter((envelope) => envelope !== undefined)])
    return own !== undefined
  }

  private isForThisLedger({ ledger }: { ledger: string }): boolean {
    return ledger === this.table.meta.value?.ledger
  }

  /** All are shown together, so that a whisper never appears without a receipt that came with it. */
  private async openNew(): Promise<void> {
    const { all } = envelopesAt(this.table)
    const { deviceKeys } = this.table.membership.peek()
    const opened: Letter[] = []
    while (this.tried < all.peek().length) {
      const some = all.peek().slice(this.tried, this.tried + TRIED_AT_ONCE)
      this.tried += some.length
      for (const letter of await Promise.all(some.map((envelope) => openEnvelope(envelope, deviceKeys))))
        if (letter) opened.push(letter)
    }
    if (opened.length) this.letters.value = [...this.letters.peek(), ...opened]
  }

  private async fileArrivals(): Promise<void> {
    const { table } = this
    for (const letter of this.letters.peek()) {
      const { whisper } = letter
      if (letter.kind !== 'forGm' || whisper.from !== 'player' || !this.isForThisLedger(letter)) continue
      if (!table.ledger || isFiled(table.ledger, whisper.id)) continue
      const receipt = await envelopeOf(table, { kind: 'filed', to: whisper.phone, whisper })
      await table.act(
        () =>
          table.ledger && this.isForThisLedger(letter)
            ? fileWhisper(table.ledger, whisper)
            : refuse('locked'),
        () => envelopesAt(table).post(receipt ? [receipt] : []),
      )
    }
  }

  private async sendAgain(): Promise<void> {
    const { journal, membership } = this.table
    for (const { state, ...whisper } of this.heldBy(membership.peek().member)) {
      if (state !== 'sent') continue
      const sentTo = this.letters
        .peek()
        .flatMap((letter) =>
          letter.kind === 'ownCopy' && letter.whisper.id === whisper.id ? letter.sentTo : [],
        )
      const lacking = gmPhones(journal).flatMap(({ id }) => (sentTo.includes(id) ? [] : id))
      if (lacking.length) await this.sendToGm(whisper, lacking)
    }
  }
}

export const mailboxAt = onePerTable((table) => new Mailbox(table))
