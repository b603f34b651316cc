import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { offeredByHost } from '#core/table/meeting.ts'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { networkOf } from '#net/network.ts'
import { BackBar, Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { notify } from '#ui/Notice.tsx'
import { go, href } from '#ui/route.ts'
import { Advice, CodesAsText, ConnectionCheck, TextButton } from './pairingParts.tsx'
import { QrCode } from './QrCode.tsx'
import { Scanner } from './Scanner.tsx'
import { usePairing } from './usePairing.ts'

function onLinked(table: Table): void {
  go(tableHref(table.id), 'replace')
  notify({ says: t('pair-linked') })
}

/** Joins a table by scanning a member's code, or links a phone that has the `table` to it again. */
export function Pair({ table, scanned }: { table?: Table; scanned?: string }): VNode {
  const screen = usePairing({ table, scanned, onLinked })
  const { stage, code, camera, asText, accept } = screen
  const sightHref = table ? tableHref(table.id, 'link', 'sight') : href('join', 'sight')
  const isSecondScan = ['scanned', 'connecting', 'unreachable'].includes(stage.at)
  const showsCode = stage.at !== 'noNetwork' && (isSecondScan || asText || table)

  // A scan of this phone's rejoin answers, or a phone that wakes, links it with no word to this screen.
  const alone = table && networkOf(table).alone.value
  const wasAlone = useRef(alone)
  useEffect(() => {
    if (table && wasAlone.current && !alone) screen.arrive(table)
    wasAlone.current = alone
  }, [alone])

  function advice(): string {
    if (scanned && (stage.at === 'preparing' || stage.at === 'showing')) return t('pair-stages-signalling')
    if (stage.at !== 'showing') return t(`pair-stages-${stage.at}`)
    return t(`pair-how-${table ? 'returning' : 'newcomer'}`)
  }

  return (
    <>
      <BackBar
        to={table ? tableHref(table.id) : href('tables')}
        title={table ? t('pair-again') : t('pair-join')}
      />
      <Page look="pair">
        <ol class="steps">
          <li aria-current={isSecondScan ? undefined : 'step'}>{t('pair-steps-scan')}</li>
          {isSecondScan && <li aria-current="step">{t('pair-steps-show')}</li>}
        </ol>
        <Advice screen={screen}>{advice()}</Advice>
        <ConnectionCheck screen={screen} sightHref={sightHref} />
        {showsCode && <QrCode code={code} />}
        <Scanner camera={camera} onCode={accept} />
        {scanned && stage.at !== 'preparing' && stage.at !== 'signalling' && (
          <a class="button" href={href('join')}>
            {t('pair-scanHere')}
          </a>
        )}
        <CodesAsText screen={screen} />
        <div class="row other-ways">
          <TextButton screen={screen} />
          <a class="button small plain" href={sightHref}>
            {t('pair-useSight')}
          </a>
          {!table && offeredByHost('kept-tables') && (
            <a class="button small plain" href={href('join', 'back')}>
              {t('bringBack-title')}
            </a>
          )}
        </div>
      </Page>
    </>
  )
}
