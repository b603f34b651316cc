import type { VNode } from 'preact'
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks'
import { Await, Failure, lazy } from '../ui/Await.tsx'
import { route } from '../ui/route.ts'
import { games } from './games.ts'
import { resume } from './loading.ts'
import { Connect, OpenTable } from './OpenTable.tsx'

const Tables = lazy(async () => (await import('../screens/Tables.tsx')).Tables)
const NewTable = lazy(async () => (await import('../screens/NewTable.tsx')).NewTable)
const NewPractice = lazy(async () => (await import('../screens/NewTable.tsx')).NewPractice)

export function App(): VNode {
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
    case 'new':
      return <NewTable listing={games[0]} />
    case 'practice':
      return <NewPractice listing={games[0]} />
    default:
      return <Tables games={games} />
  }
}
