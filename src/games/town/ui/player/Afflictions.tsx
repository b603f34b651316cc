import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { ActingDialog, useDraft, useRead, useTable } from '#sdk'
import { MAX_SAID_LENGTH } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Due } from '#ui/Due.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { type AfflictionOwed, afflict, afflictionsOf, promptsOffered } from '../../rules/corruption.ts'
import { afflictionText } from '../describeEvent.ts'

const SHOWN = 3

/** The latest few, with the rest a tap away. */
export function Afflictions({ who }: { who: string }): VNode {
  const all = useRead((journal) => afflictionsOf(journal, who))
  const most = useSignal(SHOWN)
  return (
    <>
      {all.slice(-most.value).map((each) => (
        <p key={each.id}>
          <b class="flags">{t(`affliction-${each.affliction}`)}</b> {afflictionText(each)}
        </p>
      ))}
      {all.length > most.value && (
        <Button look="plain" onClick={() => (most.value = all.length)}>
          {t('affliction-earlier', { count: all.length - most.value })}
        </Button>
      )}
    </>
  )
}

function OwnAffliction({ who, due: { key, affliction } }: { who: string; due: AfflictionOwed }): VNode {
  const { journal, finish } = useTable()
  const said = useDraft(`affliction/${who}/${affliction}`)
  return (
    <ActingDialog who={who} title={t(`due-affliction-${affliction}`)}>
      <Form onSubmit={() => finish(() => afflict(journal, { who, key, said: said.value }), said.clear)}>
        <Field label={t('due-describe')} maxLength={MAX_SAID_LENGTH} focus {...bound(said)} />
        <Submit>{t('due-keep')}</Submit>
      </Form>
    </ActingDialog>
  )
}

export function AfflictionCard({ who, due }: { who: string; due: AfflictionOwed }): VNode {
  const { journal, play, rule } = useTable()
  const { key, affliction } = due
  const prompts = t.all(`affliction-prompt-${affliction}`)
  return (
    <Due title={t(`due-affliction-${affliction}`)} help={rule('afflictions')}>
      {promptsOffered(journal, who, due).map((prompt) => (
        <Button
          key={prompt}
          look="small prompt"
          onClick={() => play(() => afflict(journal, { who, key, prompt }))}
        >
          {prompts[prompt]}
        </Button>
      ))}
      <Button look="small plain" onClick={() => openDialog(<OwnAffliction who={who} due={due} />)}>
        {t('due-writeMyOwn')}
      </Button>
    </Due>
  )
}
