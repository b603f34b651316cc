import { type Signal, useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import type { Action } from '#core/journal/action.ts'
import { t } from '#i18n/index.ts'
import type { RecapView } from '#play/game.ts'
import { useTableContext } from '#play/game.ts'
import { useActions } from '#play/hooks.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Switch } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { finaleAfter } from './finalePreview.ts'
import { Stories } from './Stories.tsx'

/** Hundreds of pages can go out one by one, so the finale waits while `busy`. */
export function Unsealing({ recapView, busy }: { recapView: RecapView; busy: Signal<boolean> }): VNode {
  const context = useTableContext()
  const { table, play } = useActions()
  const labels = recapView.choices(table)
  const choices = Object.keys(labels)
  const chosen = useSignal<string[]>([])
  const all = chosen.value.length === choices.length
  const toggle = (choice: string): void => {
    const others = chosen.value.filter((each) => each !== choice)
    chosen.value = chosen.value.includes(choice) ? others : [...others, choice]
  }

  async function publish(pages: Action[]): Promise<void> {
    closeDialog()
    busy.value = true
    for (const page of pages) if (!table.ledger || !(await play(() => page))) break
    busy.value = false
  }

  // The pages that are shown are the ones that go out, whatever is written in the ledger meanwhile.
  function preview(): void {
    const pages = recapView.unseal(table, chosen.value)
    if (pages.length === 0) notify({ says: t('recap-nothingSealed'), tone: 'refusal' })
    else
      openDialog(
        <Dialog title={t('recap-unseal')} subtitle={t('recap-preview')}>
          <article class="broadsheet">
            <Stories {...finaleAfter(context, recapView, pages)} />
          </article>
          <div class="row fill">
            <Button onClick={closeDialog}>{t('recap-keepSealed')}</Button>
            <Button look="danger" onClick={() => publish(pages)}>
              {t('recap-unsealNow')}
            </Button>
          </div>
        </Dialog>,
      )
  }

  return (
    <Section title={t('recap-forTheEnd')}>
      <p>{recapView.words().unsealWhy}</p>
      {choices.length > 0 && (
        <Switch on={all} onToggle={() => (chosen.value = all ? [] : choices)}>
          {t('recap-everything')}
        </Switch>
      )}
      {choices.map((choice) => (
        <Switch key={choice} on={chosen.value.includes(choice)} onToggle={() => toggle(choice)}>
          {labels[choice]}
        </Switch>
      ))}
      <Button
        look="danger"
        disabled={busy.value || (choices.length > 0 && chosen.value.length === 0)}
        onClick={preview}
      >
        {t('recap-unseal')}
      </Button>
    </Section>
  )
}
