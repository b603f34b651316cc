import * as v from 'valibot'
import type { Deed } from '../journal/action.ts'
import { counts, type Line } from '../journal/line.ts'

type Option = v.GenericSchema & { entries: { kind: { literal: string } } }

/** The deeds that count and that this release knows. Each is checked against its own kind: the variant would try every one. */
export function deedsIn<Told>(
  lines: readonly Line[],
  { options }: v.GenericSchema<Told> & { options: readonly Option[] },
): [Told, Line][] {
  const byKind = new Map<unknown, Option>(options.map((option) => [option.entries.kind.literal, option]))
  return lines.filter(counts).flatMap((line): [Told, Line][] => {
    const { deed } = line.entry
    const option = byKind.get((deed as Deed | undefined)?.kind)
    return option && v.is(option, deed) ? [[deed as Told, line]] : []
  })
}
