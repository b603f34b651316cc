import { signal } from '@preact/signals'
import { X } from 'lucide-preact'
import type { VNode } from 'preact'
import { Dice } from './Die.tsx'
import { text } from './text/index.ts'

export interface Message {
  says: string
  dice?: number[]
  tone?: 'refusal' | 'news' | 'sealed'
  offer?: { label: string; take: () => void }
}

/** The last thing that happened on this phone.  */
export const notice = signal<Message | undefined>(undefined)

export function notify(message?: Message): void {
  notice.value = message
}

const BRIEFLY_MS = 40_000

/** For what the history also holds: long enough that undo is no race, and then it gives its room back. */
export function notifyBriefly(message: Message): void {
  notify(message)
  setTimeout(() => notice.peek() === message && notify(), BRIEFLY_MS)
}

/** Where a screen reader is told of notices, rolls and what falls due: see `app/access`. */
export const Voice = (): VNode => <div class="unseen voice" />

export function Notice({ except }: { except?: Message }): VNode {
  const message = notice.value === except ? undefined : notice.value
  return (
    <div class="notices">
      {message && (
        <div class="notice" data-tone={message.tone}>
          <p>
            <Dice faces={message.dice} />
            {message.dice?.length ? ` ${message.says}` : message.says}
          </p>
          {message.offer && (
            <button type="button" class="link" onClick={message.offer.take}>
              {message.offer.label}
            </button>
          )}
          <button type="button" class="icon" aria-label={text.dismiss} onClick={() => notify()}>
            <X size={16} />
          </button>
        </div>
      )}
    </div>
  )
}
