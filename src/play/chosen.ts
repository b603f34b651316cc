import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import { Drafts } from '#core/storage/drafts.ts'
import type { Table } from '#core/table/table.ts'
import { type FormDraft, openDraft } from './drafts.ts'
import { mineAt } from './names.ts'

const opened = new WeakMap<Table, Map<string, FormDraft<string>>>()

/** Something that this phone remembers of a table, with the ledger open or locked, until the table is removed. */
export function remembered(table: Table, what: string): FormDraft<string> {
  const byName = opened.get(table) ?? new Map<string, FormDraft<string>>()
  opened.set(table, byName)
  const name = `${what}/${table.me.value}`
  return setIfUndefined(byName, name, () => openDraft(new Drafts(table.id, ''), name, '', v.string()))
}

/** Of the characters on this phone, the one who acts on every tab. */
export function chosenAt(table: Table): string | undefined {
  const [mine, chosen] = [mineAt(table), remembered(table, 'chosen').value]
  return mine.includes(chosen) ? chosen : mine[0]
}

export function choose(table: Table, who: string): void {
  remembered(table, 'chosen').value = who
}
