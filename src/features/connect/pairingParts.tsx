import { useSignal } from '@preact/signals'
import { Check, Copy, Share2 } from 'lucide-preact'
import type { VNode } from 'preact'
import { t } from '#i18n/index.ts'
import { hasWebRtc } from '#net/pairing/connection.ts'
import { diagnose, isLocalNetworkRefused } from '#net/pairing/diagnosis.ts'
import { Await } from '#ui/Await.tsx'
import { Button } from '#ui/controls.tsx'
import { Due } from '#ui/Due.tsx'
import { failsAs } from '#ui/failure/explain.ts'
import { share } from '#ui/files/files.tsx'
import { Field } from '#ui/forms.tsx'
import type { PairingScreen } from './usePairing.ts'

export const Advice = ({ screen, children }: { screen: PairingScreen; children: string }): VNode => (
  <p role="status" class={screen.problem ? 'problem' : undefined} data-stage={screen.stage.at}>
    {screen.problem ?? children}
  </p>
)

/** Once pairing has failed, names the likeliest reason and the next thing to try. */
export function ConnectionCheck({
  screen,
  sightHref,
}: {
  screen: PairingScreen
  sightHref: string
}): VNode | null {
  const { pairing, stage, camera } = screen
  if (stage.at !== 'unreachable' && stage.at !== 'noNetwork') return null
  return (
    <Await load={isLocalNetworkRefused}>
      {(localNetworkRefused) => {
        const findings = { ...pairing.addresses, cameraRefused: camera === 'refused', localNetworkRefused }
        const cause = hasWebRtc() ? diagnose(findings) : 'noWebRtc'
        return (
          <Due title={t(`linkTrouble-${cause}-cause`)}>
            <p>{t(`linkTrouble-${cause}-cure`)}</p>
            <div class="row fill">
              {hasWebRtc() && <Button onClick={() => pairing.restart()}>{t('pair-startAgain')}</Button>}
              <a class="button" href={sightHref}>
                {t('sight-title')}
              </a>
            </div>
          </Due>
        )
      }}
    </Await>
  )
}

/** A `link` is offered to the share sheet, on a phone that has one. */
export function Sendable({
  label,
  text = '',
  link,
}: {
  label: string
  text?: string
  link?: boolean
}): VNode {
  const copied = useSignal<string | undefined>(undefined)
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text).catch(failsAs('clipboard'))
    copied.value = text
  }
  return (
    <div class="row copyable">
      <Field label={label} value={text} maxLength={4000} readOnly onInput={() => undefined} />
      {link && 'share' in navigator ? (
        <Button look="small" icon={Share2} onClick={() => share({ url: text })}>
          {t('backup-share')}
        </Button>
      ) : (
        <Button look="small" icon={text && copied.value === text ? Check : Copy} onClick={copy}>
          {t('pair-copy')}
        </Button>
      )}
    </div>
  )
}

export function CodesAsText({ screen }: { screen: PairingScreen }): VNode | null {
  const { camera, code, asText, accept } = screen
  const pasted = useSignal('')
  function take(text: string): void {
    pasted.value = text
    if (text.trim()) accept(text)
  }
  if (!asText) return null
  return (
    <>
      {(camera === 'refused' || camera === 'missing') && <p class="quiet">{t(`pair-camera-${camera}`)}</p>}
      {hasWebRtc() && <Sendable label={t('pair-yourCodeAsText')} text={code} />}
      <Field label={t('pair-paste')} value={pasted.value} maxLength={4000} verbatim onInput={take} />
    </>
  )
}

export const TextButton = ({ screen }: { screen: PairingScreen }): VNode | null =>
  screen.asText ? null : (
    <Button look="plain small" onClick={screen.switchToText}>
      {t('pair-useText')}
    </Button>
  )
