import { batch, signal } from '@preact/signals'
import type * as Y from 'yjs'
import { type Action, isRefusal, newId, type Refusal, refuse, stamp } from '../journal/action.ts'
import { parseEntry } from '../journal/entry.ts'
import { Journal } from '../journal/journal.ts'
import type { Line } from '../journal/line.ts'
import { Topics } from '../journal/topics.ts'
import type { Checkpoints } from '../storage/checkpoints.ts'
import { AT_ONCE } from '../sync/atOnce.ts'
import { Turns } from '../sync/turns.ts'
import type { Ledger } from './ledger.ts'
import { Pages } from './pages.ts'
import { LINES_KEPT, type Place, placeIn, resume, type Sequel, writeCheckpoint } from './resume.ts'

export type Outcome<Why extends string> = { id: string } | Refusal<Why | 'locked' | 'tooLong'>

const RECENT_LINES = 100
const RECOUNT_AFTER_MS = 2000

/** The two journals in one document: the open one, and the ledger on a phone that has its key. */
export class Books {
  /** A component that reads a part of it is redrawn when that part changes. */
  readonly journal = new Journal(undefined, new Topics(() => signal(0)))
  /** Another phone's checkpoint, to show a sheet by until this one has counted the table itself. */
  borrowed: string | undefined
  readonly ledger = signal<Ledger | undefined>(undefined)
  /** These count up when a journal changes. Sealed lines move nothing on a phone without the key. */
  readonly revision = signal(0)
  readonly ledgerRevision = signal(0)
  /** The last few open lines to come in since the table was opened. */
  readonly recent = signal<Line[]>([])
  private readonly openPages: Pages
  private readonly sealedPages: Pages
  /** How many lines each journal held in memory when its last checkpoint was made. */
  private readonly checkpointed = new WeakMap<Journal, number>()
  private place: Place | undefined
  private sealedWaiting = 0
  private readonly turns = new Turns()

  /** With `ahead` the document is empty for now, and those lines stand in for it. */
  constructor(
    private readonly doc: Y.Doc,
    member: string,
    readonly checkpoints: Checkpoints = {},
    private ahead?: Sequel & { whole(): Promise<void> },
  ) {
    this.openPages = new Pages(doc, 'journal', member)
    this.sealedPages = new Pages(doc, 'sealed', member)
    this.open()
  }

  /** Starts again, once `fill` has put all that is stored into the document. None of it is news. */
  reopen(fill: () => void): void {
    this.doc.off('afterTransaction', this.follow)
    this.ahead = undefined
    batch(() => {
      fill()
      this.open()
      this.revision.value++
    })
  }

