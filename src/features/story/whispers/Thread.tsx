import { ScrollText } from 'lucide-preact'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { MAX_WHISPER_LENGTH, type Whisper } from '#core/rules/story/whispers.ts'
import type { Held } from '#core/whispers/mailbox.ts'
import type { Whispered } from '#core/whispers/whispering.ts'
import { when } from '#i18n/dates.ts'
import { useDraft } from '#play/drafts.ts'
import { useTableContext } from '#play/game.ts'
import { characterName } from '#play/names.ts'
import { Button } from '#ui/controls.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { t } from './messages.ts'
import { useWhispering } from './useWhispering.ts'
import './whispers.css'

// With these few, the field beneath them is in sight.
const LATEST = 4

interface ThreadProps {
  whispers: (Whisper & Partial<Held>)[]
  /** Who is reading. */
  side: Whisper['from']
  /** How many the reader has yet to see, which are never left under the button for earlier ones. */
  fresh?: number
}

export function Thread({ whispers, side, fresh = 0 }: ThreadProps): VNode | null {
  const { table } = useTableContext()
  const [skipped, setSkipped] = useState(
    () => new Set(whispers.slice(0, -Math.max(LATEST, fresh)).map(({ id }) => id)),
  )
  if (whispers.length === 0) return null
  return (
    <>
      {skipped.size > 0 && (
        <Button look="plain small" onClick={() => setSkipped(new Set())}>
          {t('whisper-showEarlier', { count: skipped.size })}
        </Button>
      )}
      <ol class="thread">
        {whispers
          .filter(({ id }) => !skipped.has(id))
          .map(({ id, who, from, at, text, handout, name, state }) => (
            <li key={id} data-own={from === side}>
              {handout ? (
                <p class="row">
                  <ScrollText size={18} />
                  {t('whisper-handout', { name: name || t('handout-unnamed') })}
                </p>
              ) : (
                <p dir="auto">{text}</p>
              )}
              <small class="quiet">
                <bdi>{from === 'gm' ? t('people-gmShort') : characterName(table, who)}</bdi> ·{' '}
                {when(at / 1000)}
                {(state === 'sent' || state === 'lost') && ` · ${t(`whisper-state-${state}`)}`}
              </small>
            </li>
          ))}
      </ol>
    </>
  )
}

interface FormProps {
  who: string
  label: string
  send: (text: string) => Promise<Whispered>
}

export function WhisperForm({ who, label, send }: FormProps): VNode {
  const draft = useDraft(`whisper/${who}`)
  const attempt = useWhispering()
  async function submit(): Promise<void> {
    const text = draft.peek()
    // More may have been typed while it was being encrypted.
    if ((await attempt(() => send(text))) && draft.peek().startsWith(text))
      draft.value = draft.peek().slice(text.length)
  }
  return (
    <Form onSubmit={submit}>
      <Field label={label} rows={2} maxLength={MAX_WHISPER_LENGTH} {...bound(draft)} />
      <div class="row whispering">
        <p class="quiet grow">{t('whisper-final')}</p>
        <Submit>{t('whisper-send')}</Submit>
      </div>
    </Form>
  )
}
