import { signal } from '@preact/signals'
import { X } from 'lucide-preact'
import type { VNode } from 'preact'
import { Dice } from './Die.tsx'
import { text } from './text/index.ts'

export interface Message {
  says: string
  dice?: number[]
  tone?: 'refusal' | 'creep' | 'sealed'
  offer?: { label: string; take: () => void }
}

/** The last thing that happened on this phone. It stays until the next, so undo is never a race. */
export const notice = signal<Message | undefined>(undefined)

export function notify(message?: Message): void {
  notice.value = message
}

export function Notice({ except }: { except?: Message }): VNode {
  const message = notice.value === except ? undefined : notice.value
  return (
    <div role="status" class="notices">
      {message && (
        <div class="notice" data-tone={message.tone}>
          <Dice faces={message.dice} />
          <p>{message.says}</p>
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
