import type { VNode } from 'preact'
import { Await } from '../../ui/Await.tsx'
import { useSitting } from '../game.ts'
import { tableHref } from '../paths.ts'
import { text } from '../text/display.ts'
import { Board } from './Board.tsx'

/** The table screen, or on a device that is not one, the offer to be it. */
export function Display(): VNode | undefined {
  const { table, game } = useSitting()
  const { display, practice } = table.seat.value
  if (practice || !game.views) return undefined
  return display ? (
    <Await load={() => Promise.all([game.views?.(), game.ready()])}>
      {([views]) => views && <Board stagehand={views.stagehand} />}
    </Await>
  ) : (
    <aside class="display-offer" aria-label={text.device}>
      <a class="link" href={tableHref(table.id, 'table', 'display')}>
        {text.use}
      </a>
    </aside>
  )
}
