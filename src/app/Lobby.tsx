import type { VNode } from 'preact'
import { NewTable, ReadyMade, Tonight } from '#features/lobby/NewTable.tsx'
import { Tables } from '#features/lobby/Tables.tsx'
import { listGames, loadGame } from './games.ts'

/** The screens that come before a table. */
export function Lobby({ screen, id }: { screen: string; id: string }): VNode {
  const games = listGames()
  const listing = games.find((game) => game.id === id)
  if (screen === 'new') return <NewTable games={games} loadGame={loadGame} />
  if (screen === 'ready' && listing?.readyMade)
    return <ReadyMade id={id} {...listing.readyMade} loadGame={loadGame} />
  if (screen === 'tonight' && listing?.tonight) return <Tonight id={id} loadGame={loadGame} />
  return <Tables games={games} />
}
