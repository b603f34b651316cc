import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { CatchUp, type Rule, useTable } from '#sdk'
import { Button } from '#ui/controls.tsx'
import { Due as Card } from '#ui/Due.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { rest } from '../../rules/calendar.ts'
import { abilityFor, answerCall, approachTo, isFamiliar, pass } from '../../rules/checks.ts'
import { conditionOf, isDeadly } from '../../rules/condition.ts'
import { coverFor, dealDamage, dodge, fightingWith, oppose } from '../../rules/contests.ts'
import { duesOf, type MouseDue } from '../../rules/dues.ts'
import type { Fate } from '../../rules/events.ts'
import { FATES, type Term } from '../../rules/events.ts'
import { brace, isUnstoppable, oddsOfFate } from '../../rules/injuries.ts'
import type { Choice } from '../../rules/outcomes.ts'
import { choicesFor, choose, outcomeFor } from '../../rules/outcomes.ts'
import {
  type Approach,
  bonusOf,
  chanceOf,
  percentOf,
  termsOf,
  USUAL_DIFFICULTY,
  WAYS,
} from '../../rules/rolls.ts'
import type { Due } from '../../rules/steps.ts'
import { resist } from '../../rules/venom.ts'
import { abilityName, askedFor, namesAt, thingName } from '../names.ts'
import { outcomeOf } from '../sentences.ts'
import { useExtras } from './nextRoll.tsx'
import { OtherRoll } from './OtherRoll.tsx'

interface RollProps {
  who: string
  what: string
  approach: Approach
  more?: Term[]
  /** Left out when the other side's number is not known. */
  against?: number
  rule: Rule
}

function RollButton({ who, what, approach, more = [], against, rule }: RollProps): VNode {
  const { rollIt } = useExtras(who)
  const bonus = bonusOf(termsOf(useTable().journal, who, approach, ...more))
  const percent = against === undefined ? undefined : percentOf(chanceOf(bonus, against))
  return (
    <Button look="primary grow" icon={Dices} onClick={() => rollIt(rule)}>
      {t('due-roll', { what, bonus, percent, hasPercent: percent !== undefined })}
    </Button>
  )
}

function Pass({ who, of }: { who: string; of: string }): VNode {
  const { journal, play } = useTable()
  return (
    <Button look="plain small" onClick={() => play(() => pass(journal, { who, of }))}>
      {t('due-pass')}
    </Button>
  )
}

function CheckCard({ who, due }: { who: string; due: Due<'check'> }): VNode {
  const { journal, rule } = useTable()
  const { extras } = useExtras(who)
  const { of, against, needs = '' } = due
  return (
    <Card title={t('due-check', { what: askedFor(due), against })} help={rule('checks')}>
      <div class="row">
        {isFamiliar(journal, who, due) ? (
          <RollButton
            who={who}
            what={abilityName(abilityFor(journal, who, due))}
            approach={approachTo(journal, who, due, extras)}
            against={against}
            rule={(roll) => answerCall(journal, { ...extras, who, of }, roll)}
          />
        ) : (
          <p class="grow">{t('due-needs', { name: thingName(needs) })}</p>
        )}
        <Pass who={who} of={of} />
      </div>
    </Card>
  )
}

function OpposeCard({ who, due }: { who: string; due: Due<'oppose'> }): VNode {
  const { table, journal, rule } = useTable()
  const { extras } = useExtras(who)
  const { of, stat, total } = due
  const approach: Approach = stat ? { ...extras, stat } : { ...extras, pair: 'dodge' }
  return (
    <Card
      title={t(stat ? 'due-opposed' : 'due-attacked', { name: namesAt(table).character(due.who), total })}
      help={rule('opposed')}
    >
      <RollButton
        who={who}
        what={stat ? t(`stat-${stat}`) : t('style-dodge')}
        approach={approach}
        against={total}
        rule={(roll) => oppose(journal, { ...approach, who, of }, roll)}
      />
      {stat && (
        <div class="row fill">
          <Button look="plain small" onClick={() => openDialog(<OtherRoll who={who} answering={due} />)}>
            {t('due-otherWay')}
          </Button>
          <Pass who={who} of={of} />
        </div>
      )}
    </Card>
  )
}

