import { useSignal } from '@preact/signals'
import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { FREE_DICE, MOST_FREE_DICE, notationOf, rollFreely } from '#core/rules/freeDice.ts'
import { t } from '#i18n/index.ts'
import { ActingDialog } from '#play/ActingDialog.tsx'
import { useActions } from '#play/hooks.ts'
import { Button } from '#ui/controls.tsx'
import { Switch } from '#ui/forms.tsx'
import { openDialog } from '#ui/openDialog.ts'
import './freeDice.css'

/** Any handful of dice, for a character, or with no `who` for the GM. */
export function FreeDice({ who }: { who?: string }): VNode {
  const { journal, finish } = useActions()
  const handful = useSignal<number[]>([])
  const secretly = useSignal(false)
  const held = handful.value
  return (
    <ActingDialog
      who={who}
      title={t('freeDice-title')}
      subtitle={t('freeDice-explain', { most: MOST_FREE_DICE })}
    >
      <div class="free-dice">
        {FREE_DICE.map((sides) => (
          <Button
            key={sides}
            look={held.includes(sides) ? 'held' : ''}
            label={t('freeDice-add', { sides })}
            disabled={held.length >= MOST_FREE_DICE}
            onClick={() => (handful.value = [...handful.value, sides])}
          >
            {notationOf(held.filter((each) => each === sides)) || `d${sides}`}
          </Button>
        ))}
      </div>
      {!who && (
        <Switch on={secretly.value} onToggle={() => (secretly.value = !secretly.value)}>
          {t('freeDice-secretly')}
        </Switch>
      )}
      <div class="row fill">
        <Button look="plain" disabled={held.length === 0} onClick={() => (handful.value = [])}>
          {t('ui-startAgain')}
        </Button>
        <Button
          look="primary"
          disabled={held.length === 0}
          onClick={() =>
            finish((roll) => rollFreely(journal, { who, handful: held, secretly: secretly.value }, roll))
          }
        >
          {t('freeDice-roll', { count: held.length })}
        </Button>
      </div>
    </ActingDialog>
  )
}

/** The GM's way to it. A character's is in `SheetHeading`. */
export const FreeDiceButton = (): VNode => (
  <Button icon={Dices} onClick={() => openDialog(<FreeDice />)}>
    {t('freeDice-title')}
  </Button>
)
