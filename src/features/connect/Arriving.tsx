import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { leftOut } from '#core/access/leftOut.ts'
import type { Table } from '#core/table/table.ts'
import { leave } from '#features/backup/Leave.tsx'
import { t } from '#i18n/index.ts'
import { networkOf } from '#net/network.ts'
import { BackBar, Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { Button } from '#ui/controls.tsx'
import { Porch } from '#ui/Porch.tsx'
import { href } from '#ui/route.ts'
import { useWakeLock } from './wakeLock.ts'

const STALLED_MS = 12_000

function whyStalled(table: Table): string {
  const { mesh, meetingPoint } = networkOf(table)
  const peers = [...table.peers.value.values()]
  if (leftOut(table)) return t('leftOut-unknown-means')
  if (mesh.tooLarge.value) return t('notSent-tooLarge')
  if (peers.some(({ isEarlierVersion }) => isEarlierVersion)) return t('notSent-earlierVersion')
  if (peers.some(({ present }) => present)) return t('notSent-answered')
  return t(`arriving-stalled-${meetingPoint.connected.value ? 'nobody' : 'noMeetingPoint'}`)
}

/** Shown when this phone has joined a table whose document has not arrived yet. */
export function Arriving({ table }: { table: Table }): VNode {
  const { mesh } = networkOf(table)
  const share = mesh.progress.value
  const stalled = useSignal(false)
  useWakeLock()
  useEffect(() => {
    stalled.value = false
    const timer = setTimeout(() => {
      stalled.value = true
    }, STALLED_MS)
    return () => clearTimeout(timer)
  }, [share, stalled])

  return (
    <>
      <BackBar to={href('tables')} title={t('pair-join')} />
      <Page>
        <div class="empty">
          <Porch />
          {table.persistence.damaged > 0 && <p class="problem">{t('damaged-whole')}</p>}
          <p role="status">
            {stalled.value || leftOut(table)
              ? whyStalled(table)
              : t(`arriving-${share === undefined ? 'looking' : 'coming'}`)}
          </p>
          {share !== undefined && <progress value={share} aria-label={t('arriving-progress')} />}
          {(stalled.value || table.persistence.damaged > 0) && (
            <>
              <a class="button" href={tableHref(table.id, 'link', 'again')}>
                {t('arriving-swapCodes')}
              </a>
              <a class="button" href={tableHref(table.id, 'link', 'sight')}>
                {t('sight-title')}
              </a>
            </>
          )}
          {stalled.value && table.persistence.damaged === 0 && (
            <Button look="plain" onClick={() => leave(table)}>
              {t('table-remove')}
            </Button>
          )}
        </div>
      </Page>
    </>
  )
}
