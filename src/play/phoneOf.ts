import { formerlyOf } from '#core/rules/party.ts'
import type { Table } from '#core/table/table.ts'
import { isDisplay } from '#core/table/tableMeta.ts'
import { t } from '#i18n/index.ts'
import { memberName, playerName } from './names.ts'

function describe(table: Table, member: string): string {
  if (isDisplay(table.texts, member)) return t('display-device')
  const phone = t('people-phoneOf', { name: memberName({ table }, member) })
  const left = formerlyOf(table.journal, member) && !playerName(table, member)
  return left && !table.members.value.get(member)?.gm ? t('phones-former', { phone }) : phone
}

/** Its place in the order of joining, which is the same on every phone. */
export const phoneNumber = (table: Table, member: string): number =>
  [...table.members.value.keys()].indexOf(member) + 1

/** A member's device, as the others call it. Two that would read alike are given their numbers. */
export function phoneOf({ table }: { table: Table }, member: string): string {
  const phone = describe(table, member)
  const shared = [...table.members.value.keys()].some((id) => id !== member && describe(table, id) === phone)
  return shared ? t('phones-numbered', { phone, number: phoneNumber(table, member) }) : phone
}
