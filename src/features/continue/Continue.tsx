import type { VNode } from 'preact'
import type { Table } from '#core/table/table.ts'
import { useWakeLock } from '#features/connect/wakeLock.ts'
import { AskForLedger } from './AskForLedger.tsx'
import { OfferLedger } from './OfferLedger.tsx'
import './continue.css'

/** Continue on my phone. The device that has scanned a `ticket` asks, and the one that shows it answers. */
export function Continue({ table, ticket }: { table: Table; ticket?: string }): VNode {
  useWakeLock()
  return ticket ? <AskForLedger key={ticket} table={table} ticket={ticket} /> : <OfferLedger table={table} />
}
