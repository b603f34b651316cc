import { Plus, SlidersHorizontal } from 'lucide-preact'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { characterName } from '../../../../screens/names.ts'
import { useRead } from '../../../../screens/play/hand.ts'
import { Button } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { conditionOf, living } from '../../rules/condition.ts'
import { buildOf, unspentBy } from '../../rules/mouse.ts'
import { chanceOf } from '../../rules/results.ts'
import { bonusOf, termsOf } from '../../rules/sums.ts'
import { isArt, STATS, type Stat, TREATING } from '../../rules/traits.ts'
import { text } from '../../text/index.ts'
import { later } from '../later.ts'
import { Rebuild } from '../making/later.ts'
import { skillName } from '../names.ts'
import { useExtras } from '../useExtras.ts'
import { useHand } from '../useTale.ts'
import { ExtraChips } from './ExtraChips.tsx'
import { tapped } from './tapped.ts'

const NextRoll = later('NextRoll')

/** Each stat and skill is a button that rolls it, with its sum and its odds on its face. */
export function Checks({ who, playable }: { who: string; playable: boolean }): VNode {
  const { table, tale } = useHand()
  const { extras, against, rollIt } = useExtras(who)
  const { build, poisoned, unspent } = useRead(() => ({
    build: buildOf(tale, who),
    poisoned: living(tale).filter((each) => conditionOf(tale, each).venom),
    unspent: unspentBy(tale, who),
  }))

  function roller(name: string, stat: Stat, skill?: string, patient?: string): VNode {
    const approach = { ...extras, stat, skill }
    const bonus = bonusOf(termsOf(tale, who, approach))
    const chance = chanceOf(bonus, against)
    async function rollThis(): Promise<void> {
      const { check, treat } = await tapped()
      await rollIt((roll) => {
        const attempt = { ...approach, of: newId(), who, against }
        return patient ? treat(tale, { ...attempt, target: patient }, roll) : check(tale, attempt, roll)
      })
    }
    return (
      <Button
        key={patient ?? skill ?? stat}
        look={patient && 'accented'}
        label={text.sheet.roll(name, bonus, chance)}
        disabled={!playable}
        onClick={rollThis}
      >
        <span class="what">{name}</span> <b>{text.signed(bonus)}</b> <small>{text.percent(chance)}</small>
      </Button>
    )
  }

  return (
    <section class="checks" aria-label={text.sheet.checks}>
      <div class="stats">{STATS.map((stat) => roller(text.stats[stat], stat))}</div>
      <div class="skills">
        {build.skills.flatMap(({ name, stat }) => (isArt(name) ? [] : roller(skillName(name), stat, name)))}
        {poisoned.map((patient) =>
          roller(text.sheet.treat(characterName(table, patient)), TREATING.stat, TREATING.skill, patient),
        )}
        {playable && unspent > 0 && (
          <Button look="adding" icon={Plus} onClick={() => openDialog(<Rebuild who={who} />)}>
            {text.sheet.unspent(unspent)}
          </Button>
        )}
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
