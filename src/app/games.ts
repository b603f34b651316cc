import { town } from '../games/town/listing.ts'
import type { GameListing } from '../screens/game.ts'

export const games: [GameListing, ...GameListing[]] = [town]
