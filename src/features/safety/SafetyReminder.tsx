import { useSignal } from '@preact/signals'
import { uint32 } from 'lib0/random'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { boundariesAt } from '#core/content/boundaries.ts'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { tableHref } from '#play/paths.ts'
import { Button } from '#ui/controls.tsx'
import { Due } from '#ui/Due.tsx'
import { go } from '#ui/route.ts'

// Told at once, the GM would know who had just put their phone down.
const SOONEST_MS = 15_000
const SPREAD_MS = 30_000

/** Tells the GM that the lines and veils have changed, even if the GM changed them. */
export function SafetyReminder({ table }: { table: Table }): VNode | null {
  const list = boundariesAt(table)
    .value.map(({ kind, about }) => `${kind} ${about}`)
    .join('\n')
  const unread = list !== (table.membership.value.boundariesRead ?? '')
  const due = useSignal(false)
  useLayoutEffect(() => {
    due.value = false
    const timer = setTimeout(() => (due.value = unread), SOONEST_MS + (uint32() % SPREAD_MS))
    return () => clearTimeout(timer)
  }, [unread])

  function read(): Promise<void> {
    go(tableHref(table.id, 'table', 'safety'))
    return table.changeMembership({ boundariesRead: list })
  }
  return due.value ? (
    <div class="keeping">
      <Due title={t('safety-changed')}>
        <Button look="small" onClick={read}>
          {t('safety-read')}
        </Button>
      </Due>
    </div>
  ) : null
}
