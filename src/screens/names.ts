import type { Sitting } from './game.ts'
import { text } from './text/index.ts'

/** Nobody types their own name: a phone is known by who it plays. */
export function memberName({ table, game }: Sitting, member: string): string {
  if (table.members.value.get(member)?.gm) return text.people.gm
  return game.nameOf(table, member) ?? text.people.newcomer
}
