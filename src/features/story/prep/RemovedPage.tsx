import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { t } from '../messages.ts'

export const RemovedPage = (): VNode => <p class="quiet">{t('prep-gone')}</p>

/** Tells a page that was removed while it was open from one that is yet to be written. */
export function useWasRemoved(page: object | undefined): boolean {
  const existed = useRef(false)
  if (page) existed.current = true
  return existed.current && !page
}
