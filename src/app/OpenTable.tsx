import type { ComponentChildren, VNode } from 'preact'
import { BackBar, Page } from '../screens/Page.tsx'
import { tableHref } from '../screens/paths.ts'
import { TableFrame } from '../screens/TableFrame.tsx'
import { text } from '../screens/text/index.ts'
import type { Table } from '../table/table.ts'
import { Await, lazy } from '../ui/Await.tsx'
import { href } from '../ui/route.ts'
import { gameNamed, loadTable } from './loading.ts'

export const Pair = lazy(async () => (await import('../screens/Pair.tsx')).Pair)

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
  if (path[0] === 'link') return <Pair table={table} />
  if (!game) {
    return (
      <DeadEnd>
        <p>{text.app.arriving}</p>
        <a class="button" href={tableHref(table.id, 'link')}>
          {text.places.link}
        </a>
      </DeadEnd>
    )
  }
  return (
    <Await load={() => gameNamed(game)}>
      {(loaded) =>
        loaded ? (
          <TableFrame table={table} game={loaded} path={path} />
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
      {(table) => (table ? <AtTable table={table} path={path} /> : <DeadEnd>{text.app.notHere}</DeadEnd>)}
    </Await>
  )
}
