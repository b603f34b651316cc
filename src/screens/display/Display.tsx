import { Tv } from 'lucide-preact'
import type { VNode } from 'preact'
import { lazy } from '../../ui/Await.tsx'
import { dialog } from '../../ui/Dialog.tsx'
import { useSitting } from '../game.ts'
import { tableHref } from '../paths.ts'
import { text } from '../text/display.ts'
import { WithViews } from '../WithViews.tsx'
import { watch } from '../watching.ts'

const Board = lazy(async () => (await import('./Board.tsx')).Board)

/** The table screen, or on a device that is not one, the offer to be it. */
export function Display(): VNode | undefined {
  const { table, game } = useSitting()
  const { display, practice } = table.seat.value
  if (display) {
    watch(table)
    return (
      <>
        <WithViews View={Board} path={[]} />
        {dialog.value}
      </>
    )
  }
  if (practice || !game.views) return undefined
  return (
    <aside aria-label={text.device} style={{ textAlign: 'center' }}>
      <a class="button small plain" href={tableHref(table.id, 'table', 'display')}>
        <Tv size={20} />
        {text.use}
      </a>
    </aside>
  )
}
