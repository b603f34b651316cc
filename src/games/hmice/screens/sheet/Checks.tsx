import { SlidersHorizontal } from 'lucide-preact'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { Button } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/Dialog.tsx'
import { check } from '../../rules/checks.ts'
import { buildOf } from '../../rules/mouse.ts'
import { chanceOf } from '../../rules/results.ts'
import { bonusOf, termsOf } from '../../rules/sums.ts'
import { isArt, STATS, type Stat } from '../../rules/traits.ts'
import { text } from '../../text/index.ts'
import { later } from '../later.ts'
import { useExtras } from '../useExtras.ts'
import { skillName, useHand } from '../useTale.ts'
import { ExtraChips } from './ExtraChips.tsx'

const NextRoll = later('NextRoll')

/** Each stat and skill is a button that rolls it, with its sum and its odds on its face. */
export function Checks({ who, playable }: { who: string; playable: boolean }): VNode {
  const { tale } = useHand()
  const { extras, against, rollIt } = useExtras(who)
  const { skills } = buildOf(tale, who)

  function roller(name: string, stat: Stat, skill?: string): VNode {
    const approach = { ...extras, stat, skill }
    const bonus = bonusOf(termsOf(tale, who, approach))
    const chance = chanceOf(bonus, against)
    return (
      <Button
        key={skill ?? stat}
        label={text.sheet.roll(name, bonus, chance)}
        disabled={!playable}
        onClick={() => rollIt((roll) => check(tale, { ...approach, of: newId(), who, against }, roll))}
      >
        <span class="what">{name}</span> <b>{text.signed(bonus)}</b> <small>{text.percent(chance)}</small>
      </Button>
    )
  }

  return (
    <section class="checks" aria-label={text.sheet.checks}>
      <div class="stats">{STATS.map((stat) => roller(text.stats[stat], stat))}</div>
      <div class="skills">
        {skills.flatMap(({ name, stat }) => (isArt(name) ? [] : roller(skillName(name), stat, name)))}
      </div>
      {playable && (
        <ExtraChips who={who}>
          <Button
            look="small chip"
            icon={SlidersHorizontal}
            onClick={() => openDialog(<NextRoll who={who} />)}
          >
            {text.sheet.against(against, extras.bonus)}
          </Button>
        </ExtraChips>
      )}
    </section>
  )
}
