import type { Game, GameListing } from '#play/game.ts'

/** The folders of the games that the app offers. The first is the main game. */
export const GAMES = ['town', 'hmice']

export const listings = import.meta.glob<() => GameListing>('./*/listing.ts', {
  eager: true,
  import: 'listing',
})
export const loaders = import.meta.glob<Game>('./*/index.ts', { import: 'game' })
