import { Eye, HeartCrack, HeartHandshake, NotebookPen, Sunrise } from 'lucide-preact'
import type { VNode } from 'preact'
import { Page } from '../../../screens/Page.tsx'
import { Button, Section } from '../../../ui/controls.tsx'
import { openDialog } from '../../../ui/Dialog.tsx'
import { TRACK_KINDS } from '../rules/accounts.ts'
import { morning } from '../rules/calendar.ts'
import { ARMOUR_CLASS, claim, creepOver, MOVEMENT } from '../rules/character.ts'
import { levelDue } from '../rules/levels.ts'
import { characters } from '../rules/town.ts'
import { text } from '../text/index.ts'
import { Details } from './Details.tsx'
import { CreepGauge, TrackGauge, XpGauge } from './Gauges.tsx'
import { GiveCreep } from './GiveCreep.tsx'
import { Harm } from './Harm.tsx'
import { LevelUp } from './LevelUp.tsx'
import { sceneOf, ThingTiles } from './things.tsx'
import { useTown } from './useTown.ts'
import { Ties, Visit } from './Visit.tsx'

function Scene({ who }: { who: string }): VNode {
  const scene = sceneOf(useTown().town)
  return (
    <Section title={text.sheet.scene}>
      {scene.length === 0 && <p class="quiet">{text.sheet.emptyScene}</p>}
      <ThingTiles things={scene} onPick={(thing) => openDialog(<Visit who={who} thing={thing} />)} />
    </Section>
  )
}

function Actions({ who }: { who: string }): VNode {
  const { town, play } = useTown()
  return (
    <>
      <Button icon={Sunrise} shortcut="m" onClick={() => play(() => morning(town))}>
        {text.sheet.morning}
      </Button>
      <Button icon={HeartCrack} shortcut="h" onClick={() => openDialog(<Harm who={who} />)}>
        {text.sheet.harm}
      </Button>
      <Button icon={HeartHandshake} shortcut="t" onClick={() => openDialog(<Ties who={who} />)}>
        {text.sheet.ties}
      </Button>
      <Button look="creep" icon={Eye} shortcut="c" onClick={() => openDialog(<GiveCreep who={who} />)}>
        {text.sheet.giveCreep}
      </Button>
    </>
  )
}

export function Sheet({ who }: { who: string }): VNode {
  const { table, town, names, play } = useTown()
  const name = names.character(who)
  const player = table.me.value
  // The GM can act for anyone, so nothing waits on a phone that is asleep.
  const playable = table.isGm.value
    ? table.ledger !== undefined
    : characters(town).get(who)?.player === player
  const level = levelDue(town, who)
  const overs = TRACK_KINDS.map((kind) => creepOver(town, kind, who))
  const unease = overs.filter((over) => over > 0).length + Number(overs.some((over) => over >= -1))

  return (
    <Page look={`sheet unease-${unease}`} dock={playable && <Actions who={who} />}>
      <div class="row">
        <h1 class="grow clip">{name}</h1>
        <span class="quiet stats">{text.sheet.stats(ARMOUR_CLASS, MOVEMENT)}</span>
        <button
          type="button"
          class="icon"
          aria-label={text.sheet.details}
          onClick={() => openDialog(<Details who={who} readOnly={!playable} />)}
        >
          <NotebookPen size={20} />
        </button>
      </div>
      <div class="gauges">
        {TRACK_KINDS.map((kind) => (
          <TrackGauge key={kind} who={who} kind={kind} />
        ))}
        <CreepGauge who={who} />
      </div>
      <XpGauge />
      {playable && (level ? <LevelUp who={who} level={level} /> : <Scene who={who} />)}
      {!playable && !table.isGm.value && (
        <div class="empty">
          <p class="quiet">{text.sheet.theirs(name)}</p>
          <Button onClick={() => play(() => claim(town, { who, player }))}>{text.sheet.claim(name)}</Button>
        </div>
      )}
    </Page>
  )
}
