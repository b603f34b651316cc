import type { VNode } from 'preact'
import { Pips } from '../../../ui/Pips.tsx'
import { creepAccount, type TrackKind, XP } from '../rules/accounts.ts'
import { creepOver, trackAccount } from '../rules/character.ts'
import { levelOf, XP_PER_LEVEL, xpOf } from '../rules/levels.ts'
import { creepOf, trackOf } from '../rules/town.ts'
import { text } from '../text/index.ts'
import { useTown } from './useTown.ts'

// Each number opens the history that explains it.

export function TrackGauge({ who, kind }: { who: string; kind: TrackKind }): VNode {
  const { town, to } = useTown()
  const { now, max } = trackOf(town, kind, who)
  const over = creepOver(town, kind, who)
  return (
    <a class="gauge" data-kind={kind} data-penalised={over > 0} href={to('history', trackAccount(kind, who))}>
      <span class="row">
        <span class="label grow">
          <b>{text.track[kind]}</b> {text.sheet.trackInFull[kind]}
        </span>
        <span class="numeral">
          {now}
          <small>/{max}</small>
        </span>
      </span>
      <Pips kind={kind} count={now} of={max} />
      <span class="penalty">
        <b>{over > 0 ? text.sheet.penalty[kind] : text.sheet.noPenalty}</b>
        {over > 0 ? text.sheet.shed(over) : text.sheet.room(-over)}
      </span>
    </a>
  )
}

export function CreepGauge({ who }: { who: string }): VNode {
  const { town, to } = useTown()
  const creep = creepOf(town, who)
  return (
    <a class="gauge" data-kind="creep" href={to('history', creepAccount(who))}>
      <span class="grow">
        <b class="label">{text.creep}</b>
        {creep < 0 ? (
          <span class="quiet">{text.sheet.owes(-creep)}</span>
        ) : (
          <Pips kind="creep" count={creep} />
        )}
      </span>
      <span class="numeral">{Math.max(0, creep)}</span>
    </a>
  )
}

export function XpGauge(): VNode {
  const { town, to } = useTown()
  const level = levelOf(town)
  return (
    <a class="xp" href={to('history', XP)}>
      <span class="row">
        <b class="name grow">{text.sheet.level(level)}</b>
        <span class="quiet">{text.sheet.xp(xpOf(town), level * XP_PER_LEVEL)}</span>
      </span>
      <span class="meter" style={{ '--filled': `${(100 * (xpOf(town) % XP_PER_LEVEL)) / XP_PER_LEVEL}%` }} />
    </a>
  )
}
