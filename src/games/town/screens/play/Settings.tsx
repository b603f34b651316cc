import type { VNode } from 'preact'
import { realDice, toggleRealDice } from '../../../../screens/realDice.ts'
import { text as shared } from '../../../../screens/text/index.ts'
import { Section, Switch } from '../../../../ui/controls.tsx'
import { Stepper } from '../../../../ui/Stepper.tsx'
import {
  HOUSE_RULES,
  playsWith,
  setHouseRule,
  setTarget,
  targetOf,
  USUAL_TARGET,
} from '../../rules/houseRules.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'

export const RealDiceSwitch = (): VNode => (
  <Switch on={realDice.value} onToggle={toggleRealDice}>
    {shared.dice.real}
  </Switch>
)

export function Settings(): VNode {
  const { table, town, play, to } = useTown()
  const target = targetOf(town)
  const inForce = HOUSE_RULES.filter((rule) => playsWith(town, rule)).map((rule) => text.houseRules[rule])
  if (target !== USUAL_TARGET) inForce.push(text.settings.needs(target))
  return (
    <>
      <a class="button" href={to('roll')}>
        {text.newCharacter.another}
      </a>
      <RealDiceSwitch />
      <Section title={text.settings.houseRules}>
        {table.ledger ? (
          <>
            <Stepper
              label={text.settings.target}
              value={target}
              least={1}
              most={20}
              onChange={(value) => play(() => setTarget(value))}
            />
            {HOUSE_RULES.map((rule) => (
              <Switch
                key={rule}
                on={playsWith(town, rule)}
                onToggle={() => play(() => setHouseRule(rule, !playsWith(town, rule)))}
              >
                {text.houseRules[rule]}
              </Switch>
            ))}
          </>
        ) : (
          inForce.map((rule) => <p key={rule}>{rule}</p>)
        )}
        <p class="quiet">{table.ledger || inForce.length ? text.settings.fromNowOn : text.settings.none}</p>
      </Section>
    </>
  )
}
