import type { VNode } from 'preact'
import { Button, Due } from '../../../ui/controls.tsx'
import { Die } from '../../../ui/Die.tsx'
import { levelDice, levelUp, rollLevel } from '../rules/levels.ts'
import { text } from '../text/index.ts'
import { useTown } from './useTown.ts'

export function LevelUp({ who, level }: { who: string; level: number }): VNode {
  const { town, play } = useTown()
  const { toShare, creep } = rollLevel(levelDice(level, who))
  return (
    <Due title={text.levelUp.title(level)}>
      <p>
        <Die face={toShare} /> {text.levelUp.share} <Die face={creep} /> {text.levelUp.creep}
      </p>
      <div class="splits">
        {Array.from({ length: toShare + 1 }, (_, sp) => [toShare - sp, sp] as const).map(([hp, sp]) => (
          <Button
            key={sp}
            label={text.levelUp.split(hp, sp)}
            onClick={() => play(() => levelUp(town, { who, level, hp }, levelDice(level, who)))}
          >
            <span data-kind="hp">
              +{hp} {text.track.hp}
            </span>
            <span data-kind="sp">
              +{sp} {text.track.sp}
            </span>
          </Button>
        ))}
      </div>
    </Due>
  )
}
