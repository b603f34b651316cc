import type { VNode } from 'preact'
import type { Table } from '#core/table/table.ts'
import { Await } from '#ui/Await.tsx'
import { BringBack } from './BringBack.tsx'
import { Invited } from './Invited.tsx'
import { OpenedByLink } from './OpenedByLink.tsx'
import { useWakeLock } from './wakeLock.ts'

const pair = (table?: Table, scanned?: string): VNode => (
  <Await key={`pair ${scanned}`} load={() => import('./Pair.tsx')}>
    {({ Pair }) => <Pair table={table} scanned={scanned} />}
  </Await>
)

/** The ways to join a table, or to link to one that this phone has. */
export function Connect({ table, path }: { table?: Table; path: string[] }): VNode {
  useWakeLock()
  switch (path[0]) {
    case 'sight':
      return (
        <Await key="sight" load={() => import('./Sight.tsx')}>
          {({ Sight }) => <Sight table={table} />}
        </Await>
      )
    case 'with':
      return (
        <OpenedByLink>
          <Invited key={path.join()} />
        </OpenedByLink>
      )
    case 'by':
      return <OpenedByLink>{pair(table, path.slice(1).join('/') || undefined)}</OpenedByLink>
    case 'back':
      return <BringBack />
    default:
      if (!table || path[0] === 'again') return pair(table)
      return (
        <Await key="invite" load={() => import('./Invite.tsx')}>
          {({ Invite }) => <Invite table={table} />}
        </Await>
      )
  }
}
