import type { Table } from '#core/table/table.ts'
import type { Held } from '#core/whispers/mailbox.ts'
import { heldThread } from '#core/whispers/whispering.ts'
import { remembered } from '#play/chosen.ts'

// What a player has looked at is known to their phone alone, so reading writes nothing that others could see.

export const seenAt = (table: Table): Set<string> => new Set(remembered(table, 'seen').value.split(' '))

export function markSeen(table: Table, ids: string[]): void {
  remembered(table, 'seen').value = [...new Set([...seenAt(table), ...ids])].join(' ')
}

export function unreadOf(table: Table, who: string): Held[] {
  const seen = seenAt(table)
  return heldThread(table, who).filter(({ id, from }) => from === 'gm' && !seen.has(id))
}
