import { batch, signal } from '@preact/signals'
import type * as Y from 'yjs'
import { type Action, isRefusal, newId, type Refusal, refuse, stamp } from '#core/journal/action.ts'
import { parseEntry } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { LogEntry } from '#core/journal/logEntry.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import type { Checkpoints } from '#core/storage/checkpoints.ts'
import { CHECKPOINT_TAIL, resume, writeCheckpoint } from './checkpoints.ts'
import { Ledger, withEarlierCodes } from './ledger.ts'
import { Pages } from './pages.ts'

export type Outcome<Why extends string> = { id: string } | Refusal<Why | 'locked' | 'tooLong'>

const RECENT_ENTRIES = 100
const ENTRIES_BETWEEN_CHECKPOINTS = 60

const mayChangeKeys = (entry: LogEntry): boolean =>
  Boolean(entry.undoes || entry.facts?.some(([type]) => type === 'ledgerKey' || type === 'ledgerCode'))

/** Not a newcomer's whole table, nor the undo of something that arrived together with it. */
function worthAnnouncing(arrived: LogEntry[], journal: Journal): LogEntry[] {
  if (arrived.length === journal.size) return []
  const ids = new Set(arrived.map((entry) => entry.id))
  return arrived.filter(({ undoes }) => !undoes?.every((id) => ids.has(id)))
}

/** Reads and writes the two journals in a Y.Doc: the open one, and the ledger on a phone that has its key. */
export class TableStore {
  readonly journal: Journal
  /** Undefined without the key, so a sealed entry changes no signal on a player's phone. */
  readonly ledger = signal<Ledger | undefined>(undefined)
  /** The last open entries to be added since the table was opened, for the screen to announce. */
  readonly recent = signal<LogEntry[]>([])
  /** How many entries this phone has written, open and sealed. */
  readonly written = signal(0)
  private readonly openPages: Pages
  private readonly sealedPages: Pages
  /** Each journal's size at its last checkpoint. */
  private readonly checkpointed = new WeakMap<Journal, number>()
  private pendingUnseals = 0
  /** While the ledger is open, gives the recovery codes that it should be using. */
  private findCodes: (() => Promise<string[]>) | undefined
  private codesMayHaveChanged = false
  private readonly queue = new SerialQueue()

  constructor(
    private readonly doc: Y.Doc,
    private readonly member: string,
    private readonly checkpoints: Checkpoints = {},
  ) {
    this.openPages = new Pages(doc, 'journal', member)
    this.sealedPages = new Pages(doc, 'sealed', member)
    this.sealedPages.takeNew()
    const stored = this.openPages.takeNew()
    const { journal, unread } = resume(checkpoints.open, this.openPages, () => stored)
    this.journal = journal
    journal.add(unread)
    this.written.value = this.countBy(member)
    doc.on('afterTransaction', () => batch(() => this.readNewEntries()))
  }

  /**
   * Runs a rule and records what it decides. Rules are queued, so each sees what the one before it did,
   * even while that is being sealed. `alongside` joins the same transaction.
   *
   * The order is store, send, draw: the document's `update` event starts the write and the send, and
   * the batch holds back every redraw until after it.
   */
  act<Why extends string>(
    by: string,
    rule: () => Action | Refusal<Why>,
    alongside?: () => void,
  ): Promise<Outcome<Why>> {
    return this.queue.run(async (): Promise<Outcome<Why>> => {
      if (this.codesMayHaveChanged) await this.reopenLedger()
      const action = rule()
      if (isRefusal(action)) return action as Refusal<Why>
      const ledger = this.ledger.peek()
      if (action.sealed && !ledger) return refuse('locked')

      const id = newId()
      const open = action.open && stamp(action.open, this.journal, id, by)
      const secret =
        ledger && action.sealed && stamp(action.sealed, ledger.journal, id, by, this.journal.nextTime - 1)
      if ([open, secret].some((entry) => entry && !parseEntry(entry))) return refuse('tooLong')
      const sealed = secret && (await ledger.seal(secret))

      batch(() => {
        this.doc.transact(() => {
          if (open) this.openPages.append(open)
          if (sealed) this.sealedPages.append(sealed)
          alongside?.()
        })
        if (secret) ledger.journal.add([secret])
      })
      return { id }
    })
  }

  /** Opens the ledger with these codes, and those that the last of them inherits. */
  openLedger(codes: string[]): Promise<void> {
    return this.followLedger(async () => [
      ...new Set([...codes.slice(0, -1), ...(await withEarlierCodes(codes.at(-1) as string, this.journal))]),
    ])
  }

  /** Opens the ledger, and reopens it whenever the table's keys change, before anything more is sealed. */
  followLedger(findCodes: () => Promise<string[]>): Promise<void> {
    return this.queue.run(() => {
      this.findCodes = findCodes
      return this.reopenLedger()
    })
  }

  closeLedger(): Promise<void> {
    return this.queue.run(() => {
      this.findCodes = undefined
      this.ledger.value = undefined
    })
  }

  /** New checkpoints, for each journal that has grown enough since its last. */
  freshCheckpoints(tail = CHECKPOINT_TAIL, between = ENTRIES_BETWEEN_CHECKPOINTS): Promise<Checkpoints> {
    const isDue = (journal: Journal): boolean => {
      const due = journal.size >= (this.checkpointed.get(journal) ?? tail) + between
      if (due) this.checkpointed.set(journal, journal.size)
      return due
    }
    return this.queue.run(async () => {
      const fresh: Checkpoints = {}
      const ledger = this.ledger.peek()
      if (isDue(this.journal)) fresh.open = writeCheckpoint(this.journal, this.openPages, tail)
      // An entry that is still waiting to be unsealed would be bookmarked as read.
      if (ledger && this.pendingUnseals === 0 && isDue(ledger.journal))
        fresh.sealed = await ledger.checkpoint(tail)
      Object.assign(this.checkpoints, fresh)
      return fresh
    })
  }

  /** Resolves when every action so far is recorded, and every sealed entry so far is read. */
  settled(): Promise<unknown> {
    return this.queue.settled()
  }

  /** How many entries this phone holds from each member. Other phones take it as a receipt. */
  tally(): Record<string, number> {
    const members = [...this.openPages.tally.keys(), ...this.sealedPages.tally.keys()]
    return Object.fromEntries(members.map((member) => [member, this.countBy(member)]))
  }

  private countBy(member: string): number {
    return (this.openPages.tally.get(member) ?? 0) + (this.sealedPages.tally.get(member) ?? 0)
  }

  private async reopenLedger(): Promise<void> {
    this.codesMayHaveChanged = false
    const codes = await this.findCodes?.()
    if (codes && codes.join() !== this.ledger.peek()?.codes.join())
      this.ledger.value = await Ledger.open(codes, this.sealedPages, this.checkpoints.sealed)
  }

  private readNewEntries(): void {
    const open = this.openPages.takeNew()
    const sealed = this.sealedPages.takeNew()
    this.written.value = this.countBy(this.member)
    if (open.length) {
      const entries = this.journal.add(open)
      if (entries.some(mayChangeKeys)) {
        this.codesMayHaveChanged = true
        this.queue.run(() => this.reopenLedger())
      }
      this.recent.value = [...this.recent.peek(), ...worthAnnouncing(entries, this.journal)].slice(
        -RECENT_ENTRIES,
      )
    }
    if (sealed.length) {
      this.pendingUnseals++
      this.queue.run(() => {
        this.pendingUnseals--
        return this.ledger.peek()?.read(sealed)
      })
    }
  }
}
