import type { VNode } from 'preact'
import { useErrorBoundary } from 'preact/hooks'
import { tableHref } from '../screens/paths.ts'
import { loadSeats } from '../storage/seats.ts'
import { Await, Failure, lazy } from '../ui/Await.tsx'
import { go, href, route } from '../ui/route.ts'
import { games } from './games.ts'
import { OpenTable, Pair } from './OpenTable.tsx'

const Tables = lazy(async () => (await import('../screens/Tables.tsx')).Tables)
const NewTable = lazy(async () => (await import('../screens/NewTable.tsx')).NewTable)
const NewPractice = lazy(async () => (await import('../screens/NewTable.tsx')).NewPractice)

/** The app opens where it was last played. */
async function resume(): Promise<void> {
  const last = (await loadSeats()).seats.find(({ practice }) => !practice)
  go(last ? tableHref(last.table) : href('tables'), 'replace')
}

export function App(): VNode {
  const [error] = useErrorBoundary()
  const [screen, id = '', ...path] = route.value
  if (error) return <Failure error={error} />
  switch (screen) {
    case undefined:
      return <Await load={resume}>{() => null}</Await>
    case 't':
      return <OpenTable id={id} path={path} />
    case 'join':
      return <Pair />
    case 'new':
      return <NewTable listing={games[0]} />
    case 'practice':
      return <NewPractice listing={games[0]} />
    default:
      return <Tables games={games} />
  }
}
