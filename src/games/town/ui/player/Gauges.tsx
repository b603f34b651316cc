import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { useActions, useRead } from '#sdk'
import type { Journal } from '#sdk/rules.ts'
import { Digits, Pips } from '#ui/Pips.tsx'
import { t } from '../../messages.ts'
import { corruptionAccount, creepAccount, type TrackKind, trackAccount, XP } from '../../rules/accounts.ts'
import { takeTest } from '../../rules/calledTests.ts'
import { creepOver } from '../../rules/character.ts'
import { corruptionOf, nextAffliction } from '../../rules/corruption.ts'
import { levelAt, XP_PER_LEVEL, xpOf } from '../../rules/levels.ts'
import { creepOf, trackOf } from '../../rules/town.ts'

// Each number opens the history that explains it.

type TrackProps = { who: string; kind: TrackKind; playable: boolean }

export function TrackGauge({ who, kind, playable }: TrackProps): VNode {
  const { journal, to, play } = useActions()
  const { now, max } = useRead(() => trackOf(journal, kind, who))
  const over = useRead(() => creepOver(journal, kind, who))
  const penalised = over > 0
  return (
    <div class="gauge" data-kind={kind} data-penalised={penalised}>
      <a href={to('history', trackAccount(kind, who))}>
        <span class="row">
          <span class="label grow">
            <b>{t(`track-${kind}`)}</b> {t(`sheet-trackInFull-${kind}`)}
          </span>
          <span class="numeral">
            {now}
            <small>/{max}</small>
          </span>
        </span>
        <Pips kind={kind} count={now} of={max} />
      </a>
      <button
        type="button"
        class="penalty"
        disabled={!playable}
        onClick={() => play((roll) => takeTest(journal, { who, track: kind }, roll))}
      >
        <span class="unseen">{t(`sheet-rollTest-${kind}`)}</span>
        <span class="grow">
          <b>{t(`sheet-${penalised ? 'penalty' : 'test'}-${kind}`)}</b>
          {t(penalised ? 'sheet-shed' : 'sheet-room', { points: Math.abs(over) })}
        </span>
        {playable && <Dices size={18} />}
      </button>
    </div>
  )
}

export function CreepGauge({ who }: { who: string }): VNode {
  const { to } = useActions()
  const creep = useRead((journal) => creepOf(journal, who))
  return (
    <a class="gauge" data-kind="creep" href={to('history', creepAccount(who))}>
      <span class="grow">
        <b class="label">{t('creep-name')}</b>
        {creep < 0 ? (
          <span class="quiet">{t('sheet-owes', { points: -creep })}</span>
        ) : (
          <Pips kind="creep" count={creep} />
        )}
      </span>
      <span class="numeral">
        <Digits of={creep} />
      </span>
    </a>
  )
}

export function XpGauge(): VNode {
  const { to } = useActions()
  const xp = useRead(xpOf)
  return (
    <a class="xp" href={to('history', XP)}>
      <span class="row">
        <b class="name grow">{t('sheet-level', { level: levelAt(xp) })}</b>
        <span class="quiet">{t('sheet-xp', { xp, next: levelAt(xp) * XP_PER_LEVEL })}</span>
      </span>
      <span class="meter" style={{ '--filled': `${(100 * (xp % XP_PER_LEVEL)) / XP_PER_LEVEL}%` }} />
    </a>
  )
}

export function nextAfflictionLabel(journal: Journal, who: string): string | undefined {
  const next = nextAffliction(journal, who)
  return next && t('sheet-until', next)
}

export function CorruptionGauge({ who }: { who: string }): VNode {
  const { to } = useActions()
  const points = useRead((journal) => corruptionOf(journal, who))
  const next = useRead((journal) => nextAfflictionLabel(journal, who))
  return (
    <a class="corruption" href={to('history', corruptionAccount(who))}>
      <span class="name">
        {t('sheet-corruption')} <b>{points}</b>
      </span>
      <span class="quiet">{next}</span>
    </a>
  )
}
