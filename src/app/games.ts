import { GAMES, listings, loaders } from '#games/index.ts'
import { loadMessages } from '#i18n/index.ts'
import type { GameListing, LoadGame } from '#play/game.ts'

export const listGames = (): GameListing[] => GAMES.flatMap((id) => listings[`./${id}/listing.ts`]?.() ?? [])

export const loadGame: LoadGame = async (id) => {
  const game = await loaders[`./${id}/index.ts`]?.()
  await loadMessages()
  return game
}
