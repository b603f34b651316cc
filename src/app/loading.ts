import { tableHref } from '../screens/paths.ts'
import { loadSeats, type Seat } from '../storage/seats.ts'
import { alreadyOpen, openTable } from '../table/shelf.ts'
import type { Table } from '../table/table.ts'
import { go, href } from '../ui/route.ts'
import { loadGame } from './games.ts'

// Noting the visit can wait until the sheet is on screen.
const VISIT_NOTED_AFTER_MS = 300

/** The table's storage and its game's code load side by side. */
const open = async (seat: Seat): Promise<Table> =>
  (await Promise.all([openTable(seat), loadGame(seat.label?.game)]))[0]

async function find(id: string): Promise<Table | undefined> {
  const seat = (await loadSeats()).seats.find(({ table }) => table === id)
  return seat && open(seat)
}

async function noteVisit(table: Table): Promise<void> {
  await table.changeSeat({ openedAt: Date.now() })
  // The page reads this as it loads, to fetch that game's sheet early.
  localStorage.setItem('porchlight:game', table.charter.peek()?.game ?? '')
}

export async function loadTable(id: string): Promise<Table | undefined> {
  const table = await (alreadyOpen(id) ?? find(id))
  // Nothing but order and speed depends on this, so a full disk must not keep the table shut.
  setTimeout(() => table && alreadyOpen(id) && noteVisit(table).catch(() => undefined), VISIT_NOTED_AFTER_MS)
  return table
}

/** The app opens where it was last played. */
export async function resume(): Promise<void> {
  const last = (await loadSeats()).seats.find(({ practice }) => !practice)
  // A table that fails to open says so on its own screen, from which the others can be reached.
  if (last) await open(last).catch(() => undefined)
  go(last ? tableHref(last.table) : href('tables'), 'replace')
}
