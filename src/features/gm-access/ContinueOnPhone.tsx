import { Smartphone } from 'lucide-preact'
import type { VNode } from 'preact'
import { leftOut } from '#core/access/leftOut.ts'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { tableHref } from '#play/paths.ts'

/** Leads to the screen that makes another device the GM's. It shows only where that can be done. */
export function ContinueOnPhone({ look = '' }: { look?: string }): VNode | null {
  const { table } = useTableContext()
  if (!table.ledger || table.membership.value.practice || leftOut(table)) return null
  return (
    <a class={`button ${look}`} href={tableHref(table.id, 'continue')}>
      <Smartphone size={20} />
      {t('keys-continue')}
    </a>
  )
}
