import type { VNode } from 'preact'
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks'
import { GameLoader } from '#features/backup/Restore.tsx'
import { Connect } from '#features/connect/Connect.tsx'
import { language } from '#i18n/language.ts'
import { Await, Failure } from '#ui/Await.tsx'
import { LiveRegion } from '#ui/Notice.tsx'
import { route } from '#ui/route.ts'
import { loadGame } from './games.ts'
import { Lobby } from './Lobby.tsx'
import { OpenTable, resume } from './OpenTable.tsx'

function Screen(): VNode {
  const [error, clearError] = useErrorBoundary()
  useLayoutEffect(() => route.subscribe(clearError), [])
  const [screen, id = '', ...path] = route.value
  if (error) return <Failure error={error} />
  switch (screen) {
    case undefined:
      return <Await load={resume}>{() => null}</Await>
    case 't':
      return <OpenTable id={id} path={path} />
    case 'join':
      return <Connect path={route.value.slice(1)} />
    default:
      return <Lobby screen={screen} id={id} />
  }
}

export const App = (): VNode => (
  <GameLoader.Provider value={loadGame}>
    <Screen key={language.value} />
    <LiveRegion />
  </GameLoader.Provider>
)
