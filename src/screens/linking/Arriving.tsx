import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { networkOf } from '../../table/network.ts'
import type { Table } from '../../table/table.ts'
import { Button } from '../../ui/controls.tsx'
import { href } from '../../ui/route.ts'
import { BackBar, Page } from '../frame/Page.tsx'
import { Porch } from '../frame/Porch.tsx'
import { leave } from '../keeping/Leave.tsx'
import { tableHref } from '../paths.ts'
import { text as keeping } from '../text/keeping.ts'
import { text } from '../text/links.ts'
import { text as tables } from '../text/tables.ts'
import { useWakeLock } from './wakeLock.ts'

const PATIENCE_MS = 12_000

/** This phone has a seat, and the table is still to come. */
export function Arriving({ table }: { table: Table }): VNode {
  const { mesh, atMeetingPoint } = networkOf(table)
  const share = mesh.progress.value
  const stalled = useSignal(false)
  useWakeLock()
  useEffect(() => {
    stalled.value = false
    const timer = setTimeout(() => {
      stalled.value = true
    }, PATIENCE_MS)
    return () => clearTimeout(timer)
  }, [share, stalled])

  return (
    <>
      <BackBar to={href('tables')} title={text.pair.join} />
      <Page>
        <div class="empty">
          <Porch />
          {table.keeper.damaged > 0 && <p class="problem">{keeping.damaged.whole}</p>}
          <p role="status">
            {stalled.value
              ? text.arriving.stalled[atMeetingPoint.value ? 'nobody' : 'noMeetingPoint']
              : text.arriving[share === undefined ? 'looking' : 'coming']}
          </p>
          {share !== undefined && <progress value={share} aria-label={text.arriving.progress} />}
          {(stalled.value || table.keeper.damaged > 0) && (
            <>
              <a class="button" href={tableHref(table.id, 'link')}>
                {text.arriving.swapCodes}
              </a>
              <a class="button" href={tableHref(table.id, 'link', 'sight')}>
                {text.sight.title}
              </a>
            </>
          )}
          {stalled.value && table.keeper.damaged === 0 && (
            <Button look="plain" onClick={() => leave(table)}>
              {tables.table.remove}
            </Button>
          )}
        </div>
      </Page>
    </>
  )
}
