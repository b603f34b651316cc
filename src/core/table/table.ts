import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals'
import * as v from 'valibot'
import * as Y from 'yjs'
import { type Action, isRefusal, type Refusal, refuse, undo } from '#core/journal/action.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { Checkpoints } from '#core/storage/checkpoints.ts'
import type { Chunks } from '#core/storage/chunks.ts'
import { DocPersistence } from '#core/storage/docPersistence.ts'
import { changeMembership, type LocalMembership } from '#core/storage/localMembership.ts'
import { Capacity } from '#core/table/capacity.ts'
import {
  isCurrentGm,
  type Member,
  membersOf,
  TableEvent,
  type TableMeta,
  tableMetaOf,
} from '#core/table/tableMeta.ts'
import { type Outcome, TableStore } from '#core/table/tableStore.ts'
import { TableTexts } from './tableTexts.ts'

/** What this phone knows of another. */
export interface Peer {
  present: boolean
  /** How many of this phone's entries it has reported stored. */
  stored: number
  /** It has stored this phone's notes, names, portraits and deletions too. */
  hasEdits: boolean
  /** It has stored the whole table as this phone holds it. */
  hasAll: boolean
  /** It runs an earlier release, which reports only entries and sends at most 64 MiB. */
  isEarlierVersion?: boolean
}

/** One open table: its Y.Doc, the journals and texts in that, and this phone's membership of it. */
export class Table {
  readonly id: string
  readonly doc = new Y.Doc()
  readonly membership: Signal<LocalMembership>
  readonly persistence: DocPersistence
  readonly store: TableStore
  readonly texts: TableTexts
  readonly capacity: Capacity
  readonly peers = signal<ReadonlyMap<string, Peer>>(new Map())
  /** The member who acts. It differs from `membership.member` only at a practice table. */
  readonly me: ReadonlySignal<string> = computed(
    () => this.membership.value.actingAs ?? this.membership.value.member,
  )
  readonly meta: ReadonlySignal<TableMeta | undefined> = computed(() => tableMetaOf(this.journal))
  readonly members: ReadonlySignal<ReadonlyMap<string, Member>> = computed(() => membersOf(this.journal))
  /** Whether the member who acts holds the key that seals the ledger now, locked or not. */
  readonly isGm: ReadonlySignal<boolean> = computed(() => {
    const { member, recoveryCodes } = this.membership.value
    const holdsKey = recoveryCodes.length > 0 && this.me.value === member
    return holdsKey && isCurrentGm(this.members.value.get(member), this.meta.value)
  })

  constructor(membership: LocalMembership, chunks: Chunks, checkpoints?: Checkpoints) {
    this.id = membership.table
    this.membership = signal(membership)
    this.persistence = new DocPersistence(
      membership.table,
      this.doc,
      chunks,
      () => this.changeMembership({}),
      // An envelope may be a player's secret even on the GM's phone, which can be locked and lent.
      (root) => root.startsWith('sealed') && !(root.startsWith('sealed/') && this.isGm.peek()),
    )
    this.capacity = new Capacity(
      this.doc,
      [...chunks.values()].filter((chunk) => chunk !== undefined),
    )
    this.texts = new TableTexts(this.doc)
    this.store = new TableStore(this.doc, membership.member, checkpoints)
  }

  /** How many entries this phone has written, to compare with what the others have stored. */
  get written(): ReadonlySignal<number> {
    return this.store.written
  }

  get journal(): Journal {
    return this.store.journal
  }

  /** Undefined unless the member who acts is the GM, and has unlocked it. */
  get ledger(): Journal | undefined {
    return this.isGm.value ? this.store.ledger.value?.journal : undefined
  }

  /** The one way to add to either journal: see `TableStore.act`. */
  act<Why extends string = never>(
    rule: () => Action | Refusal<Why>,
    alongside?: () => void,
  ): Promise<Outcome<Why | 'noRoom'>> {
    const ifThereIsRoom = (): Action | Refusal<Why | 'noRoom'> => {
      const action = rule()
      // A full table can still be joined, recovered and handed over, and its last actions undone.
      if (isRefusal(action) || v.is(TableEvent, (action.open ?? action.sealed)?.event)) return action
      return this.capacity.isFull() ? refuse('noRoom') : action
    }
    return this.store.act(this.me.peek(), ifThereIsRoom, alongside)
  }

  undo(id: string, withIt?: string[]): Promise<Outcome<'alreadyUndone' | 'noRoom'>> {
    return this.act(() => undo(id, this.journal, this.ledger, withIt))
  }

  /** Takes effect once stored, so the screen never shows a lock or a key that a reload would lose. */
  async changeMembership(change: Partial<LocalMembership>): Promise<void> {
    await changeMembership(this.membership.peek(), change)
    this.membership.value = { ...this.membership.peek(), ...change }
  }

  async close(): Promise<void> {
    await this.store.settled()
    await this.persistence.close()
    this.doc.destroy()
  }
}
