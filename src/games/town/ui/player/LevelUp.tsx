import type { VNode } from 'preact'
import * as v from 'valibot'
import { diceToRoll, perform, realDice, useDraft, useTable, useTableContext } from '#sdk'
import { showing } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Die } from '#ui/Die.tsx'
import { Due } from '#ui/Due.tsx'
import { t } from '../../messages.ts'
import { levelDice, levelUp, rollLevel } from '../../rules/levels.ts'

/** Marks the places in a message where a die is drawn. */
const DIE_MARK = '\ufffc'

const Entered = v.optional(v.object({ toShare: v.number(), creep: v.number() }))

export function LevelUp({ who, level }: { who: string; level: number }): VNode {
  const { journal, rule } = useTable()
  const context = useTableContext()
  const entered = useDraft(`level/${who}/${level}`, undefined, Entered)
  const title = t('levelUp-title', { level })

  async function enterDice(): Promise<void> {
    const roll = await diceToRoll(context, (dice) => levelUp(journal, { who, level, hp: 0 }, dice))
    entered.value = roll && rollLevel(roll)
  }

  if (realDice.value && !entered.value) {
    return (
      <Due title={title} help={rule('levels')}>
        <Button look="primary" onClick={enterDice}>
          {t('levelUp-enterDice')}
        </Button>
      </Due>
    )
  }

  const { toShare, creep } = entered.value ?? rollLevel(levelDice(level, who))
  const [before, between, after] = t('levelUp-rolled', { die: DIE_MARK }).split(DIE_MARK)
  const take = (hp: number): unknown =>
    perform(context, () => levelUp(journal, { who, level, hp }, showing(toShare, creep)), entered.clear)
  return (
    <Due title={title} help={rule('levels')}>
      <p>
        {before}
        <Die face={toShare} />
        {between}
        <Die face={creep} />
        {after}
      </p>
      <div class="splits">
        {Array.from({ length: toShare + 1 }, (_, sp) => [toShare - sp, sp] as const).map(([hp, sp]) => (
          <Button key={sp} label={t('levelUp-split', { hp, sp })} onClick={() => take(hp)}>
            <span data-kind="hp">
              +{hp} {t('track-hp')}
            </span>
            <span data-kind="sp">
              +{sp} {t('track-sp')}
            </span>
          </Button>
        ))}
      </div>
    </Due>
  )
}
