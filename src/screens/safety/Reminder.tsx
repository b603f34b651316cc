import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { boundariesAt } from '../../table/boundaries.ts'
import type { Table } from '../../table/table.ts'
import { Button } from '../../ui/controls.tsx'
import { Due } from '../../ui/Due.tsx'
import { go } from '../../ui/route.ts'
import { tableHref } from '../paths.ts'
import { text } from '../text/safety.ts'

// Told at once, the GM would know who had just put their phone down.
const SOONEST_MS = 15_000
const SPREAD_MS = 30_000

/** Tells the GM that the lines and veils have changed, even if the GM changed them. */
export function Reminder({ table }: { table: Table }): VNode | null {
  const list = boundariesAt(table)
    .value.map(({ kind, about }) => `${kind} ${about}`)
    .join('\n')
  const unread = list !== (table.seat.value.boundariesRead ?? '')
  const due = useSignal(false)
  useLayoutEffect(() => {
    due.value = false
    const timer = setTimeout(() => (due.value = unread), SOONEST_MS + Math.random() * SPREAD_MS)
    return () => clearTimeout(timer)
  }, [unread])

  function read(): Promise<void> {
    go(tableHref(table.id, 'table', 'safety'))
    return table.changeSeat({ boundariesRead: list })
  }
  return due.value ? (
    <div class="keeping">
      <Due title={text.changed}>
        <Button look="small" onClick={read}>
          {text.read}
        </Button>
      </Due>
    </div>
  ) : null
}
