import { game as town } from '../games/town/game.ts'
import type { Game, LoadGame } from '../screens/game.ts'

const LOADERS = new Map<string | undefined, () => Promise<Game>>([
  // The main game comes with the app: fetching it apart took longer than reading it does.
  ['town', async () => town],
  ['hmice', async () => (await import('../games/hmice/game.ts')).game],
])

/** Folders under `games/`. The first is the main game. */
export const GAMES = [...LOADERS.keys()] as string[]

export const loadGame: LoadGame = async (id) => LOADERS.get(id)?.()
