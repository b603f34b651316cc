import { Sunrise } from 'lucide-preact'
import type { VNode } from 'preact'
import { useActions } from '#sdk'
import { dayOf } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { notify } from '#ui/Notice.tsx'
import { t } from '../messages.ts'
import { morning } from '../rules/calendar.ts'

const RECENT_ENTRIES = 3

/** When the GM says "next morning", everyone reaches for this. Only the first tap should count. */
export function MorningButton(): VNode {
  const { table, journal, play } = useActions()
  const begin = (): unknown => play(() => morning(journal))
  function tap(): void {
    const day = dayOf(journal)
    const justBegun = table.store.recent
      .peek()
      .slice(-RECENT_ENTRIES)
      .some((entry) => entry.key === `morning:${day}` && entry.by !== table.me.peek())
    if (justBegun)
      notify({ says: t('sheet-justBegun', { day }), offer: { label: t('sheet-startAnother'), take: begin } })
    else begin()
  }
  return (
    <Button icon={Sunrise} shortcut="m" onClick={tap}>
      {t('sheet-morning')}
    </Button>
  )
}
