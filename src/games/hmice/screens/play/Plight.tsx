import type { VNode } from 'preact'
import { Button } from '../../../../ui/controls.tsx'
import { Due } from '../../../../ui/Due.tsx'
import { revivable } from '../../rules/casting.ts'
import { type Condition, conditionOf } from '../../rules/condition.ts'
import { heroPointsOf } from '../../rules/mouse.ts'
import { bury, wake } from '../../rules/recovery.ts'
import { text } from '../../text/play.ts'
import { useTale } from '../useTale.ts'

const lingering = ({ venom, venomFailures, captured }: Condition): string[] => [
  ...(venom ? [text.condition.poisoned(venomFailures)] : []),
  ...(captured ? [text.condition.captured] : []),
]

/** In a few words each. */
export function troublesOf(condition: Condition): string[] {
  const { fate, minutesLeft } = condition
  if (fate === 'dead') return [text.condition.dead]
  const down =
    fate === 'up'
      ? []
      : [minutesLeft ? text.condition.clock(text.condition[fate], minutesLeft) : text.condition[fate]]
  return [...down, ...lingering(condition)]
}

/** How a mouse who is down stands, and what they can do about it. `brief` leaves room for something that is due. */
export function Plight({ who, brief }: { who: string; brief: boolean }): VNode {
  const { tale, play, rule, to } = useTale()
  const condition = conditionOf(tale, who)
  const { fate, faint, minutesLeft } = condition
  const tags = (troubles: string[]): VNode => (
    <p class="chips troubles" role="status">
      {troubles.map((trouble) => (
        <span key={trouble} class="tag">
          {trouble}
        </span>
      ))}
    </p>
  )
  if (brief || fate === 'up') return tags(troublesOf(condition))
  if (fate === 'dead') {
    return (
      <Due title={text.condition.dead} help={rule('revival')}>
        <p>{revivable(tale).includes(who) ? text.condition.revivable : text.condition.beyond}</p>
        <div class="row fill">
          <Button look="small" onClick={() => play(() => bury(tale, who))}>
            {text.condition.bury}
          </Button>
          <a class="button small" href={to('roll')}>
            {text.making.another}
          </a>
        </div>
      </Due>
    )
  }
  return (
    <Due title={text.condition[fate]} help={rule(fate === 'dying' ? 'dying' : 'passingOut')}>
      <p>
        {minutesLeft
          ? text.condition[fate === 'dying' ? 'diesIn' : 'wakesIn'](minutesLeft)
          : text.condition.untilTreated}
      </p>
      {condition.awake && <p>{text.condition.awake}</p>}
      {tags(lingering(condition))}
      {faint && heroPointsOf(tale, who) > 0 && (
        <Button look="primary" onClick={() => play(() => wake(tale, who))}>
          {text.condition.wake}
        </Button>
      )}
    </Due>
  )
}
