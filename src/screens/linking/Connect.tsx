import type { VNode } from 'preact'
import type { Table } from '../../table/table.ts'
import { lazy } from '../../ui/Await.tsx'
import { BringBack } from './BringBack.tsx'
import { Invited } from './Invited.tsx'
import { useWakeLock } from './wakeLock.ts'
import '../beyond.css'

const Pair = lazy(async () => (await import('./Pair.tsx')).Pair)
const Sight = lazy(async () => (await import('./Sight.tsx')).Sight)

/** The ways to join a table, or to link to one that this phone has. */
export function Connect({ table, path }: { table?: Table; path: string[] }): VNode {
  useWakeLock()
  switch (path[0]) {
    case 'sight':
      return <Sight table={table} />
    case 'with':
      return <Invited key={path.join()} />
    case 'back':
      return <BringBack />
    default:
      return <Pair table={table} />
  }
}
