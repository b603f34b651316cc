import { effect, type ReadonlySignal, signal } from '@preact/signals'
import { setIfUndefined } from 'lib0/map'
import { followOtherTabs } from '../../table/otherTabs.ts'
import type { Table } from '../../table/table.ts'
import { go, href, route } from '../../ui/route.ts'

// A browser can leave a write hanging, with neither success nor error.
const STUCK_MS = 10_000

/** Whether the browser has promised not to clear this app's storage when space runs short. */
export const persistent = signal(false)

const watched = new Map<Table, ReadonlySignal<boolean>>()

/** Starts looking after an open table, once. Gives whether its play is in memory alone. */
export const watch = (table: Table): ReadonlySignal<boolean> =>
  setIfUndefined(watched, table, () => {
    const { keeper, books, doc } = table
    const unsaved = signal(false)
    const closing = new AbortController()
    const stops = [
      effect(() => {
        const state = keeper.state.value
        unsaved.value = state === 'failed'
        if (state !== 'saving') return undefined
        const timer = setTimeout(() => {
          unsaved.value = true
        }, STUCK_MS)
        return () => clearTimeout(timer)
      }),
      // The keeper says nothing of what other phones send, which may be sealed. Open play is no secret.
      effect(() => {
        books.revision.value
        keeper.stored().then((stored) => {
          if (!stored) keeper.state.value = 'failed'
        })
      }),
    ]
    addEventListener('beforeunload', (event) => unsaved.peek() && event.preventDefault(), closing)
    doc.on('destroy', () => {
      for (const stop of stops) stop()
      closing.abort()
      watched.delete(table)
    })
    followOtherTabs(table, () => route.peek().includes(table.id) && go(href('tables'), 'replace'))
    if (!table.seat.peek().practice) {
      navigator.storage?.persist().then((granted) => {
        persistent.value = granted
      })
    }
    return unsaved
  })
