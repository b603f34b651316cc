import { Eye, Hand, HeartCrack, HeartHandshake, NotebookPen } from 'lucide-preact'
import type { VNode } from 'preact'
import { Page } from '../../../../screens/Page.tsx'
import { Button, Choice } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/Dialog.tsx'
import { go } from '../../../../ui/route.ts'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import { creepOver } from '../../rules/character.ts'
import { dueFor } from '../../rules/dues.ts'
import { claim, standIn } from '../../rules/party.ts'
import { text } from '../../text/index.ts'
import { later } from '../later.ts'
import { MorningButton } from '../MorningButton.tsx'
import { playedBy } from '../names.ts'
import { useHand, useRead } from '../useTown.ts'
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
      <Button look="creep" icon={Eye} shortcut="c" onClick={() => openDialog(<GiveCreep who={who} />)}>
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

/** The character's name, or a switch between them on a phone that plays several. */
function Heading({ who, playable }: { who: string; playable: boolean }): VNode {
  const { names, to } = useHand()
  const mine = useRead((town, table) =>
    playedBy(table, table.me.value).map((id) => ({ id, due: id !== who && dueFor(town, id) !== undefined })),
  )
  const current = mine.find(({ id }) => id === who)
  const several = current && mine.length > 1
  return (
    <div class="row heading">
      <h1 class={several ? 'unseen' : 'grow clip'}>{names.character(who)}</h1>
      {several && (
        <Choice
          label={text.sheet.characters}
          options={mine.map(({ id }) => id)}
          chosen={who}
          name={(id) =>
            names.character(id) + (mine.find((each) => each.id === id)?.due ? text.sheet.dueMark : '')
          }
          onChoose={(id) => go(to('sheet', id), 'replace')}
        />
      )}
      <button
        type="button"
        class="icon"
        aria-label={text.sheet.details}
        onClick={() => openDialog(<Details who={who} readOnly={!playable} />)}
      >
        <NotebookPen size={20} />
      </button>
    </div>
  )
}

function SomeoneElses({ who }: { who: string }): VNode {
  const { table, town, names, play } = useHand()
  const [name, member] = [names.character(who), table.me.value]
  return (
    <div class="empty">
      <p class="quiet">{text.sheet.theirs(name)}</p>
      <Button onClick={() => play(() => standIn(town, { who, member }))}>{text.sheet.standIn(name)}</Button>
      <Button onClick={() => play(() => claim(town, { who, player: member }))}>
        {text.sheet.claim(name)}
      </Button>
    </div>
  )
}

export function Sheet({ who }: { who: string }): VNode {
  const { table } = useHand()
  // The GM can act for anyone, so nothing waits on a phone that is asleep.
  const playable = useRead(() => table.ledger !== undefined || playedBy(table, table.me.value).includes(who))
  return (
    <Page look="sheet" dock={playable && <Actions who={who} />}>
      <Unease who={who} />
      <Heading who={who} playable={playable} />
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
