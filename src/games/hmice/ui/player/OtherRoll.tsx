import { useSignal } from '@preact/signals'
import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { ActingDialog, useTable } from '#sdk'
import { newId } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { t } from '../../messages.ts'
import { bandsHere } from '../../rules/bands.ts'
import { check } from '../../rules/checks.ts'
import { able } from '../../rules/condition.ts'
import { challenge, oppose, usualAnswer } from '../../rules/contests.ts'
import { buildOf } from '../../rules/mouse.ts'
import { termsOf } from '../../rules/rolls.ts'
import type { Due } from '../../rules/steps.ts'
import { STATS, type Stat } from '../../rules/traits.ts'
import { LongChoice } from '../Chip.tsx'
import { namesAt, skillName } from '../names.ts'
import { ExtraChips, ModifierSteppers, useExtras } from './nextRoll.tsx'
import { Odds } from './Odds.tsx'

const StatChoice = (props: { label: string; chosen: Stat; onChoose: (stat: Stat) => void }): VNode => (
  <LongChoice options={STATS} name={(stat) => t(`stat-${stat}`)} {...props} />
)

/** Any stat with any skill: as a check, against someone, or in answer to a friend's roll. */
export function OtherRoll({ who, answering }: { who: string; answering?: Due<'oppose'> }): VNode {
  const { table, journal, rule } = useTable()
  const { extras, against, rollIt } = useExtras(who)
  const chosen = useSignal<{ stat: Stat; skill?: string; answeredWith?: Stat }>({
    stat: answering?.stat ?? 'cleverness',
  })
  const { stat, skill, answeredWith = usualAnswer(stat) } = chosen.value
  const { skills } = buildOf(journal, who)
  const approach = { ...extras, stat, skill }
  const others = [
    ...bandsHere(journal).flatMap(({ id, side }) => (side === 'cover' ? [] : id)),
    ...able(journal),
  ]
  const rivals = answering ? [] : others.filter((id) => id !== who)
  const roll = (): Promise<void> =>
    rollIt((dice) =>
      answering
        ? oppose(journal, { ...approach, who, of: answering.of }, dice)
        : check(journal, { ...approach, of: newId(), who, against }, dice),
    )

  return (
    <ActingDialog who={who} title={t('roll-title')} help={rule(answering ? 'opposed' : 'checks')}>
      <StatChoice
        label={t('roll-stat')}
        chosen={stat}
        onChoose={(to) => (chosen.value = { skill, stat: to })}
      />
      {skills.length > 0 && (
        <LongChoice
          label={t('roll-skill')}
          options={[undefined, ...skills.map(({ name }) => name)]}
          chosen={skill}
          name={(name) => (name ? skillName(name) : t('roll-noSkill'))}
          onChoose={(to) =>
            (chosen.value = { skill: to, stat: skills.find(({ name }) => name === to)?.stat ?? stat })
          }
        />
      )}
      <ExtraChips who={who} />
      <ModifierSteppers who={who} fixed={answering !== undefined} />
      <Odds terms={termsOf(journal, who, approach)} against={answering?.total ?? against} />
      <Button look="primary" icon={Dices} onClick={roll}>
        {t('roll-roll')}
      </Button>
      {rivals.length > 0 && (
        <Section title={t('roll-opposed')}>
          <div class="chips">
            {rivals.map((target) => (
              <Button
                key={target}
                look="small"
                onClick={() =>
                  rollIt((dice) =>
                    challenge(journal, { ...approach, of: newId(), who, target, answeredWith }, dice),
                  )
                }
              >
                {namesAt(table).target(target)}
              </Button>
            ))}
          </div>
          <details>
            <summary>{t('roll-answering', { stat: t(`stat-${answeredWith}`) })}</summary>
            <StatChoice
              label={t('roll-answeredWith')}
              chosen={answeredWith}
              onChoose={(to) => (chosen.value = { stat, skill, answeredWith: to })}
            />
          </details>
        </Section>
      )}
    </ActingDialog>
  )
}
