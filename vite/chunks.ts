import type { Rolldown } from 'vite'

// Each file fetched adds to the wait for a screen, and small files compress badly. So there is one
// for each moment of play, and one more for each game's share of it.

/** A module belongs to the first moment that needs it. */
const MOMENTS: [name: string, openedBy: RegExp][] = [
  ['start', /src\/(app\/main|games\/\w+\/game)\./],
  ['play', /src\/games\/\w+\/screens\/(play\/index|\w+)\.tsx?$/],
  [
    'play',
    /src\/screens\/(play\/\w+|history\/History|frame\/SeatSwitcher|keys\/gmKeys|portraits\/Picture)\./,
  ],
  ['table', /src\/(games\/\w+\/screens\/gm\/index|app\/[\w/]+|table\/\w+)\./],
  ['table', /src\/screens\/(frame\/around|keeping\/Safekeeping|linking\/(Connect|Arriving))\./],
  ['scanning', /src\/screens\/linking\/(Pair|Sight)\./],
  ['meeting', /src\/sync\/meetingPoint\./],
  ['fr', /translations\/fr\./],
  ['es', /translations\/es\./],
  ['more', /src\/(games|screens)\//],
]

const gameOf = (id: string): string | undefined => /src\/games\/(\w+)\//.exec(id)?.[1]

/** The modules that are loaded by name, and that bring this one with them. */
function entriesOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const needing = new Set([id])
  for (const each of needing)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) needing.add(importer)
  return [...needing].filter(
    (each) => graph.getModuleInfo(each)?.dynamicImporters.length || /src\/app\/main\./.test(each),
  )
}

export function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const entries = entriesOf(id, graph)
  const [moment] = MOMENTS.find(([, openedBy]) => entries.some((entry) => openedBy.test(entry))) ?? []
  // The page itself holds the style of every sheet.
  if (moment === 'start' && id.endsWith('.css')) return moment
  const [game, ...others] = new Set(entries.map(gameOf))
  return moment && (game && others.length === 0 ? `${game}-${moment}` : moment)
}
