import type { VNode } from 'preact'
import { inForce, setHouseRule } from '#core/rules/houseRules.ts'
import { t } from '#i18n/index.ts'
import { realDice, toggleRealDice } from '#play/dice.tsx'
import { gameText, useTableContext } from '#play/game.ts'
import { useTable } from '#play/hooks.ts'
import { Section } from '#ui/controls.tsx'
import { Switch } from '#ui/forms.tsx'
import { Stepper } from '#ui/Stepper.tsx'

export const RealDiceSwitch = (): VNode => (
  <Switch on={realDice.value} onToggle={toggleRealDice}>
    {t('realDice-real')}
  </Switch>
)

/** The game's part of the Table tab. The GM changes house rules, and players read those in force. */
export function GameSettings(): VNode {
  const { game } = useTableContext()
  const { table, journal, play, to } = useTable()
  const labelOf = (rule: string): string => gameText(game, `houseRule-${rule}`)
  const { houseRules = [], houseNumbers = {} } = game
  const numbers = Object.entries(houseNumbers).map(([rule, each]) => ({
    ...each,
    rule,
    value: each.get(journal),
  }))
  const inPlay = [
    ...houseRules.filter((rule) => inForce(journal, rule)).map(labelOf),
    ...numbers
      .filter(({ value, usual }) => value !== usual)
      .map(
        ({ rule, value }) =>
          game.messages.find(`houseRule-${rule}-changed`, { value }) ??
          t('houseRules-changed', { rule: labelOf(rule), value }),
      ),
  ]
  return (
    <>
      <a class="button" href={to('roll')}>
        {gameText(game, 'newCharacter-another')}
      </a>
      <RealDiceSwitch />
      <Section title={t('houseRules-title')}>
        {table.ledger ? (
          <>
            {numbers.map(({ rule, value, least, most, set }) => (
              <Stepper
                key={rule}
                label={labelOf(rule)}
                {...{ value, least, most }}
                onChange={(points) => play(() => set(points))}
              />
            ))}
            {houseRules.map((rule) => (
              <Switch
                key={rule}
                on={inForce(journal, rule)}
                onToggle={() => play(() => setHouseRule(rule, !inForce(journal, rule)))}
              >
                {labelOf(rule)}
              </Switch>
            ))}
          </>
        ) : (
          inPlay.map((says) => <p key={says}>{says}</p>)
        )}
        <p class="quiet">
          {table.ledger || inPlay.length ? t('houseRules-fromNowOn') : t('houseRules-none')}
        </p>
      </Section>
    </>
  )
}
