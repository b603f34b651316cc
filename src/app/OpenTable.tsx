import type { ComponentChildren, VNode } from 'preact'
import { alreadyOpen, openTable } from '#core/registry/tableRegistry.ts'
import { type LocalMembership, loadMemberships } from '#core/storage/localMembership.ts'
import type { Table } from '#core/table/table.ts'
import { Arriving } from '#features/connect/Arriving.tsx'
import { Connect } from '#features/connect/Connect.tsx'
import { StayLinked } from '#features/connect/StayLinked.tsx'
import { Pause } from '#features/safety/Pause.tsx'
import { t } from '#i18n/index.ts'
import { BackBar, Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { Await, lazy } from '#ui/Await.tsx'
import { href, startAt } from '#ui/route.ts'
import { loadGame } from './games.ts'
import { TableFrame } from './TableFrame.tsx'

const Continue = lazy(async () => (await import('#features/continue/Continue.tsx')).Continue)

/** The table's storage and its game's code load side by side. */
const open = async (membership: LocalMembership): Promise<Table> =>
  (await Promise.all([openTable(membership), loadGame(membership.label?.game)]))[0]

async function find(id: string): Promise<Table | undefined> {
  const membership = (await loadMemberships()).memberships.find(({ table }) => table === id)
  return membership && open(membership)
}

export async function loadTable(id: string): Promise<Table | undefined> {
  const table = await (alreadyOpen(id) ?? find(id))
  // Only the order of the list of tables depends on this, so a full disk must not keep the table shut.
  table?.changeMembership({ openedAt: Date.now() }).catch(() => undefined)
  return table
}

/** The app opens where it was last played. */
export async function resume(): Promise<void> {
  const last = (await loadMemberships()).memberships.find(({ practice }) => !practice)
  // A table that fails to open says so on its own screen, from which the others can be reached.
  if (last) await open(last).catch(() => undefined)
  startAt(last ? tableHref(last.table) : href('tables'))
}

function DeadEnd({ children }: { children: ComponentChildren }): VNode {
  return (
    <>
      <BackBar to={href('tables')} title={t('app-name')} />
      <Page>
        <div class="empty">{children}</div>
      </Page>
    </>
  )
}

function AtTable({ table, path }: { table: Table; path: string[] }): VNode {
  const game = table.meta.value?.game
  if (path[0] === 'link') return <Connect table={table} path={path.slice(1)} />
  if (!game) return <Arriving table={table} />
  if (path[0] === 'continue') return <Continue table={table} ticket={path[1]} />
  return (
    <Await load={() => loadGame(game)}>
      {(loaded) =>
        loaded ? (
          <>
            <TableFrame table={table} game={loaded} path={path} />
            {!table.membership.peek().practice && <StayLinked table={table} game={loaded} />}
          </>
        ) : (
          <DeadEnd>{t('app-unknownGame')}</DeadEnd>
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
          <DeadEnd>{t('app-notHere')}</DeadEnd>
        )
      }
    </Await>
  )
}
