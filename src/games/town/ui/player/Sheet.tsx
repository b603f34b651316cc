import { Eye, Hand, HeartCrack, HeartHandshake } from 'lucide-preact'
import type { VNode } from 'preact'
import { Page, SheetHeading, SomeoneElses, useActions, usePlayable, useRead } from '#sdk'
import { Button } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import { creepOver } from '../../rules/character.ts'
import { dueFor } from '../../rules/dues.ts'
import { MorningButton } from '../MorningButton.tsx'
import { Afflictions } from './Afflictions.tsx'
import { BackgroundOffer } from './Background.tsx'
import { Details } from './Details.tsx'
import { DueCard } from './DueCard.tsx'
import { CorruptionGauge, CreepGauge, TrackGauge, XpGauge } from './Gauges.tsx'
import { GiveCreep } from './GiveCreep.tsx'
import { Harm } from './Harm.tsx'
import { Scene } from './Scene.tsx'
import { Interact, Ties } from './Visit.tsx'

function Dock({ who }: { who: string }): VNode {
  return (
    <>
      <MorningButton />
      <Button icon={HeartCrack} shortcut="h" onClick={() => openDialog(<Harm who={who} />)}>
        {t('sheet-harm')}
      </Button>
      <Button icon={HeartHandshake} shortcut="t" onClick={() => openDialog(<Ties who={who} />)}>
        {t('sheet-ties')}
      </Button>
      <Button icon={Hand} shortcut="i" onClick={() => openDialog(<Interact who={who} />)}>
        {t('sheet-interact')}
      </Button>
      <Button look="accent" icon={Eye} shortcut="c" onClick={() => openDialog(<GiveCreep who={who} />)}>
        {t('sheet-giveCreep')}
      </Button>
    </>
  )
}

/** Tints the edges of the screen as creep nears, and then passes, HP and SP. */
function Unease({ who }: { who: string }): VNode {
  const unease = useRead((journal) => {
    const overs = TRACK_KINDS.map((kind) => creepOver(journal, kind, who))
    return overs.filter((over) => over > 0).length + Number(overs.some((over) => over >= -1))
  })
  return <i class="unease" style={{ opacity: unease / 3 }} />
}

/** The first thing that waits on this character. */
function Due({ who }: { who: string }): VNode | undefined {
  const due = useRead((journal) => dueFor(journal, who))
  return due && <DueCard who={who} due={due} />
}

export function Sheet({ who }: { who: string }): VNode {
  const { table } = useActions()
  const playable = usePlayable(who)
  return (
    <Page look="sheet" dock={playable && <Dock who={who} />}>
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
      <Afflictions who={who} />
      {playable && <BackgroundOffer who={who} />}
    </Page>
  )
}
