import { useSignal } from '@preact/signals'
import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { Button, Choice, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { closeDialog } from '../../../../ui/openDialog.ts'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { bandsHere } from '../../rules/bands.ts'
import { check, HARDEST } from '../../rules/checks.ts'
import { able } from '../../rules/condition.ts'
import { challenge, oppose, usualAnswer } from '../../rules/contests.ts'
import type { Due } from '../../rules/dues.ts'
import { buildOf } from '../../rules/mouse.ts'
import { MOST_BONUS } from '../../rules/rolling.ts'
import { termsOf } from '../../rules/sums.ts'
import { STATS, type Stat } from '../../rules/traits.ts'
import { text } from '../../text/play.ts'
import { skillName } from '../names.ts'
import { ExtraChips } from '../sheet/ExtraChips.tsx'
import { useExtras } from '../useExtras.ts'
import { useTale } from '../useTale.ts'
import { namesAt } from './names.ts'
import { Odds } from './Odds.tsx'

function StatChoice({
  label,
  chosen,
  onChoose,
}: {
  label: string
  chosen: Stat
  onChoose: (stat: Stat) => void
}): VNode {
  return (
    <div class="wrapping">
      <Choice
        label={label}
        options={STATS}
        chosen={chosen}
        name={(stat) => text.stats[stat]}
        onChoose={onChoose}
      />
    </div>
  )
}

function Modifiers({ who, fixed }: { who: string; fixed?: boolean }): VNode {
  const { extras, against, change } = useExtras(who)
  return (
    <>
      {!fixed && (
        <Stepper
          label={text.rolling.against}
          value={against}
          least={1}
          most={HARDEST}
          onChange={(to) => change({ against: to })}
        />
      )}
      <Stepper
        label={text.rolling.bonus}
        value={extras.bonus}
        least={-MOST_BONUS}
        most={MOST_BONUS}
        onChange={(bonus) => change({ bonus })}
      />
    </>
  )
}

export function NextRoll({ who }: { who: string }): VNode {
  return (
    <Dialog title={text.rolling.next} help={useTale().rule('checks')}>
      <Modifiers who={who} />
      <Button look="primary" onClick={closeDialog}>
        {text.rolling.done}
      </Button>
    </Dialog>
  )
}

/** Any stat with any skill: as a check, against someone, or in answer to a friend's roll. */
export function OtherRoll({ who, answering }: { who: string; answering?: Due<'oppose'> }): VNode {
  const { table, tale, rule } = useTale()
  const { extras, against, rollIt } = useExtras(who)
  const chosen = useSignal<{ stat: Stat; skill?: string; answeredWith?: Stat }>({
    stat: answering?.stat ?? 'cleverness',
  })
  const { stat, skill, answeredWith = usualAnswer(stat) } = chosen.value
  const { skills } = buildOf(tale, who)
  const approach = { ...extras, stat, skill }
  const others = [...bandsHere(tale).flatMap(({ id, side }) => (side === 'cover' ? [] : id)), ...able(tale)]
  const rivals = answering ? [] : others.filter((id) => id !== who)
  const roll = (): Promise<void> =>
    rollIt((dice) =>
      answering
        ? oppose(tale, { ...approach, who, of: answering.of }, dice)
        : check(tale, { ...approach, of: newId(), who, against }, dice),
    )

  return (
    <Dialog title={text.rolling.title} help={rule(answering ? 'opposed' : 'checks')}>
      <StatChoice
        label={text.rolling.stat}
        chosen={stat}
        onChoose={(to) => (chosen.value = { skill, stat: to })}
      />
      {skills.length > 0 && (
        <div class="wrapping">
          <Choice
            label={text.rolling.skill}
            options={[undefined, ...skills.map(({ name }) => name)]}
            chosen={skill}
            name={(name) => (name ? skillName(name) : text.rolling.noSkill)}
            onChoose={(to) =>
              (chosen.value = { skill: to, stat: skills.find(({ name }) => name === to)?.stat ?? stat })
            }
          />
        </div>
      )}
      <ExtraChips who={who} />
      <Modifiers who={who} fixed={answering !== undefined} />
      <Odds terms={termsOf(tale, who, approach)} against={answering?.total ?? against} />
      <Button look="primary" icon={Dices} onClick={roll}>
        {text.rolling.roll}
      </Button>
      {rivals.length > 0 && (
        <Section title={text.rolling.opposed}>
          <div class="chips">
            {rivals.map((target) => (
              <Button
                key={target}
                look="small"
                onClick={() =>
                  rollIt((dice) =>
                    challenge(tale, { ...approach, of: newId(), who, target, answeredWith }, dice),
                  )
                }
              >
                {namesAt(table).target(target)}
              </Button>
            ))}
          </div>
          <details>
            <summary>{text.rolling.answering(text.stats[answeredWith])}</summary>
            <StatChoice
              label={text.rolling.answeredWith}
              chosen={answeredWith}
              onChoose={(to) => (chosen.value = { stat, skill, answeredWith: to })}
            />
          </details>
        </Section>
      )}
    </Dialog>
  )
}
