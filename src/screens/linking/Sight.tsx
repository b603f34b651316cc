import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { isRefusal } from '../../journal/action.ts'
import { Basin, type Fountain } from '../../sync/fountain.ts'
import { Turns } from '../../sync/turns.ts'
import { SightExchange } from '../../table/sight.ts'
import type { Table } from '../../table/table.ts'
import { Await } from '../../ui/Await.tsx'
import { href } from '../../ui/route.ts'
import { BackBar, Page } from '../frame/Page.tsx'
import { TableFile } from '../keeping/TableFile.tsx'
import { tableHref } from '../paths.ts'
import { text } from '../text/links.ts'
import { QrCode } from './QrCode.tsx'
import { Scanner } from './Scanner.tsx'
import { useCamera } from './useCamera.ts'

// Each frame must outlast a few of the camera's, which is slow in a dim room.
const FRAME_MS = 125
const WORTH_A_WARNING_SECONDS = 5

const refusals = (): typeof text.pair.refusals & typeof text.sight.refusals => ({
  ...text.pair.refusals,
  ...text.sight.refusals,
})

function Frames({ fountain }: { fountain: Fountain }): VNode {
  const frame = useSignal<string | undefined>(undefined)
  useLayoutEffect(() => {
    const turn = (): void => {
      frame.value = fountain.next()
    }
    turn()
    const timer = fountain.length > 1 ? setInterval(turn, FRAME_MS) : undefined
    return () => clearInterval(timer)
  }, [fountain, frame])
  return <QrCode code={frame.value} looping />
}

function Exchanging({ exchange }: { exchange: SightExchange }): VNode {
  const camera = useCamera().value
  const { basin, turns } = useMemo(() => ({ basin: new Basin(), turns: new Turns() }), [])
  const share = useSignal(1)
  const problem = useSignal<string | undefined>(undefined)
  const { table } = exchange
  const { step = 'opening', fountain } = exchange.showing.value ?? {}
  const seconds = Math.ceil(((fountain?.length ?? 0) * FRAME_MS) / 1000)

  function see(code: string): void {
    const caught = basin.add(code)
    if (isRefusal(caught)) {
      problem.value = refusals()[caught.refused]
      return
    }
    const { message } = caught
    share.value = caught.share
    if (caught.share < 1) problem.value = undefined
    if (!message) return
    turns.take(async () => {
      const refusal = await exchange.read(message)
      problem.value = refusal && refusals()[refusal.refused]
    })
  }

  return (
    <Page look="pair">
      <p role="status" class={problem.value ? 'problem' : undefined} data-stage={step}>
        {problem.value ?? text.sight.steps[step]}{' '}
        {seconds >= WORTH_A_WARNING_SECONDS && text.sight.takes(seconds)}
      </p>
      {fountain && <Frames fountain={fountain} />}
      {share.value < 1 && (
        <label>
          {text.sight.catching(Math.floor(100 * share.value))}
          <progress value={share.value} />
        </label>
      )}
      <Scanner camera={camera} onCode={see} />
      {(camera === 'refused' || camera === 'missing') && <p class="quiet">{text.sight.noCamera}</p>}
      {table?.charter.value && step !== 'opening' && (
        <a class={`button ${step === 'inStep' ? 'primary' : ''}`} href={tableHref(table.id)}>
          {text.sight.done}
        </a>
      )}
      <TableFile table={table} />
    </Page>
  )
}

/** Passes play from screen to camera, with no network at all. */
export function Sight({ table }: { table?: Table }): VNode {
  return (
    <>
      <BackBar to={table ? tableHref(table.id) : href('join')} title={text.sight.title} />
      <Await load={() => SightExchange.begin(table)}>
        {(exchange) => <Exchanging exchange={exchange} />}
      </Await>
    </>
  )
}
