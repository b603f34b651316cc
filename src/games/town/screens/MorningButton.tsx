import { Sunrise } from 'lucide-preact'
import type { VNode } from 'preact'
import { dayOf } from '../../../rules/calendar.ts'
import { Button } from '../../../ui/controls.tsx'
import { notify } from '../../../ui/Notice.tsx'
import { morning } from '../rules/calendar.ts'
import { text } from '../text/index.ts'
import { useHand } from './useTown.ts'

const JUST_NOW_LINES = 3

/** When the GM says "next morning", everyone reaches for this. Only the first tap should count. */
export function MorningButton(): VNode {
  const { table, town, play } = useHand()
  const begin = (): unknown => play(() => morning(town))
  function tap(): void {
    const day = dayOf(town)
    const justBegun = table.books.recent
      .peek()
      .slice(-JUST_NOW_LINES)
      .some(({ entry }) => entry.key === `morning:${day}` && entry.by !== table.me.peek())
    if (justBegun)
      notify({ says: text.sheet.justBegun(day), offer: { label: text.sheet.startAnother, take: begin } })
    else begin()
  }
  return (
    <Button icon={Sunrise} shortcut="m" onClick={tap}>
      {text.sheet.morning}
    </Button>
  )
}
