import type { Table } from '../../../table/table.ts'
import { HELD_XP, XP } from '../rules/accounts.ts'
import { characters, isKnown, things } from '../rules/town.ts'
import type { Names } from '../text/en.ts'
import { text } from '../text/index.ts'

export function namesAt(table: Table): Names {
  return {
    character: (id) => table.words.field(id, 'name').trim() || text.someone,
    thing(id = '') {
      const met = things(table.journal).get(id)
      const prepared = !isKnown(table.journal, met) && table.ledger && things(table.ledger).get(id)
      return (prepared || met)?.name ?? text.something
    },
  }
}

export const playedBy = (table: Table, member: string): string[] =>
  [...characters(table.journal).values()].filter(({ player }) => player === member).map(({ id }) => id)

export function accountName(table: Table, account: string): string {
  const names = namesAt(table)
  const [kind, id = ''] = account.split(':')
  if (account === XP) return text.accounts.xp
  if (account === HELD_XP) return text.accounts.heldXp
  if (kind === 'now/hp') return text.accounts.track(names.character(id), 'hp')
  if (kind === 'now/sp') return text.accounts.track(names.character(id), 'sp')
  if (kind === 'ties') return text.accounts.ties(names.thing(id))
  if (kind === 'creep')
    return text.accounts.creep(characters(table.journal).has(id) ? names.character(id) : names.thing(id))
  return kind === 'pool' ? text.accounts.pool : text.something
}
