import type { Game, LoadGame } from '../screens/game.ts'

const LOADERS = new Map<string | undefined, () => Promise<Game>>([
  ['town', async () => (await import('../games/town/game.ts')).game],
  ['hmice', async () => (await import('../games/hmice/game.ts')).game],
])

/** Folders under `games/`. The first is the main game. */
export const GAMES = [...LOADERS.keys()] as string[]

export const loadGame: LoadGame = async (id) => LOADERS.get(id)?.()
