import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { sum } from '../../../../journal/dice.ts'
import type { Line } from '../../../../journal/line.ts'
import { net } from '../../../../journal/track.ts'
import { CatchUp } from '../../../../screens/play/CatchUp.tsx'
import { Button } from '../../../../ui/controls.tsx'
import { Due } from '../../../../ui/Due.tsx'
import { XP } from '../../rules/accounts.ts'
import { creepOver } from '../../rules/character.ts'
import type { PlayerDue } from '../../rules/dues.ts'
import { type Event, save } from '../../rules/saves.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'
import { AfflictionCard, CorruptionCard } from './Corruption.tsx'
import { CastEnd } from './Fight.tsx'
import { Grief } from './Grief.tsx'
import { LevelUp } from './LevelUp.tsx'
import { deedOf } from './telling.ts'

function Save({ who, event: { id, track, points, said } }: { who: string; event: Event }): VNode {
  const { town, play, rule } = useTown()
  return (
    <Due title={text.due.save(points, track)} help={rule('events')}>
      {said && <q class="brief">{said}</q>}
      <Button
        look="primary"
        icon={Dices}
        onClick={() => play((roll) => save(town, { who, event: id }, roll))}
      >
        {text.due.rollSave(track, creepOver(town, track, who) > 0)}
      </Button>
    </Due>
  )
}

const sumUp = (missed: Line[]): string =>
  text.due.missed(
    missed.filter((line) => deedOf(line)?.kind === 'morning').length,
    sum(missed.map((line) => net(line, XP))),
  )

export function DueCard({ who, due }: { who: string; due: PlayerDue }): VNode {
  switch (due.kind) {
    case 'save':
      return <Save who={who} event={due.event} />
    case 'corruption':
      return <CorruptionCard who={who} due={due} />
    case 'affliction':
      return <AfflictionCard who={who} due={due} />
    case 'grief':
      return <Grief turn={due.turn} />
    case 'casting':
      return <CastEnd cast={due.cast} />
    case 'level':
      return <LevelUp key={due.level} who={who} level={due.level} />
    case 'catchUp':
      return <CatchUp who={who} since={due.since} sumUp={sumUp} />
  }
}
