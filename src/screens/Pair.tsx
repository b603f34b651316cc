import { useSignal } from '@preact/signals'
import { Check, Copy } from 'lucide-preact'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import encodeQR from 'qr'
import type { Table } from '../table/table.ts'
import { Button, Field } from '../ui/controls.tsx'
import { notify } from '../ui/Notice.tsx'
import { go, href } from '../ui/route.ts'
import { BackBar, Page } from './Page.tsx'
import { tableHref } from './paths.ts'
import { Scanner } from './Scanner.tsx'
import { text as links } from './text/links.ts'
import { text as tables } from './text/tables.ts'
import { usePairing } from './usePairing.ts'

function QrCode({ code }: { code: string }): VNode {
  const image = useMemo(() => encodeQR(code, 'data-url', { border: 3 }), [code])
  return <img class="qr" src={image} alt={links.pair.yourCode} />
}

function AsText({ card, onCode }: { card?: string; onCode: (code: string) => void }): VNode {
  const pasted = useSignal('')
  const copied = useSignal<string | undefined>(undefined)
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(card ?? '')
    copied.value = card
  }
  function take(code: string): void {
    pasted.value = code
    if (code.trim()) onCode(code)
  }
  return (
    <>
      <div class="row card-text">
        <Field
          label={links.pair.yourCodeAsText}
          value={card ?? ''}
          maxLength={4000}
          readOnly
          onInput={() => undefined}
        />
        <Button look="small" icon={card && copied.value === card ? Check : Copy} onClick={copy}>
          {links.pair.copy}
        </Button>
      </div>
      <Field label={links.pair.paste} value={pasted.value} maxLength={4000} onInput={take} />
    </>
  )
}

/** The same screen joins a table, lets someone in, and links two members again. */
export function Pair({ table }: { table?: Table }): VNode {
  const { pairing, camera, problem, accept } = usePairing(table, (linked) => {
    go(tableHref(linked.id), 'replace')
    notify({
      says: links.pair.linked,
      offer: table && { label: links.pair.another, take: () => go(tableHref(linked.id, 'link')) },
    })
  })
  const wantsText = useSignal(false)
  const stage = pairing.stage.value
  const card = 'card' in stage ? stage.card : undefined
  const eye = camera.value
  const blind = eye === 'refused' || eye === 'missing'
  const stuck = stage.at === 'unreachable' || stage.at === 'noNetwork'

  function switchToText(): void {
    wantsText.value = true
    pairing.start()
  }

  return (
    <>
      <BackBar
        to={table ? tableHref(table.id) : href('tables')}
        title={table ? links.pair.title : tables.tables.join}
      />
      <Page look="pair">
        <p role="status" class={problem.value || stuck ? 'problem' : undefined} data-stage={stage.at}>
          {problem.value ??
            (stage.at === 'showing'
              ? links.pair.how[table ? 'member' : 'newcomer']
              : links.pair.stages[stage.at])}
        </p>
        {stuck && <Button onClick={() => pairing.renew()}>{links.pair.startAgain}</Button>}
        {card ? <QrCode code={card} /> : <div class="qr" />}
        {eye instanceof MediaStream && <Scanner stream={eye} onCode={accept} />}
        {blind && <p class="quiet">{links.pair.camera[eye]}</p>}
        {blind || wantsText.value ? (
          <AsText card={card} onCode={accept} />
        ) : (
          <Button look="plain" onClick={switchToText}>
            {links.pair.useText}
          </Button>
        )}
      </Page>
    </>
  )
}
