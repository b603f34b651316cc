import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { useRead } from '../../../../screens/play/hand.ts'
import { Digits, Pips } from '../../../../ui/Pips.tsx'
import { useTrailing } from '../../../../ui/useTrailing.ts'
import { corruptionAccount, creepAccount, TRACK_KINDS, type TrackKind, XP } from '../../rules/accounts.ts'
import { creepOver, trackAccount } from '../../rules/character.ts'
import { AFFLICTION_OF, corruptionOf, corruptionUntil } from '../../rules/corruption.ts'
import { levelAt, XP_PER_LEVEL, xpOf } from '../../rules/levels.ts'
import { test } from '../../rules/tests.ts'
import { creepOf, type Town, trackOf } from '../../rules/town.ts'
import { text } from '../../text/index.ts'
import { useHand } from '../useTown.ts'

// Each number opens the history that explains it.

function Margin({ who, kind }: { who: string; kind: TrackKind }): string {
  const over = useTrailing(useRead((town) => creepOver(town, kind, who)))
  return over > 0 ? text.sheet.shed(over) : text.sheet.room(-over)
}

export function TrackGauge({
  who,
  kind,
  playable,
}: {
  who: string
  kind: TrackKind
  playable: boolean
}): VNode {
  const { town, to, play } = useHand()
  const { now, max } = useRead(() => trackOf(town, kind, who))
  const penalised = useRead(() => creepOver(town, kind, who) > 0)
  return (
    <div class="gauge" data-kind={kind} data-penalised={penalised}>
      <a href={to('history', trackAccount(kind, who))}>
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
      </a>
      <button
        type="button"
        class="penalty"
        disabled={!playable}
        onClick={() => play((roll) => test(town, { who, track: kind }, roll))}
      >
        <span class="unseen">{text.sheet.rollTest[kind]}</span>
        <span class="grow">
          <b>{text.sheet[penalised ? 'penalty' : 'test'][kind]}</b>
          <Margin who={who} kind={kind} />
        </span>
        {playable && DICE}
      </button>
    </div>
  )
}

// One vnode for every render, which Preact then skips.
const DICE = <Dices size={18} />

export function CreepGauge({ who }: { who: string }): VNode {
  const { to } = useHand()
  const creep = useRead((town) => creepOf(town, who))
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
      <span class="numeral">
        <Digits of={Math.max(0, creep)} />
      </span>
    </a>
  )
}

export function XpGauge(): VNode {
  const { to } = useHand()
  const xp = useRead(xpOf)
  return (
    <a class="xp" href={to('history', XP)}>
      <span class="row">
        <b class="name grow">{text.sheet.level(levelAt(xp))}</b>
        <span class="quiet">{text.sheet.xp(xp, levelAt(xp) * XP_PER_LEVEL)}</span>
      </span>
      <span class="meter" style={{ '--filled': `${(100 * (xp % XP_PER_LEVEL)) / XP_PER_LEVEL}%` }} />
    </a>
  )
}

/** Whichever of a mutation and a delusion is nearer. */
export function nextAffliction(town: Town, who: string): string | undefined {
  const [nearest] = TRACK_KINDS.map((kind) => ({ kind, points: corruptionUntil(town, kind, who) ?? 0 }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => a.points - b.points)
  return nearest && text.sheet.until(AFFLICTION_OF[nearest.kind], nearest.points)
}

export function CorruptionGauge({ who }: { who: string }): VNode {
  const { to } = useHand()
  const { points, next } = useRead((town) => ({
    points: corruptionOf(town, who),
    next: nextAffliction(town, who),
  }))
  return (
    <a class="corruption" href={to('history', corruptionAccount(who))}>
      <span class="name">
        {text.sheet.corruption} <b>{points}</b>
      </span>
      <span class="quiet">{next}</span>
    </a>
  )
}
