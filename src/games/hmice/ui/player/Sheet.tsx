import { Dices, HeartCrack, Sparkles, Swords, Target } from 'lucide-preact'
import type { VNode } from 'preact'
import { Page, SheetHeading, SomeoneElses, useActions, usePlayable, useRead } from '#sdk'
import { Button } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { conditionOf } from '../../rules/condition.ts'
import { dueFor } from '../../rules/dues.ts'
import { buildOf } from '../../rules/mouse.ts'
import { takeFocus } from '../../rules/turns.ts'
import { Attack } from './Attack.tsx'
import { Checks } from './Checks.tsx'
import { ConditionCard } from './ConditionCard.tsx'
import { Details } from './Details.tsx'
import { DueCard } from './DueCard.tsx'
import { Gauges } from './Gauges.tsx'
import { Harm } from './Harm.tsx'
import { Magicks } from './Magicks.tsx'
import { OtherRoll } from './OtherRoll.tsx'
import { Scene } from './Scene.tsx'

function Actions({ who }: { who: string }): VNode {
  const { journal, play } = useActions()
  const mage = useRead(() => buildOf(journal, who).stats.magic > 0)
  return (
    <>
      <Button icon={HeartCrack} shortcut="h" onClick={() => openDialog(<Harm who={who} />)}>
        {t('sheet-harm')}
      </Button>
      <Button icon={Target} shortcut="f" onClick={() => play(() => takeFocus(journal, who))}>
        {t('sheet-focus')}
      </Button>
      <Button icon={Dices} shortcut="r" onClick={() => openDialog(<OtherRoll who={who} />)}>
        {t('sheet-other')}
      </Button>
      <Button icon={Sparkles} shortcut="c" onClick={() => openDialog(<Magicks who={who} />)}>
        {mage ? t('sheet-cast') : t('sheet-powers')}
      </Button>
      <Button look="accent" icon={Swords} shortcut="a" onClick={() => openDialog(<Attack who={who} />)}>
        {t('sheet-attack')}
      </Button>
    </>
  )
}

/** One card at a time: what is due, or else the condition of a mouse who is down. */
function UrgentCard({ who, playable }: { who: string; playable: boolean }): VNode {
  const { due, troubled } = useRead((journal) => {
    const { fate, venom, captured } = conditionOf(journal, who)
    return { due: dueFor(journal, who), troubled: fate !== 'up' || venom !== undefined || captured }
  })
  return (
    <>
      {troubled && <ConditionCard who={who} brief={!playable || due !== undefined} />}
      {playable && due && <DueCard who={who} due={due} />}
    </>
  )
}

export function Sheet({ who }: { who: string }): VNode {
  const { table } = useActions()
  const playable = usePlayable(who)
  return (
    <Page look="sheet mouse" dock={playable && <Actions who={who} />}>
      <SheetHeading who={who} onDetails={() => openDialog(<Details who={who} readOnly={!playable} />)} />
      <Gauges who={who} />
      <UrgentCard who={who} playable={playable} />
      <Checks who={who} playable={playable} />
      {playable ? <Scene who={who} /> : !table.isGm.value && <SomeoneElses who={who} />}
    </Page>
  )
}
