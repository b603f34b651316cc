import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { CatchUp, useTable } from '#sdk'
import { type LogEntry, net, sum } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Due } from '#ui/Due.tsx'
import { t } from '../../messages.ts'
import { type TrackKind, XP } from '../../rules/accounts.ts'
import { takeTest } from '../../rules/calledTests.ts'
import { creepOver } from '../../rules/character.ts'
import { type CreepyEvent, save } from '../../rules/creepyEvents.ts'
import type { PlayerDue } from '../../rules/dues.ts'
import { townEvents } from '../../rules/events.ts'
import { AfflictionCard } from './Afflictions.tsx'
import { CastEnd } from './Casting.tsx'
import { CorruptionCard } from './Corruption.tsx'
import { Grief } from './Grief.tsx'
import { LevelUp } from './LevelUp.tsx'

function Save({
  who,
  against: { id, track, points, said, text },
}: {
  who: string
  against: CreepyEvent
}): VNode {
  const { journal, play, rule } = useTable()
  return (
    <Due title={t('due-save', { track, points })} help={rule('events')}>
      {said && <q class="brief">{said}</q>}
      {text && <p class="prose described">{text}</p>}
      <Button
        look="primary"
        icon={Dices}
        onClick={() => play((roll) => save(journal, { who, against: id }, roll))}
      >
        {t('due-rollSave', { track, penalised: creepOver(journal, track, who) > 0 })}
      </Button>
    </Due>
  )
}

function Test({ who, track }: { who: string; track: TrackKind }): VNode {
  const { journal, play, rule } = useTable()
  const roll = t(`sheet-rollTest-${track}`)
  return (
    <Due title={t('due-test')} help={rule('tests')}>
      <Button
        look="primary"
        icon={Dices}
        onClick={() => play((dice) => takeTest(journal, { who, track }, dice))}
      >
        {creepOver(journal, track, who) > 0 ? t('due-testPenalised', { roll }) : roll}
      </Button>
    </Due>
  )
}

const sumUp = (missed: LogEntry[]): string =>
  t('due-missed', {
    days: missed.filter((entry) => townEvents.read(entry)?.kind === 'morning').length,
    xp: sum(missed.map((entry) => net(entry, XP))),
  })

export function DueCard({ who, due }: { who: string; due: PlayerDue }): VNode {
  switch (due.kind) {
    case 'save':
      return <Save who={who} against={due.against} />
    case 'corruption':
      return <CorruptionCard who={who} due={due} />
    case 'affliction':
      return <AfflictionCard who={who} due={due} />
    case 'grief':
      return <Grief turn={due.turn} />
    case 'casting':
      return <CastEnd cast={due.cast} />
    case 'test':
      return <Test who={who} track={due.called.track} />
    case 'level':
      return <LevelUp key={due.level} who={who} level={due.level} />
    case 'catchUp':
      return <CatchUp who={who} since={due.since} sumUp={sumUp} />
  }
}
