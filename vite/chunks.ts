import type { Rolldown } from 'vite'

// Each file fetched adds to the wait for a screen, and small files compress badly. So there is one
// for each moment of play, and one more for each game's share of it.

/** A module belongs to the first moment that needs it. */
const MOMENTS: Record<string, RegExp> = {
  start: /\/src\/(app\/main|games\/\w+\/game)\./,
  play: /\/src\/(games\/\w+\/screens\/(play\/index|\w+)|screens\/(History|AskDice|SeatSwitcher|play\/(proxy|RuleBook)))\.tsx?$/,
  links: /\/src\/(app\/serviceWorker|screens\/(StayLinked|Safekeeping)|table\/(ledger|hostCopy))\./,
  gm: /\/src\/(games\/\w+\/screens\/gm\/index|screens\/gmKeys)\./,
  tables: /\/src\/(app\/Lobby|screens\/(Connect|Arriving|Invited|BringBack|Backup))\./,
  scanning: /\/src\/screens\/(Pair|Sight)\./,
  meeting: /\/src\/sync\/meetingPoint\./,
  more: /\/src\/(?!ui\/translations)(?!.*[./](fr|es)\.ts$)/,
}

/** This module, and all that load it without waiting to be asked. */
function needing(id: string, graph: Rolldown.ChunkingContext): string[] {
  const found = new Set([id])
  for (const each of found)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer)
  return [...found]
}

const gameOf = (id: string): string | undefined => /\/src\/games\/(\w+)\//.exec(id)?.[1]

export function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const needers = needing(id, graph)
  const moment = Object.keys(MOMENTS).find((name) => needers.some((each) => MOMENTS[name]?.test(each)))
  if (!moment) return undefined
  // What a translation or the list of games needs must not bring a whole game along.
  const games = new Set(
    needers
      .filter((each) => graph.getModuleInfo(each)?.dynamicImporters.length || /app\/main/.test(each))
      .map(gameOf),
  )
  const [game] = games.size === 1 ? games : []
  return game ? `${game}-${moment}` : moment
}
