import { useSignal } from '@preact/signals'
import { X } from 'lucide-preact'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { numeral } from '#i18n/numeral.ts'
import { FreeDiceButton, useGm } from '#sdk'
import { newId, present } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { t } from '../../messages.ts'
import { TRACK_KINDS, type TrackKind } from '../../rules/accounts.ts'
import { callTest, endCalls, openCalls } from '../../rules/calledTests.ts'
import { namesAt } from '../names.ts'

/** Asks some characters, or all who are present, for a test. With a `track`, only that kind is offered. */
export function CallTest({ track }: { track?: TrackKind }): VNode {
  const { table, journal, finish, rule } = useGm()
  const everyone = present(journal)
  const picked = useSignal<string[]>([])
  const named = everyone.filter((who) => picked.value.includes(who))
  const to = named.length ? named : everyone
  function toggle(who: string): void {
    picked.value = named.includes(who) ? named.filter((each) => each !== who) : [...named, who]
  }
  return (
    <Dialog title={t('call-title')} help={rule('tests')}>
      <fieldset class="choice several" aria-label={t('call-who')}>
        <button type="button" aria-pressed={named.length === 0} onClick={() => (picked.value = [])}>
          {t('gm-unsettle-everyone')}
        </button>
        {everyone.map((who) => (
          <button key={who} type="button" aria-pressed={named.includes(who)} onClick={() => toggle(who)}>
            {namesAt(table).character(who)}
          </button>
        ))}
      </fieldset>
      {(track ? [track] : TRACK_KINDS).map((each) => (
        <Button
          key={each}
          look="primary"
          onClick={() => finish(() => callTest(journal, { id: newId(), to, track: each }))}
        >
          {t(`call-ask-${each}`)}
        </Button>
      ))}
      {!track && <FreeDiceButton />}
    </Dialog>
  )
}

/** The answers to what the GM has called for, side by side. */
export function CallAnswers(): VNode | null {
  const { table, journal, play } = useGm()
  const calls = openCalls(journal)
  const box = useRef<HTMLDivElement>(null)
  // The GM may have called it from the scene's notes, farther down.
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [calls.map(({ id }) => id).join()])
  if (calls.length === 0) return null
  return (
    <div ref={box} class="row called">
      <div class="grow" role="status">
        {calls.map(({ id, track, answers }) => (
          <p key={id}>
            <b class="name">{t(`sheet-test-${track}`)}</b>
            {Array.from(answers, ([who, answer]) => (
              <span key={who}>
                {namesAt(table).character(who)}{' '}
                {answer ? (
                  <b data-passed={answer.passed}>
                    {t('call-answer', { passed: answer.passed, total: numeral(answer.total) })}
                  </b>
                ) : (
                  <i class="quiet">{t('call-waiting')}</i>
                )}
              </span>
            ))}
          </p>
        ))}
      </div>
      <Button
        look="plain small"
        icon={X}
        label={t('call-end')}
        onClick={() => play(() => endCalls(journal))}
      />
    </div>
  )
}
