import * as v from 'valibot'
import type { Deed } from '../../journal/action.ts'
import type { Journal } from '../../journal/journal.ts'
import { counts } from '../../journal/line.ts'

type Option = v.GenericSchema & { entries: { kind: { literal: string } } }

/** The deeds that count, oldest first. Each is checked against its own kind: the variant would try every one. */
export function deedsIn<Told>(
  journal: Journal,
  { options }: v.GenericSchema<Told> & { options: readonly Option[] },
): Told[] {
  const byKind = new Map<unknown, Option>(options.map((option) => [option.entries.kind.literal, option]))
  return journal.lines.filter(counts).flatMap(({ entry: { deed } }) => {
    const option = byKind.get((deed as Deed | undefined)?.kind)
    return option && v.is(option, deed) ? [deed as Told] : []
  })
}