  /**
   * Runs a rule and records what it decides. Rules take turns, so each sees what the one before it
   * did, even while that is being sealed. `alongside` joins the same transaction.
   */
  act<Why extends string>(
    by: string,
    rule: () => Action | Refusal<Why>,
    alongside?: () => void,
  ): Promise<Outcome<Why>> {
    return this.turns.take(async (): Promise<Outcome<Why>> => {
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
        }, action.open?.moves && AT_ONCE)
        this.read()
        if (secret && ledger.journal.add([secret]).length) this.ledgerRevision.value++
      })
      return { id }
    })
  }

  /** Opens the ledger of the last of these codes. */
  openLedger(recoveryCodes: string[]): Promise<void> {
    return this.turns.take(async () => {
      const [{ Ledger, withEarlierCodes }] = await Promise.all([import('./ledger.ts'), this.ahead?.whole()])
      this.ledger.value = await Ledger.open(
        await withEarlierCodes(recoveryCodes.at(-1) as string, this.journal),
        this.sealedPages,
        this.checkpoints.sealed,
      )
    })
  }

  closeLedger(): Promise<void> {
    return this.turns.take(async () => {
      this.ledger.value = undefined
    })
  }

  /** Brings in the early lines that checkpoints left out, for a screen that looks far back. */
  readWhole(): Promise<void> {
    return this.turns.take(async () => {
      await this.ahead?.whole()
      const ledger = this.ledger.peek()
      if (ledger?.journal.partial) await ledger.readWhole()
      batch(() => {
        if (this.journal.partial) this.journal.rebuild(this.entries())
        this.revision.value++
        this.ledgerRevision.value++
      })
    })
  }

  /** Every open entry as it is stored, those behind the checkpoint too. */
  entries(): unknown[] {
    return this.openPages.all()
  }

  /** New checkpoints, for each journal that has grown enough since its last. */
  freshCheckpoints(): Promise<Checkpoints> {
    const isDue = (journal: Journal): boolean => {
      const due = journal.lines.length >= (this.checkpointed.get(journal) ?? LINES_KEPT) + LINES_KEPT / 2
      if (due) this.checkpointed.set(journal, journal.lines.length)
      return due
    }
    return this.turns.take(async () => {
      await this.ahead?.whole()
      const fresh: Checkpoints = {}
      const ledger = this.ledger.peek()
      if (isDue(this.journal)) {
        this.place = placeIn(this.openPages)
        fresh.open = writeCheckpoint(this.journal, this.place)
      }
      // A line that is still waiting to be unsealed would be bookmarked as read.
      if (ledger && this.sealedWaiting === 0 && isDue(ledger.journal))
        fresh.sealed = await ledger.checkpoint()
      Object.assign(this.checkpoints, fresh)
      return fresh
    })
  }

  /** There is none without a checkpoint, nor while the document lacks what that one read. */
  sequel(): Sequel | undefined {
    const { id: after, bookmarks = [] } = this.place ?? {}
    const lines = after && this.openPages.beyond(bookmarks)
    return lines ? { after, lines } : undefined
  }

  /** Settles when every action and sealed line so far has been dealt with. */
  settled(): Promise<unknown> {
    return this.turns.settled()
  }

  /** How many lines this phone holds from each member: what it has to show as a receipt. */
  tally(): Record<string, number> {
    const sum = new Map(this.openPages.tally)
    for (const [member, lines] of this.sealedPages.tally) sum.set(member, lines + (sum.get(member) ?? 0))
    return Object.fromEntries(sum)
  }

  /** One member's share of the tally. */
  linesBy(member: string): number {
    return (this.openPages.tally.get(member) ?? 0) + (this.sealedPages.tally.get(member) ?? 0)
  }

  private open(): void {
    this.openPages.skipNew()
    this.sealedPages.skipNew()
    this.resumeFrom(this.checkpoints.open)
    this.doc.on('afterTransaction', this.follow)
  }

  private enter(texts: unknown[]): Line[] {
    const lines = this.journal.add(texts)
    if (!this.journal.stale || this.ahead) return lines
    this.journal.rebuild(this.entries())
    return lines.flatMap(({ entry }) => this.journal.line(entry.id) ?? [])
  }

  private resumeFrom(checkpoint: string | undefined): Line[] {
    const { journal, unread, place } = resume(checkpoint, this.openPages, this.ahead)
    this.place = place
    this.journal.become(journal)
    return this.enter(unread)
  }

  private enterNews(texts: unknown[]): Line[] {
    const { borrowed } = this
    this.borrowed = undefined
    if (!borrowed || this.journal.lines.length > 0) return this.enter(texts)
    setTimeout(() => this.readWhole(), RECOUNT_AFTER_MS)
    return this.resumeFrom(borrowed)
  }

  /** What is sent at once is read by `act`, after it has left. */
  private readonly follow = ({ origin }: Y.Transaction): void => {
    if (origin !== AT_ONCE) this.read()
  }

  private read(): void {
    const open = this.openPages.takeNew()
    const sealed = this.sealedPages.takeNew()
    if (open.length) {
      batch(() => {
        this.recent.value = [...this.recent.peek(), ...this.enterNews(open)].slice(-RECENT_LINES)
        this.revision.value++
      })
    }
    if (sealed.length) {
      this.sealedWaiting++
      this.turns.take(async () => {
        this.sealedWaiting--
        if (await this.ledger.peek()?.read(sealed)) this.ledgerRevision.value++
      })
    }
  }
}
