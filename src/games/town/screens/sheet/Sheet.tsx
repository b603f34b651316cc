import { Eye, Hand, HeartCrack, HeartHandshake } from 'lucide-preact'
import type { VNode } from 'preact'
import { Page } from '../../../../screens/frame/Page.tsx'
import { usePlayable, useRead } from '../../../../screens/play/hand.ts'
import { SheetHeading, SomeoneElses } from '../../../../screens/play/SheetHeading.tsx'
import { Button } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import { creepOver } from '../../rules/character.ts'
import { text } from '../../text/index.ts'
import { later } from '../later.ts'
import { MorningButton } from '../MorningButton.tsx'
import { useHand } from '../useTown.ts'
import { CorruptionGauge, CreepGauge, TrackGauge, XpGauge } from './Gauges.tsx'
import { Changes, Due, Scene } from './Scene.tsx'

const Details = later('Details')
const GiveCreep = later('GiveCreep')
const Harm = later('Harm')
const Interact = later('Interact')
const Ties = later('Ties')

function Actions({ who }: { who: string }): VNode {
  return (
    <>
      <MorningButton />
      <Button icon={HeartCrack} shortcut="h" onClick={() => openDialog(<Harm who={who} />)}>
        {text.sheet.harm}
      </Button>
      <Button icon={HeartHandshake} shortcut="t" onClick={() => openDialog(<Ties who={who} />)}>
        {text.sheet.ties}
      </Button>
      <Button icon={Hand} shortcut="i" onClick={() => openDialog(<Interact who={who} />)}>
        {text.sheet.interact}
      </Button>
      <Button look="accent" icon={Eye} shortcut="c" onClick={() => openDialog(<GiveCreep who={who} />)}>
        {text.sheet.giveCreep}
      </Button>
    </>
  )
}

/** As creep nears HP or SP, it seeps in at the edges. */
function Unease({ who }: { who: string }): VNode {
  const unease = useRead((town) => {
    const overs = TRACK_KINDS.map((kind) => creepOver(town, kind, who))
    return overs.filter((over) => over > 0).length + Number(overs.some((over) => over >= -1))
  })
  return <i class="unease" style={{ opacity: unease / 3 }} />
}

export function Sheet({ who }: { who: string }): VNode {
  const { table } = useHand()
  const playable = usePlayable(who)
  return (
    <Page look="sheet" dock={playable && <Actions who={who} />}>
      <Unease who={who} />
      <SheetHeading who={who} onDetails={() => openDialog(<Details who={who} readOnly={!playable} />)} />
      <div class="gauges">
        {TRACK_KINDS.map((kind) => (
          <TrackGauge key={kind} who={who} kind={kind} playable={playable} />
        ))}
        <CreepGauge who={who} />
      </div>
      {playable && <Due who={who} />}
      <div class="row standing">
        <XpGauge />
        <CorruptionGauge who={who} />
      </div>
      {playable ? <Scene who={who} /> : !table.isGm.value && <SomeoneElses who={who} />}
      <Changes who={who} />
    </Page>
  )
}
