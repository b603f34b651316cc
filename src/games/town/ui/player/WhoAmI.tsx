import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { ActingDialog, useDraft, useTable } from '#sdk'
import { diceFor, MAX_NAME_LENGTH, MAX_SAID_LENGTH, newId, tidyName } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { closeDialog } from '#ui/openDialog.ts'
import { t } from '../../content/whoAmI/messages.ts'
import { answerBackground, backgroundOf } from '../../rules/backgrounds.ts'
import { BACKGROUND_QUESTIONS, type BackgroundQuestion } from '../../rules/events.ts'
import { inTurn, SUGGESTED } from '../inTurn.ts'
import { namesAt } from '../names.ts'

function Answer({
  who,
  question,
  onDone,
}: {
  who: string
  question: BackgroundQuestion
  onDone: () => void
}): VNode {
  const { table, journal, play } = useTable()
  const names = namesAt(table)
  const before = backgroundOf(journal, who).find((each) => each.question === question)
  const name = useDraft(`background/${who}/${question}/name`, before && names.thing(before.person))
  const said = useDraft(`background/${who}/${question}/said`, before?.said)
  const skipped = useSignal(0)
  const isSilence = question === 'grandparent'
  const suggested = isSilence ? said : name
  const all = t.all(`whoAmI-idea-${question}`)
  const unnamed = isSilence
    ? t('whoAmI-grandparentOf', { name: names.character(who) }).slice(0, MAX_NAME_LENGTH)
    : ''

  async function keep(): Promise<void> {
    const answer = { id: newId(), who, question, name: tidyName(name.value) || unnamed, said: said.value }
    if (!(await play(() => answerBackground(journal, answer)))) return
    name.clear()
    said.clear()
    onDone()
  }

  return (
    <Form onSubmit={keep}>
      <h3 class="name">{t(`whoAmI-ask-${question}`)}</h3>
      {inTurn(all, diceFor(`${who}:${question}`)(all.length) + skipped.value).map((words) => (
        <Button key={words} look="small prompt" onClick={() => (suggested.value = words)}>
          {words}
        </Button>
      ))}
      <Button look="small plain" onClick={() => (skipped.value += SUGGESTED)}>
        {t('whoAmI-others')}
      </Button>
      {isSilence && <Field label={t('whoAmI-subject')} maxLength={MAX_SAID_LENGTH} {...bound(said)} />}
      <Field label={t('whoAmI-name')} placeholder={unnamed} maxLength={MAX_NAME_LENGTH} {...bound(name)} />
      <div class="row fill">
        <Button look="plain" onClick={onDone}>
          {t('whoAmI-skip')}
        </Button>
        <Submit>{t('whoAmI-keep')}</Submit>
      </div>
    </Form>
  )
}

/** Three questions, one at a time. Any can be skipped, and answered again later. */
export function WhoAmI({ who }: { who: string }): VNode {
  const nth = useSignal(0)
  const question = BACKGROUND_QUESTIONS[nth.value] as BackgroundQuestion
  const steps = BACKGROUND_QUESTIONS.length
  function next(): void {
    if (nth.value + 1 < steps) nth.value++
    else closeDialog()
  }
  return (
    <ActingDialog
      who={who}
      title={t('whoAmI-title', { step: nth.value + 1, steps })}
      subtitle={t('whoAmI-explain')}
    >
      <Answer key={question} who={who} question={question} onDone={next} />
    </ActingDialog>
  )
}
