import { effect, type ReadonlySignal, signal } from '@preact/signals'
import { typingState } from '#core/content/sealedText.ts'
import { followOtherTabs } from '#core/registry/otherTabs.ts'
import { STUCK_MS } from '#core/storage/docPersistence.ts'
import { onePerTable } from '#core/table/onePerTable.ts'
import { go, href, route } from '#ui/route.ts'

/** Whether the browser has promised not to clear this app's storage when space runs short. */
export const persistent = signal(false)

/**
 * Asks for persistent storage, follows other tabs, and warns before a reload would lose play.
 * Returns whether any play is in memory alone.
 */
export const watchStorage = onePerTable((table): ReadonlySignal<boolean> => {
  const { persistence, doc } = table
  const unsaved = signal(false)
  const closing = new AbortController()
  const stop = effect(() => {
    const state = persistence.state.value
    unsaved.value = state === 'failed'
    if (state !== 'saving') return undefined
    const timer = setTimeout(() => {
      unsaved.value = true
    }, STUCK_MS)
    return () => clearTimeout(timer)
  })
  const wouldLose = (): boolean => unsaved.peek() || typingState(table) === 'failed'
  addEventListener('beforeunload', (event) => wouldLose() && event.preventDefault(), closing)
  doc.on('destroy', () => {
    stop()
    closing.abort()
  })
  followOtherTabs(table, () => route.peek().includes(table.id) && go(href('tables'), 'replace'))
  if (!table.membership.peek().practice) {
    navigator.storage?.persist().then((granted) => {
      persistent.value = granted
    })
  }
  return unsaved
})
