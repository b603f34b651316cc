import { presides } from '../table/charter.ts'
import type { Sitting } from './game.ts'
import { text } from './text/index.ts'

/** Nobody types their own name: a phone is known by who it plays. */
export function memberName({ table, game }: Sitting, member: string): string {
  const known = table.members.value.get(member)
  if (presides(known, table.charter.value)) return text.people.gm
  return (
    game.nameOf(table, member) ?? text.people[known?.gm || known?.term === null ? 'earlierGm' : 'newcomer']
  )
}
