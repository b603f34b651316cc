import { formerlyOf } from '../../rules/party.ts'
import { isDisplay } from '../../table/charter.ts'
import type { Sitting } from '../game.ts'
import { memberName, playerName } from '../names.ts'
import { text as display } from '../text/display.ts'
import { text } from '../text/index.ts'
import { text as links } from '../text/links.ts'

/** A member's device, as the others call it. */
export function phoneOf({ table }: Sitting, member: string): string {
  if (isDisplay(table.words, member)) return display.device
  const phone = text.people.phoneOf(memberName({ table }, member))
  const left = formerlyOf(table.journal, member) && !playerName(table, member)
  return left && !table.members.value.get(member)?.gm ? links.phones.former(phone) : phone
}