function ChoiceCard({ who, due }: { who: string; due: Due<'choice'> }): VNode {
  const { journal, play, rule } = useTable()
  const after = (choice: Choice) => outcomeOf(outcomeFor(due, who, choice))
  return (
    <Card
      title={t(due.twelve ? 'due-twelve' : 'due-overwhelming', after('keep'))}
      help={rule(due.twelve ? 'twelve' : 'sizes')}
    >
      {[...choicesFor(journal, who, due), 'keep' as const].map((choice) => (
        <Button
          key={choice}
          look="small"
          onClick={() => play(() => choose(journal, { who, of: due.of, choice }))}
        >
          {t(`due-choice-${choice}`, after(choice))}
        </Button>
      ))}
    </Card>
  )
}

function InjuryCard({ who, due: { of, left } }: { who: string; due: Due<'brace'> }): VNode {
  const { journal, play, rule } = useTable()
  const odds = oddsOfFate(left, isUnstoppable(journal, who))
  const fates = FATES.filter((fate) => odds[fate] > 0)
  const nameOf = (fate: Fate): string =>
    t(fate === 'up' && !conditionOf(journal, who).awake ? 'due-noWorse' : `fate-${fate}`)
  return (
    <Card title={t('due-injured', { left })} help={rule(isDeadly(left) ? 'dying' : 'passingOut')}>
      <p>
        {fates
          .map((fate) => t('due-fate', { fate: nameOf(fate), percent: percentOf(odds[fate] / WAYS) }))
          .join(' · ')}
      </p>
      <Button look="primary" icon={Dices} onClick={() => play((roll) => brace(journal, { who, of }, roll))}>
        {fates.length > 1 ? t('due-brace') : t('due-noRoll')}
      </Button>
    </Card>
  )
}

export function DueCard({ who, due }: { who: string; due: MouseDue }): VNode {
  const { table, journal, play, rule } = useTable()
  const { extras } = useExtras(who)
  const names = namesAt(table)
  if (due.kind === 'catchUp') return <CatchUp who={who} since={due.since} />
  const step = { ...extras, who, of: due.of }
  switch (due.kind) {
    case 'check':
      return <CheckCard who={who} due={due} />
    case 'oppose':
      return <OpposeCard who={who} due={due} />
    case 'choice':
      return <ChoiceCard who={who} due={due} />
    case 'brace':
      return <InjuryCard who={who} due={due} />
    case 'dodge':
      return (
        <Card
          title={t('due-dodge', {
            more: duesOf(journal, who).filter(({ kind }) => kind === 'dodge').length - 1,
            name: names.target(due.band),
          })}
          help={rule('fighting')}
        >
          <RollButton
            who={who}
            what={t('style-dodge')}
            approach={fightingWith(journal, who, due.band, extras)}
            more={[coverFor(journal, who)]}
            rule={(roll) => dodge(journal, step, roll)}
          />
        </Card>
      )
    case 'damage':
      return (
        <Card title={t('due-hit', { name: names.target(due.target) })} help={rule('damage')}>
          <Button look="primary" icon={Dices} onClick={() => play((roll) => dealDamage(journal, step, roll))}>
            {t('due-damage', { brawn: due.brawn, dice: due.dice })}
          </Button>
        </Card>
      )
    case 'venom':
      return (
        <Card
          title={t('due-venom', { failures: conditionOf(journal, who).venomFailures })}
          help={rule('venom')}
        >
          <RollButton
            who={who}
            what={t('stat-brawn')}
            approach={{ ...extras, stat: 'brawn' }}
            against={USUAL_DIFFICULTY}
            rule={(roll) => resist(journal, step, roll)}
          />
        </Card>
      )
    case 'rest':
      return (
        <Card title={t('due-rest')} help={rule('damage')}>
          <Button look="primary" icon={Dices} onClick={() => play((roll) => rest(journal, step, roll))}>
            {t('due-heal')}
          </Button>
        </Card>
      )
  }
}
