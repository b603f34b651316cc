import type { GameListing } from '../../screens/game.ts'
import { listing } from './text/listing.en.ts'

export const town: GameListing = {
  id: 'town',
  ...listing,
  load: async () => (await import('./game.ts')).game,
}
