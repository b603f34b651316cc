import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import { dayOf } from '../../../rules/calendar.ts'
import { saying } from '../../../rules/input.ts'
import { commonLore, type Filed, ofKind } from './lore.ts'
import { buildOf } from './mouse.ts'
import { openly, type Ruling, type Tale } from './ruling.ts'

const Report = v.object({ who: v.string(), day: v.number(), said: v.string() })
export type Report = v.InferOutput<typeof Report> & { id: string }

export const priesthoodOf = (tale: Tale, who: string): Filed<'priesthood'> | undefined =>
  ofKind(commonLore(tale), 'priesthood').find(({ id }) => id === buildOf(tale, who).priesthood)

export const reportsOf = (tale: Tale, who: string): Report[] =>
  [...tale.records('report', Report).values()].filter((report) => report.who === who)

/** A priest on the road sends word home. The chronicle that they write on return is free text on the sheet. */
export function sendReport(
  tale: Tale,
  { id, who, words }: { id: string; who: string; words: string },
): Ruling {
  const said = saying(words)
  if (!priesthoodOf(tale, who)) return refuse('noPriesthood')
  if (!said) return refuse('noName')
  return openly({ kind: 'report', who, said }, { facts: [['report', id, { who, day: dayOf(tale), said }]] })
}
