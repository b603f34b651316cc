import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals'
import * as Y from 'yjs'
import { type Action, type Refusal, undo } from '../journal/action.ts'
import type { Journal } from '../journal/journal.ts'
import type { Checkpoints } from '../storage/checkpoints.ts'
import { type Chunks, loadChunks } from '../storage/chunks.ts'
import { Keeper } from '../storage/keeper.ts'
import { changeSeat, type Seat } from '../storage/seats.ts'
import { Books, type Outcome } from './books.ts'
import { type Charter, charterOf, type Member, membersOf, presides } from './charter.ts'
import type { Latest } from './latest.ts'
import { Words } from './words.ts'

/** What this phone knows of another. */
export interface Peer {
  present: boolean
  /** How many of this phone's lines it has said that it stored. */
  stored: number
}

/** One open table: its document, what that adds up to, and this phone's seat at it. */
export class Table {
  readonly id: string
  readonly doc = new Y.Doc()
  readonly seat: Signal<Seat>
  readonly keeper: Keeper
  readonly books: Books
  readonly words: Words
  readonly peers = signal<ReadonlyMap<string, Peer>>(new Map())
  /** The member who acts. It differs from the seat's only at a practice table. */
  readonly me: ReadonlySignal<string> = computed(() => this.seat.value.actingAs ?? this.seat.value.member)
  readonly charter: ReadonlySignal<Charter | undefined> = computed(() => charterOf(this.journal))
  readonly members: ReadonlySignal<ReadonlyMap<string, Member>> = computed(() => membersOf(this.journal))
  /** Whether the member who acts holds the key that seals the ledger now, locked or not. */
  readonly isGm: ReadonlySignal<boolean> = computed(() => {
    const { member, recoveryCodes } = this.seat.value
    const holdsKey = recoveryCodes.length > 0 && this.me.value === member
    return holdsKey && presides(this.members.value.get(member), this.charter.value)
  })

  /** How many lines this phone has written, to compare with what the others have stored. */
  readonly written: ReadonlySignal<number> = computed(() => {
    this.books.revision.value
    this.books.ledgerRevision.value
    return this.books.linesBy(this.seat.value.member)
  })

  private reading: Promise<void> | undefined

  /** With `latest` it needs no chunks: the sheet reads and plays, and `whole` fetches them. */
  constructor(seat: Seat, chunks: Chunks, checkpoints?: Checkpoints, latest?: Latest) {
    this.id = seat.table
    this.seat = signal(seat)
    this.keeper = new Keeper(seat.table, this.doc, chunks, () => this.changeSeat({}))
    this.words = new Words(this.doc, latest?.fields)
    this.books = new Books(
      this.doc,
      seat.member,
      checkpoints,
      latest && { ...latest, whole: () => this.whole() },
    )
    if (!latest) this.reading = Promise.resolve()
  }

  /** Settles once the document holds all that is stored. */
  whole(): Promise<void> {
    this.reading ??= loadChunks(this.id).then((chunks) => this.books.reopen(() => this.keeper.open(chunks)))
    return this.reading
  }

  get journal(): Journal {
    return this.books.journal
  }

  get ledger(): Journal | undefined {
    if (!this.isGm.value) return undefined
    this.books.ledgerRevision.value
    return this.books.ledger.value?.journal
  }

  act<Why extends string = never>(
    rule: () => Action | Refusal<Why>,
    alongside?: () => void,
  ): Promise<Outcome<Why>> {
    return this.books.act(this.me.peek(), rule, alongside)
  }

  undo(id: string, withIt?: string[]): Promise<Outcome<'alreadyUndone'>> {
    return this.act(() => undo(id, this.journal, this.ledger, withIt))
  }

  /** Takes effect once stored, so the screen never shows a lock or a key that a reload would lose. */
  async changeSeat(change: Partial<Seat>): Promise<void> {
    await changeSeat(this.seat.peek(), change)
    this.seat.value = { ...this.seat.peek(), ...change }
  }

  async close(): Promise<void> {
    await this.books.settled()
    await this.keeper.close()
    this.doc.destroy()
  }
}
