import { inOrder } from '#core/journal/entry.ts'
import { Journal } from '#core/journal/journal.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'
import { formerlyOf, playedBy } from '#core/rules/party.ts'
import type { Table } from '#core/table/table.ts'
import { isCurrentGm, isDisplay, membersOf, tableMetaOf } from '#core/table/tableMeta.ts'
import { t } from '#i18n/index.ts'

export const characterName = ({ texts }: Table, who: string): string =>
  texts.field(who, 'name').trim() || t('people-someone')

/** The characters that are played on this phone. */
export const mineAt = (table: Table, ever?: 'ever'): string[] => playedBy(table.journal, table.me.value, ever)

/** Who a member plays, if anyone. */
export function playerName(table: Table, member: string, journal = table.journal): string | undefined {
  const [who] = playedBy(journal, member, 'ever')
  return who && characterName(table, who)
}

/** Nobody types their own name: a phone is known by who it plays. */
export function memberName({ table }: { table: Table }, member: string, journal = table.journal): string {
  const known = membersOf(journal).get(member)
  if (isCurrentGm(known, tableMetaOf(journal))) return t('people-gm')
  const plays = playerName(table, member, journal)
  if (plays) return plays
  if (isDisplay(table.texts, member)) return t('display-name')
  if (known?.gm || known?.term === null) return t('people-earlierGm')
  const former = formerlyOf(journal, member)
  return former ? characterName(table, former) : t('people-newcomer')
}

// The history calls a phone what it was called at the time.

const ROLE_FIELDS = new Map([
  ['table', ['ledger', 'term']],
  ['member', ['publicKey', 'gm']],
  ['handover', ['heir']],
  ['formerPhone', ['who']],
  ['character', ['player', 'standIn', 'gone']],
])

const changesRoles = (entry: LogEntry): boolean =>
  counts(entry) &&
  Boolean(entry.facts?.some(([type, , fields]) => ROLE_FIELDS.get(type)?.some((name) => name in fields)))

interface RoleHistory {
  size: number
  changes: LogEntry[]
  /** The roles after each number of changes. */
  journals: Map<number, Journal>
}

const roleHistories = new WeakMap<Journal, RoleHistory>()

function roleHistoryOf(journal: Journal): RoleHistory {
  const known = roleHistories.get(journal)
  if (known?.size === journal.size) return known
  const past = { size: journal.size, changes: journal.entries.filter(changesRoles), journals: new Map() }
  roleHistories.set(journal, past)
  return past
}

/** A journal that says who was the GM, and who played whom, just before an entry. */
export function rolesBefore(journal: Journal, entry: LogEntry): Journal {
  // Most entries on screen come after the last change of roles, so the whole history need not be read.
  if (roleHistories.get(journal)?.size !== journal.size && !journal.entriesFrom(entry.at).some(changesRoles))
    return journal
  const { changes, journals } = roleHistoryOf(journal)
  // The first entry makes its own author the GM.
  const made = Math.max(1, changes.filter((change) => inOrder(change, entry) < 0).length)
  let then = journals.get(made)
  if (!then) {
    then = new Journal()
    then.add(changes.slice(0, made).map(({ text }) => text))
    journals.set(made, then)
  }
  return then
}

/** What a member was called when an entry was written. One who played nobody yet is known by the first character that it went on to play. */
export function memberNameAt(table: Table, member: string, entry: LogEntry): string {
  const { journal } = table
  if (table.ledger?.entry(entry.id) === entry) return t('people-gm')
  const then = rolesBefore(journal, entry)
  const name = memberName({ table }, member, then)
  if (name !== t('people-newcomer') || then === journal) return name
  const [, first] =
    roleHistoryOf(journal)
      .changes.flatMap((entry) => entry.facts ?? [])
      .find(([type, , { player }]) => type === 'character' && player === member) ?? []
  return first ? characterName(table, first) : name
}
