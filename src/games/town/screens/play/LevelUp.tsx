import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { showing } from '../../../../journal/dice.ts'
import { useSitting } from '../../../../screens/game.ts'
import { perform } from '../../../../screens/play/perform.ts'
import { diceToRoll, realDice } from '../../../../screens/play/realDice.ts'
import { Button } from '../../../../ui/controls.tsx'
import { Die } from '../../../../ui/Die.tsx'
import { Due } from '../../../../ui/Due.tsx'
import { levelDice, levelUp, rollLevel } from '../../rules/levels.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'

export function LevelUp({ who, level }: { who: string; level: number }): VNode {
  const { town, rule } = useTown()
  const sitting = useSitting()
  const entered = useSignal<ReturnType<typeof rollLevel> | undefined>(undefined)
  const title = text.levelUp.title(level)

  async function enterDice(): Promise<void> {
    const roll = await diceToRoll(sitting.game, (dice) => levelUp(town, { who, level, hp: 0 }, dice))
    entered.value = roll && rollLevel(roll)
  }

  if (realDice.value && !entered.value) {
    return (
      <Due title={title} help={rule('levels')}>
        <Button look="primary" onClick={enterDice}>
          {text.levelUp.enterDice}
        </Button>
      </Due>
    )
  }

  const { toShare, creep } = entered.value ?? rollLevel(levelDice(level, who))
  const take = (hp: number): unknown =>
    perform(sitting, () => levelUp(town, { who, level, hp }, showing(toShare, creep)))
  return (
    <Due title={title} help={rule('levels')}>
      <p>
        <Die face={toShare} /> {text.levelUp.share} <Die face={creep} /> {text.levelUp.creep}
      </p>
      <div class="splits">
        {Array.from({ length: toShare + 1 }, (_, sp) => [toShare - sp, sp] as const).map(([hp, sp]) => (
          <Button key={sp} label={text.levelUp.split(hp, sp)} onClick={() => take(hp)}>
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
