import { formerlyOf, playedBy } from '../rules/party.ts'
import { isDisplay, presides } from '../table/charter.ts'
import type { Table } from '../table/table.ts'
import { text as display } from './text/displayName.ts'
import { text } from './text/index.ts'

export const characterName = ({ words }: Table, who: string): string =>
  words.field(who, 'name').trim() || text.people.someone

/** The characters that are played on this phone. */
export const mineAt = (table: Table, ever?: 'ever'): string[] => playedBy(table.journal, table.me.value, ever)

/** Who a member plays, if anyone. */
export function playerName(table: Table, member: string): string | undefined {
  const [who] = playedBy(table.journal, member, 'ever')
  return who && characterName(table, who)
}

/** Nobody types their own name: a phone is known by who it plays. */
export function memberName({ table }: { table: Table }, member: string): string {
  const known = table.members.value.get(member)
  if (presides(known, table.charter.value)) return text.people.gm
  const plays = playerName(table, member)
  if (plays) return plays
  if (isDisplay(table.words, member)) return display.name
  if (known?.gm || known?.term === null) return text.people.earlierGm
  const former = formerlyOf(table.journal, member)
  return former ? characterName(table, former) : text.people.newcomer
}
