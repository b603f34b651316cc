import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { CatchUp } from '../../../../screens/play/CatchUp.tsx'
import type { Rule } from '../../../../screens/play/hand.ts'
import { Button } from '../../../../ui/controls.tsx'
import { Due as Card } from '../../../../ui/Due.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { rest } from '../../rules/calendar.ts'
import { answerCall, approachTo, isFamiliar, pass } from '../../rules/checks.ts'
import { conditionOf } from '../../rules/condition.ts'
import { coverFor, dealDamage, dodge, fightingWith, oppose } from '../../rules/contests.ts'
import { FATES, type Term } from '../../rules/deeds.ts'
import { type Due, duesOf } from '../../rules/dues.ts'
import { brace, isUnstoppable, oddsOfFate } from '../../rules/injuries.ts'
import { choicesFor, choose, outcomeFor } from '../../rules/outcomes.ts'
import { chanceOf, USUAL_DIFFICULTY, WAYS } from '../../rules/results.ts'
import { type Approach, bonusOf, termsOf } from '../../rules/sums.ts'
import { resist } from '../../rules/venom.ts'
import type { MouseDue } from '../../rules/waiting.ts'
import { text } from '../../text/play.ts'
import { skillName, thingName } from '../names.ts'
import { useExtras } from '../useExtras.ts'
import { useTale } from '../useTale.ts'
import { namesAt } from './names.ts'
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
  const bonus = bonusOf(termsOf(useTale().tale, who, approach, ...more))
  return (
    <Button look="primary grow" icon={Dices} onClick={() => rollIt(rule)}>
      {text.due.roll(what, bonus, against === undefined ? undefined : chanceOf(bonus, against))}
    </Button>
  )
}

function Pass({ who, of }: { who: string; of: string }): VNode {
  const { tale, play } = useTale()
  return (
    <Button look="plain small" onClick={() => play(() => pass(tale, { who, of }))}>
      {text.due.pass}
    </Button>
  )
}

function Called({ who, due }: { who: string; due: Due<'check'> }): VNode {
  const { tale, rule } = useTale()
  const { extras } = useExtras(who)
  const { of, stat, skill, against, needs = '' } = due
  const what = skill ? skillName(skill) : text.stats[stat]
  return (
    <Card title={text.due.check(what, against)} help={rule('checks')}>
      <div class="row">
        {isFamiliar(tale, who, due) ? (
          <RollButton
            who={who}
            what={what}
            approach={approachTo(due, extras)}
            against={against}
            rule={(roll) => answerCall(tale, { ...extras, who, of }, roll)}
          />
        ) : (
          <p class="grow">{text.due.needs(thingName(needs))}</p>
        )}
        <Pass who={who} of={of} />
      </div>
    </Card>
  )
}

function Opposed({ who, due }: { who: string; due: Due<'oppose'> }): VNode {
  const { table, tale, rule } = useTale()
  const { extras } = useExtras(who)
  const { of, stat, total } = due
  const approach: Approach = stat ? { ...extras, stat } : { ...extras, pair: 'dodge' }
  return (
    <Card
      title={text.due[stat ? 'opposed' : 'attacked'](namesAt(table).character(due.who), total)}
      help={rule('opposed')}
    >
      <RollButton
        who={who}
        what={stat ? text.stats[stat] : text.due.dodging}
        approach={approach}
        against={total}
        rule={(roll) => oppose(tale, { ...approach, who, of }, roll)}
      />
      {stat && (
        <div class="row fill">
          <Button look="plain small" onClick={() => openDialog(<OtherRoll who={who} answering={due} />)}>
            {text.due.otherWay}
          </Button>
          <Pass who={who} of={of} />
        </div>
      )}
    </Card>
  )
}

function Afterwards({ who, due }: { who: string; due: Due<'choice'> }): VNode {
  const { tale, play, rule } = useTale()
  const told = (choice: Parameters<typeof outcomeFor>[2]): string => {
    const { over, level, opposed } = outcomeFor(due, who, choice)
    return text.outcome(over, level, opposed)
  }
  return (
    <Card
      title={text.due[due.twelve ? 'twelve' : 'overwhelming'](told('keep'))}
      help={rule(due.twelve ? 'twelve' : 'sizes')}
    >
      {[...choicesFor(tale, who, due), 'keep' as const].map((choice) => (
        <Button
          key={choice}
          look="small"
          onClick={() => play(() => choose(tale, { who, of: due.of, choice }))}
        >
          {text.due.choices[choice](told(choice))}
        </Button>
      ))}
    </Card>
  )
}

function Injured({ who, due: { of, left } }: { who: string; due: Due<'brace'> }): VNode {
  const { tale, play, rule } = useTale()
  const odds = oddsOfFate(left, isUnstoppable(tale, who))
  const fates = FATES.filter((fate) => odds[fate] > 0)
  return (
    <Card title={text.due.injured(left)} help={rule(left < -1 ? 'dying' : 'passingOut')}>
      <p>{fates.map((fate) => text.due.fate(text.fates[fate], odds[fate] / WAYS)).join(' · ')}</p>
      <Button look="primary" icon={Dices} onClick={() => play((roll) => brace(tale, { who, of }, roll))}>
        {fates.length > 1 ? text.due.brace : text.due.noRoll}
      </Button>
    </Card>
  )
}

export function DueCard({ who, due }: { who: string; due: MouseDue }): VNode {
  const { table, tale, play, rule } = useTale()
  const { extras } = useExtras(who)
  const names = namesAt(table)
  if (due.kind === 'catchUp') return <CatchUp who={who} since={due.since} />
  const step = { ...extras, who, of: due.of }
  switch (due.kind) {
    case 'check':
      return <Called who={who} due={due} />
    case 'oppose':
      return <Opposed who={who} due={due} />
    case 'choice':
      return <Afterwards who={who} due={due} />
    case 'brace':
      return <Injured who={who} due={due} />
    case 'dodge':
      return (
        <Card
          title={text.due.dodge(
            names.target(due.band),
            duesOf(tale, who).filter(({ kind }) => kind === 'dodge').length - 1,
          )}
          help={rule('fighting')}
        >
          <RollButton
            who={who}
            what={text.due.dodging}
            approach={fightingWith(tale, who, due.band, extras)}
            more={[coverFor(tale, who)]}
            rule={(roll) => dodge(tale, step, roll)}
          />
        </Card>
      )
    case 'damage':
      return (
        <Card title={text.due.hit(names.target(due.target))} help={rule('damage')}>
          <Button look="primary" icon={Dices} onClick={() => play((roll) => dealDamage(tale, step, roll))}>
            {text.due.damage(due.dice, due.brawn)}
          </Button>
        </Card>
      )
    case 'venom':
      return (
        <Card title={text.due.venom(conditionOf(tale, who).venomFailures)} help={rule('venom')}>
          <RollButton
            who={who}
            what={text.stats.brawn}
            approach={{ ...extras, stat: 'brawn' }}
            against={USUAL_DIFFICULTY}
            rule={(roll) => resist(tale, step, roll)}
          />
        </Card>
      )
    case 'rest':
      return (
        <Card title={text.due.rest} help={rule('damage')}>
          <Button look="primary" icon={Dices} onClick={() => play((roll) => rest(tale, step, roll))}>
            {text.due.heal}
          </Button>
        </Card>
      )
  }
}
