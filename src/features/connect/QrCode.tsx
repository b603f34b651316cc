import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import encodeQR from 'qr'
import { t } from '#i18n/index.ts'

/** A looping code spends less on error correction, because a frame that is missed costs nothing. */
export function QrCode({ code, looping }: { code?: string; looping?: boolean }): VNode {
  const image = useMemo(
    () => code && encodeQR(code, 'data-url', { border: 3, ecc: looping ? 'low' : 'medium' }),
    [code, looping],
  )
  return image ? <img class="qr" src={image} alt={t('pair-yourCode')} /> : <div class="qr" />
}
