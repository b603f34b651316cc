import type { ComponentChildren, VNode } from 'preact'
import { inForce, setHouseRule } from '../../rules/houseRules.ts'
import { Section } from '../../ui/controls.tsx'
import { Switch } from '../../ui/forms.tsx'
import { text } from '../text/play.ts'
import { text as shared } from '../text/telling.ts'
import { usePlay } from './hand.ts'
import { realDice, toggleRealDice } from './realDice.ts'

export const RealDiceSwitch = (): VNode => (
  <Switch on={realDice.value} onToggle={toggleRealDice}>
    {shared.dice.real}
  </Switch>
)

interface Props {
  newCharacter: string
  /** The house rules that are on or off, in words. */
  switches: Record<string, string>
  /** The numbers that the table has changed, in words. */
  changed: string[]
  /** How the GM changes those numbers. */
  children: ComponentChildren
}

export function GameSettings({ newCharacter, switches, changed, children }: Props): VNode {
  const { table, play, to } = usePlay()
  const rules = Object.entries(switches).map(([rule, says]) => ({
    rule,
    says,
    on: inForce(table.journal, rule),
  }))
  const told = [...rules.filter(({ on }) => on).map(({ says }) => says), ...changed]
  return (
    <>
      <a class="button" href={to('roll')}>
        {newCharacter}
      </a>
      <RealDiceSwitch />
      <Section title={text.houseRules.title}>
        {table.ledger ? (
          <>
            {children}
            {rules.map(({ rule, says, on }) => (
              <Switch key={rule} on={on} onToggle={() => play(() => setHouseRule(rule, !on))}>
                {says}
              </Switch>
            ))}
          </>
        ) : (
          told.map((says) => <p key={says}>{says}</p>)
        )}
        <p class="quiet">{table.ledger || told.length ? text.houseRules.fromNowOn : text.houseRules.none}</p>
      </Section>
    </>
  )
}
