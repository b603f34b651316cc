import { type Signal, useSignal } from '@preact/signals'
import { Dices } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import * as v from 'valibot'
import { t } from '#i18n/index.ts'
import { useDraft } from '#play/drafts.ts'
import { Button } from '#ui/controls.tsx'
import { Switch } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { draw } from './draw.ts'
import './prompts.css'

// Kept apart, or a player who is handed the GM's phone could tell which names the ledger had ruled out.
const [heardByGm, heardByPlayer] = [new Map<string, number>(), new Map<string, number>()]

const SUGGESTIONS_KEPT = 20

interface Props {
  /** What names and details are drawn from. */
  patterns: { name: string | string[]; detail: string }
  inUse: () => string[]
  name: string
  onName: (name: string) => void
  /** The detail taken, or nothing. Only someone with a sealed note to put it in is offered one. */
  kept?: Signal<string>
  /** In a short dialog, which grows upward, a detail goes above so that the dice stay under the thumb. */
  look?: 'rising'
  /** The name's field. */
  children: ComponentChildren
}

/** A name field with dice beside it, for whoever must make something up on the spot. */
export function Prompted({ patterns, inUse, name, onName, kept, look, children }: Props): VNode {
  const heard = kept ? heardByGm : heardByPlayer
  const detail = useSignal('')
  const named = useSignal('')
  // A name that waits in a draft may have come from the dice.
  const suggested = useDraft('suggested names', [], v.array(v.string()))

  function offerDetail(offered = draw(patterns.detail, heard, [], Math.random)): void {
    detail.value = offered ?? ''
    if (kept) kept.value = ''
  }

  function offer(): void {
    if (!kept?.value) offerDetail()
    // A GM who typed a name wants only the detail.
    if (kept && name.trim() && !suggested.value.includes(name)) return
    const drawn = draw(patterns.name, heard, inUse(), Math.random)
    named.value = drawn ?? name
    if (!drawn) return void notify({ says: t('suggest-noneLeft'), tone: 'refusal' })
    suggested.value = [...suggested.value, drawn].slice(-SUGGESTIONS_KEPT)
    onName(drawn)
  }

  // A place's detail does not suit a person.
  useLayoutEffect(() => offerDetail(''), [patterns.detail])

  return (
    <div class={look}>
      <div class="row prompted">
        {children}
        <Button icon={Dices} label={t('suggest-makeOne')} onClick={offer} />
      </div>
      <div aria-live="polite">
        <span class="unseen">{named.value}</span>
        {kept && detail.value && (
          <div class="whisper">
            <div class="row">
              <p class="name grow">{detail.value}</p>
              <Button look="plain" icon={Dices} label={t('suggest-another')} onClick={offerDetail} />
            </div>
            <Switch on={kept.value !== ''} onToggle={() => (kept.value = kept.value ? '' : detail.value)}>
              {t('suggest-keep')}
            </Switch>
          </div>
        )}
      </div>
    </div>
  )
}
