import type { Game, GameListing } from '#play/game.ts'

/** `npm run example` uses this file in place of src/games/index.ts. */
export const GAMES = ['fireflies']

export const listings = import.meta.glob<() => GameListing>('./*/listing.ts', {
  eager: true,
  import: 'listing',
})
export const loaders = import.meta.glob<Game>('./*/index.ts', { import: 'game' })
