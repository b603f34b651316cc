import * as v from 'valibot'
import type { Journal } from '../../journal/journal.ts'
import { counts, type Line } from '../../journal/line.ts'

const checked = new WeakMap<Line, boolean>()

/** The deeds that count, oldest first. A line belongs to one game, so it is checked once. */
export const deedsIn = <Deed>(journal: Journal, schema: v.GenericSchema<Deed>): Deed[] =>
  journal.lines.filter(counts).flatMap((line) => {
    const { deed } = line.entry
    if (!checked.has(line)) checked.set(line, v.is(schema, deed))
    return checked.get(line) ? [deed as Deed] : []
  })
