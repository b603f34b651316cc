import { Dices, HeartCrack, Sparkles, Swords, Target } from 'lucide-preact'
import type { VNode } from 'preact'
import { Page } from '../../../../screens/frame/Page.tsx'
import { usePlayable, useRead } from '../../../../screens/play/hand.ts'
import { SheetHeading, SomeoneElses } from '../../../../screens/play/SheetHeading.tsx'
import { Button } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { conditionOf } from '../../rules/condition.ts'
import { buildOf } from '../../rules/mouse.ts'
import { dueFor } from '../../rules/waiting.ts'
import { text } from '../../text/index.ts'
import { later } from '../later.ts'
import { useHand } from '../useTale.ts'
import { Checks } from './Checks.tsx'
import { Gauges } from './Gauges.tsx'
import { Scene } from './Scene.tsx'
import { tapped } from './tapped.ts'

const Attack = later('Attack')
const Details = later('Details')
const DueCard = later('DueCard')
const Harm = later('Harm')
const Magicks = later('Magicks')
const OtherRoll = later('OtherRoll')
const Plight = later('Plight')

function Actions({ who }: { who: string }): VNode {
  const { tale, play } = useHand()
  const mage = useRead(() => buildOf(tale, who).stats.magic > 0)
  return (
    <>
      <Button icon={HeartCrack} shortcut="h" onClick={() => openDialog(<Harm who={who} />)}>
        {text.sheet.harm}
      </Button>
      <Button
        icon={Target}
        shortcut="f"
        onClick={() => tapped().then(({ takeFocus }) => play(() => takeFocus(tale, who)))}
      >
        {text.sheet.focus}
      </Button>
      <Button icon={Dices} shortcut="r" onClick={() => openDialog(<OtherRoll who={who} />)}>
        {text.sheet.other}
      </Button>
      <Button icon={Sparkles} shortcut="c" onClick={() => openDialog(<Magicks who={who} />)}>
        {mage ? text.sheet.cast : text.sheet.powers}
      </Button>
      <Button look="accent" icon={Swords} shortcut="a" onClick={() => openDialog(<Attack who={who} />)}>
        {text.sheet.attack}
      </Button>
    </>
  )
}

/** One card at a time: what is due, or else how a mouse who is down stands. */
function Pressing({ who, playable }: { who: string; playable: boolean }): VNode {
  const { due, troubled } = useRead((tale) => {
    const { fate, venom, captured } = conditionOf(tale, who)
    return { due: dueFor(tale, who), troubled: fate !== 'up' || venom !== undefined || captured }
  })
  return (
    <>
      {troubled && <Plight who={who} brief={!playable || due !== undefined} />}
      {playable && due && <DueCard who={who} due={due} />}
    </>
  )
}

export function Sheet({ who }: { who: string }): VNode {
  const { table } = useHand()
  const playable = usePlayable(who)
  return (
    <Page look="sheet mouse" dock={playable && <Actions who={who} />}>
      <SheetHeading who={who} onDetails={() => openDialog(<Details who={who} readOnly={!playable} />)} />
      <Gauges who={who} />
      <Pressing who={who} playable={playable} />
      <Checks who={who} playable={playable} />
      {playable ? <Scene who={who} /> : !table.isGm.value && <SomeoneElses who={who} />}
    </Page>
  )
}
