import * as v from 'valibot'
import type { Line } from '../../journal/line.ts'

// A line belongs to one game, and a page is composed again whenever play goes on.
const known = new WeakMap<Line, boolean>()

/** Each line's deed, where this release knows it. */
export const deedsIn = <Deed>(lines: Line[], schema: v.GenericSchema<Deed>): [Deed, Line][] =>
  lines
    .filter((line) => known.get(line) ?? known.set(line, v.is(schema, line.entry.deed)).get(line))
    .map((line) => [line.entry.deed as Deed, line])
