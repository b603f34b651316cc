import type { VNode } from 'preact'
import { Section, Switch } from '../../../ui/controls.tsx'
import { HOUSE_RULES, playsWith, setHouseRule } from '../rules/houseRules.ts'
import { text } from '../text/index.ts'
import { useTown } from './useTown.ts'

export function Settings(): VNode {
  const { table, town, play, to } = useTown()
  const inForce = HOUSE_RULES.filter((rule) => playsWith(town, rule))
  return (
    <>
      {(table.ledger || !table.isGm.value) && (
        <a class="button" href={to('roll')}>
          {text.newCharacter.another}
        </a>
      )}
      <Section title={text.settings.houseRules}>
        {table.ledger
          ? HOUSE_RULES.map((rule) => (
              <Switch
                key={rule}
                on={inForce.includes(rule)}
                onToggle={() => play(() => setHouseRule(rule, !playsWith(town, rule)))}
              >
                {text.houseRules[rule]}
              </Switch>
            ))
          : inForce.map((rule) => <p key={rule}>{text.houseRules[rule]}</p>)}
        <p class="quiet">{table.ledger || inForce.length ? text.settings.fromNowOn : text.settings.none}</p>
      </Section>
    </>
  )
}
