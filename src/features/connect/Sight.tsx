import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { isRefusal } from '#core/journal/action.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import type { Table } from '#core/table/table.ts'
import { TableFile } from '#features/backup/Restore.tsx'
import { t } from '#i18n/index.ts'
import { SightExchange } from '#net/sight/exchange.ts'
import { FountainDecoder, type FountainEncoder } from '#net/sight/fountain.ts'
import { BackBar, Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { Await } from '#ui/Await.tsx'
import { href } from '#ui/route.ts'
import { QrCode } from './QrCode.tsx'
import { Scanner, useCamera } from './Scanner.tsx'

// Each frame must outlast a few of the camera's, which is slow in a dim room.
const FRAME_MS = 125
const WORTH_A_WARNING_SECONDS = 5

function Frames({ encoder }: { encoder: FountainEncoder }): VNode {
  const frame = useSignal<string | undefined>(undefined)
  useLayoutEffect(() => {
    const showNext = (): void => {
      frame.value = encoder.next()
    }
    showNext()
    const timer = encoder.length > 1 ? setInterval(showNext, FRAME_MS) : undefined
    return () => clearInterval(timer)
  }, [encoder, frame])
  return <QrCode code={frame.value} looping />
}

function Exchanging({ exchange }: { exchange: SightExchange }): VNode {
  const camera = useCamera().value
  const { decoder, queue } = useMemo(() => ({ decoder: new FountainDecoder(), queue: new SerialQueue() }), [])
  const share = useSignal(1)
  const problem = useSignal<string | undefined>(undefined)
  const { table } = exchange
  const { step = 'opening', encoder } = exchange.showing.value ?? {}
  const seconds = Math.ceil(((encoder?.length ?? 0) * FRAME_MS) / 1000)

  function see(code: string): void {
    const decoded = decoder.add(code)
    if (isRefusal(decoded)) {
      problem.value = t(`refusal-${decoded.refused}`)
      return
    }
    const { message } = decoded
    share.value = decoded.share
    if (decoded.share < 1) problem.value = undefined
    if (!message) return
    queue.run(async () => {
      const refusal = await exchange.read(message)
      problem.value = refusal && t(`refusal-${refusal.refused}`)
    })
  }

  return (
    <Page look="pair">
      <p role="status" class={problem.value ? 'problem' : undefined} data-stage={step}>
        {problem.value ?? t(`sight-steps-${step}`)}{' '}
        {seconds >= WORTH_A_WARNING_SECONDS &&
          t('sight-takes', { short: seconds < 90, seconds, minutes: Math.round(seconds / 60) })}
      </p>
      {encoder ? <Frames encoder={encoder} /> : <QrCode />}
      {share.value < 1 && (
        <label>
          {t('sight-catching', { percent: Math.floor(100 * share.value) })}
          <progress value={share.value} />
        </label>
      )}
      <Scanner camera={camera} onCode={see} />
      {(camera === 'refused' || camera === 'missing') && <p class="quiet no-camera">{t('sight-noCamera')}</p>}
      {table?.meta.value && step !== 'opening' && (
        <a class={`button ${step === 'inStep' ? 'primary' : ''}`} href={tableHref(table.id)}>
          {t('sight-done')}
        </a>
      )}
      <TableFile table={table} />
    </Page>
  )
}

/** Sync by sight: from screen to camera, with no network. */
export function Sight({ table }: { table?: Table }): VNode {
  return (
    <>
      <BackBar to={table ? tableHref(table.id) : href('join')} title={t('sight-title')} />
      <Await load={() => SightExchange.begin(table)}>
        {(exchange) => <Exchanging exchange={exchange} />}
      </Await>
    </>
  )
}
