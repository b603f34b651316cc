import { signal } from '@preact/signals'
import { X } from 'lucide-preact'
import type { VNode } from 'preact'
import { t } from '#i18n/index.ts'
import { Dice } from './Die.tsx'
import { useSettling } from './useSettling.ts'

export interface Message {
  says: string
  dice?: number[]
  tone?: 'refusal' | 'news' | 'sealed'
  offer?: { label: string; take: () => void }
}

/** The last thing that happened on this phone. */
export const notice = signal<Message | undefined>(undefined)

export function notify(message?: Message): void {
  notice.value = message
}

const BRIEFLY_MS = 40_000

/** A notice that clears itself, for what is also in the history. It stays long enough to tap Undo. */
export function notifyBriefly(message: Message): void {
  notify(message)
  setTimeout(() => notice.peek() === message && notify(), BRIEFLY_MS)
}

/** Where a screen reader is told of notices, rolls and what falls due: see `app/a11y`. */
export const LiveRegion = (): VNode => <div class="unseen live-region" />

export function Notice({ except }: { except?: Message }): VNode {
  const message = notice.value === except ? undefined : notice.value
  const settling = useSettling(message?.offer && `${message.offer.label} ${message.says}`)
  // News can replace this phone's own notice at any moment, so its button is never where Undo was.
  const isNews = message?.tone === 'news'
  const offer = message?.offer && (
    <button type="button" class={isNews ? 'button small' : 'link'} onClick={message.offer.take}>
      {message.offer.label}
    </button>
  )
  return (
    <div class="notices" data-settling={settling}>
      {message && (
        <div class="notice" data-tone={message.tone}>
          {isNews && offer}
          <p>
            <Dice faces={message.dice} />
            {message.dice?.length ? ` ${message.says}` : message.says}
          </p>
          {!isNews && offer}
          <button type="button" class="icon" aria-label={t('ui-dismiss')} onClick={() => notify()}>
            <X size={16} />
          </button>
        </div>
      )}
    </div>
  )
}
