import type { VNode } from 'preact'
import { Button, Due } from '../../../../ui/controls.tsx'
import { revivable } from '../../rules/casting.ts'
import { type Condition, conditionOf } from '../../rules/condition.ts'
import { heroPointsOf } from '../../rules/mouse.ts'
import { bury, wake } from '../../rules/recovery.ts'
import { text } from '../../text/play.ts'
import { useTale } from '../useTale.ts'

const words = text.condition

const lingering = ({ venom, venomFailures, captured }: Condition): string[] => [
  ...(venom ? [words.poisoned(venomFailures)] : []),
  ...(captured ? [words.captured] : []),
]

/** In a few words each. */
export function troublesOf(condition: Condition): string[] {
  const { fate, minutesLeft } = condition
  if (fate === 'dead') return [words.dead]
  const down = fate === 'up' ? [] : [minutesLeft ? words.clock(words[fate], minutesLeft) : words[fate]]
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
      <Due title={words.dead} help={rule('revival')}>
        <p>{revivable(tale).includes(who) ? words.revivable : words.beyond}</p>
        <div class="row fill">
          <Button look="small" onClick={() => play(() => bury(tale, who))}>
            {words.bury}
          </Button>
          <a class="button small" href={to('roll')}>
            {text.making.another}
          </a>
        </div>
      </Due>
    )
  }
  return (
    <Due title={words[fate]} help={rule(fate === 'dying' ? 'dying' : 'passingOut')}>
      <p>{minutesLeft ? words[fate === 'dying' ? 'diesIn' : 'wakesIn'](minutesLeft) : words.untilTreated}</p>
      {condition.awake && <p>{words.awake}</p>}
      {tags(lingering(condition))}
      {faint && heroPointsOf(tale, who) > 0 && (
        <Button look="primary" onClick={() => play(() => wake(tale, who))}>
          {words.wake}
        </Button>
      )}
    </Due>
  )
}
