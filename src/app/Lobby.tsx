import type { VNode } from 'preact'
import type { GameListing } from '../screens/game.ts'
import { NewTable, ReadyMade } from '../screens/lobby/NewTable.tsx'
import { Tables } from '../screens/lobby/Tables.tsx'
import { GAMES, loadGame } from './games.ts'

const found = import.meta.glob<Omit<GameListing, 'id'>>('../games/*/text/listing.ts', {
  eager: true,
  import: 'text',
})

/** The screens that come before a table. */
export function Lobby({ screen, id }: { screen: string; id: string }): VNode {
  const games = GAMES.map((id) => ({ id, ...found[`../games/${id}/text/listing.ts`] }) as GameListing)
  const listing = games.find((game) => game.id === id)
  if (screen === 'new') return <NewTable games={games} loadGame={loadGame} />
  if (screen === 'ready' && listing) return <ReadyMade listing={listing} loadGame={loadGame} />
  return <Tables games={games} loadGame={loadGame} />
}
