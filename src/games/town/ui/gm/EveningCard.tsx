import { Lamp } from 'lucide-preact'
import type { VNode } from 'preact'
import { useTable } from '#sdk'
import type { Shelf } from '#sdk/prep.ts'
import { sessionOf } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Switch } from '#ui/forms.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { preference } from '#ui/preference.ts'
import { t } from '../../content/gm/messages.ts'
import './prepared.css'

const [offeredAtHome, toggleOffer] = preference('eveningCard', true, 'no')

/** How to run an evening, for a GM who has not read the rules. */
export function EveningCard(): VNode {
  const texts = t.all('evening-text')
  return (
    <ol class="evening">
      {t.all('evening-step').map((step, nth) => (
        <li key={step}>
          <b class="name">{step}</b> {texts[nth]}
        </li>
      ))}
    </ol>
  )
}

export const eveningShelf = (): Shelf => ({ id: 'evening', title: t('evening-title'), Editor: EveningCard })

function Evening(): VNode {
  return (
    <Dialog title={t('evening-title')}>
      <EveningCard />
      <Switch on={offeredAtHome.value} onToggle={toggleOffer}>
        {t('evening-offer')}
      </Switch>
    </Dialog>
  )
}

export const EveningButton = (): VNode => (
  <Button look="plain small" icon={Lamp} onClick={() => openDialog(<Evening />)}>
    {t('evening-title')}
  </Button>
)

/** The same, during a table's first session, unless this phone's GM has turned it off. */
export function FirstEvening(): VNode | false {
  const { journal } = useTable()
  return offeredAtHome.value && sessionOf(journal) <= 1 && <EveningButton />
}
