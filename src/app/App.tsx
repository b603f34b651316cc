import type { VNode } from 'preact'
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks'
import { Await, Failure, lazy } from '../ui/Await.tsx'
import { language } from '../ui/language.ts'
import { Voice } from '../ui/Notice.tsx'
import { route } from '../ui/route.ts'
import { resume } from './loading.ts'
import { Connect, OpenTable } from './OpenTable.tsx'

const Lobby = lazy(async () => (await import('./Lobby.tsx')).Lobby)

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
  <>
    <Screen key={language.value} />
    <Voice />
  </>
)
