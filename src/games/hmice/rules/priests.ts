import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { dayOf, refuse, saying } from '#sdk/rules.ts'
import { type CommandResult, openly } from './commandResult.ts'
import { ofKind, openLore, type SavedLore } from './lore.ts'
import { buildOf } from './mouse.ts'

const Report = v.object({ who: v.string(), day: v.number(), said: v.string() })
export type Report = v.InferOutput<typeof Report> & { id: string }

export const priesthoodOf = (journal: Journal, who: string): SavedLore<'priesthood'> | undefined =>
  ofKind(openLore(journal), 'priesthood').find(({ id }) => id === buildOf(journal, who).priesthood)

export const reportsOf = (journal: Journal, who: string): Report[] =>
  [...journal.records('report', Report).values()].filter((report) => report.who === who)

/** A priest on the road sends word home. The chronicle that they write on return is free text on the sheet. */
export function sendReport(
  journal: Journal,
  { id, who, words }: { id: string; who: string; words: string },
): CommandResult {
  const said = saying(words)
  if (!priesthoodOf(journal, who)) return refuse('noPriesthood')
  if (!said) return refuse('noName')
  return openly(
    { kind: 'report', who, said },
    { facts: [['report', id, { who, day: dayOf(journal), said }]] },
  )
}
