import type { ComponentChildren, VNode } from 'preact'
import { BackBar, Page } from '../screens/frame/Page.tsx'
import { TableFrame } from '../screens/frame/TableFrame.tsx'
import { text } from '../screens/text/index.ts'
import type { Table } from '../table/table.ts'
import { Await, afterFirstScreen, lazy } from '../ui/Await.tsx'
import { href } from '../ui/route.ts'
import { loadGame } from './games.ts'
import { loadTable } from './loading.ts'

export const Connect = lazy(async () => (await import('../screens/linking/Connect.tsx')).Connect)
const Arriving = lazy(async () => (await import('../screens/linking/Arriving.tsx')).Arriving)
async function around(): Promise<typeof import('../screens/frame/around.ts')> {
  await afterFirstScreen
  return import('../screens/frame/around.ts')
}
const StayLinked = lazy(async () => (await around()).StayLinked)
const Pause = lazy(async () => (await around()).Pause)

function DeadEnd({ children }: { children: ComponentChildren }): VNode {
  return (
    <>
      <BackBar to={href('tables')} title={text.app.name} />
      <Page>
        <div class="empty">{children}</div>
      </Page>
    </>
  )
}

function AtTable({ table, path }: { table: Table; path: string[] }): VNode {
  const game = table.charter.value?.game
  if (path[0] === 'link') return <Connect table={table} path={path.slice(1)} />
  if (!game) return <Arriving table={table} />
  return (
    <Await load={() => loadGame(game)}>
      {(loaded) =>
        loaded ? (
          <>
            <TableFrame table={table} game={loaded} path={path} />
            {!table.seat.peek().practice && <StayLinked table={table} game={loaded} />}
          </>
        ) : (
          <DeadEnd>{text.app.unknownGame}</DeadEnd>
        )
      }
    </Await>
  )
}

export function OpenTable({ id, path }: { id: string; path: string[] }): VNode {
  return (
    <Await key={id} load={() => loadTable(id)}>
      {(table) =>
        table ? (
          <>
            <Pause table={table} />
            <AtTable table={table} path={path} />
          </>
        ) : (
          <DeadEnd>{text.app.notHere}</DeadEnd>
        )
      }
    </Await>
  )
}
