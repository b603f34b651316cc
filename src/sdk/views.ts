// What a game's recaps, prints and other views may use. It loads with them.

import type { Labels } from '#play/views.ts'

export { Box, Entry, Figures, joined, lines, Track } from '#features/print/sheetParts.tsx'
export {
  type Beat,
  type Emphasis,
  quotesIn,
  ranked,
  runOn,
  type Wording,
  type Written,
  write,
} from '#features/recap/prose.ts'
export type { RecapView } from '#play/game.ts'
export type {
  Countdown,
  DisplayView,
  EdgeStyle,
  Edition,
  Graph,
  GraphEdge,
  GraphNode,
  GraphView,
  PrintView,
  Prop,
  Reference,
  Register,
  Shape,
  StatsView,
  Story,
} from '#play/views.ts'

/** A label, or anything else, for each of these keys. */
export const labelsFor = <Key extends string, Label>(
  keys: readonly Key[],
  label: (key: Key) => Label,
): Record<NoInfer<Key>, Label> =>
  Object.fromEntries(keys.map((key) => [key, label(key)])) as Record<Key, Label>

/** The same labels, for figures whose ids start this way. */
export const under = (prefix: string, labels: Labels): Labels =>
  Object.fromEntries(Object.entries(labels).map(([id, label]) => [prefix + id, label]))
