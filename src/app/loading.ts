import { tableHref } from '../screens/paths.ts'
import { loadSeats } from '../storage/seats.ts'
import { alreadyOpen, openEarly, openTables, readEnough } from '../table/shelf.ts'
import type { Table } from '../table/table.ts'
import { holdScreensFor } from '../ui/Await.tsx'
import { href, route, startAt } from '../ui/route.ts'
import { loadGame } from './games.ts'

// Noting the visit can wait until the sheet is on screen.
const VISIT_NOTED_AFTER_MS = 300
const LAST_TABLE = 'porchlight:table'

const firstRoute = route.peek()

holdScreensFor(openTables)

/** The table's storage and its game's code load side by side. */
const open = async (...[seat, stored]: Parameters<typeof openEarly>): Promise<Table> =>
  (await Promise.all([openEarly(seat, stored), loadGame(seat.label?.game)]))[0]

async function find(id: string): Promise<Table | undefined> {
  const seat = (await loadSeats()).seats.find(({ table }) => table === id)
  return seat && open(seat, route.peek() === firstRoute ? readEnough(id) : undefined)
}

async function noteVisit(table: Table): Promise<void> {
  await table.changeSeat({ openedAt: Date.now() })
  // The page reads this as it loads, to fetch that game's sheet early.
  localStorage.setItem('porchlight:game', table.charter.peek()?.game ?? '')
  localStorage.setItem(LAST_TABLE, table.id)
}

export async function loadTable(id: string): Promise<Table | undefined> {
  const table = await (alreadyOpen(id) ?? find(id))
  // Nothing but order and speed depends on this, so a full disk must not keep the table shut.
  setTimeout(() => table && alreadyOpen(id) && noteVisit(table).catch(() => undefined), VISIT_NOTED_AFTER_MS)
  return table
}

/** The app opens where it was last played. */
export async function resume(): Promise<void> {
  // Only a guess, so that its play is read beside the seats and not after them.
  const likely = localStorage.getItem(LAST_TABLE)
  const seats = loadSeats()
  const stored = likely ? readEnough(likely) : undefined
  stored?.catch(() => undefined)
  const last = (await seats).seats.find(({ practice }) => !practice)
  // A table that fails to open says so on its own screen, from which the others can be reached.
  if (last) await open(last, last.table === likely ? stored : undefined).catch(() => undefined)
  startAt(last ? tableHref(last.table) : href('tables'))
}
