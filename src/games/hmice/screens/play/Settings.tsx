import type { VNode } from 'preact'
import { GameSettings } from '../../../../screens/play/Settings.tsx'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { HOUSE_NUMBERS, type HouseNumber, houseNumber, setHouseNumber } from '../../rules/houseNumbers.ts'
import { text } from '../../text/play.ts'
import { useTale } from '../useTale.ts'

export function Settings(): VNode {
  const { tale, play } = useTale()
  const numbers = (Object.keys(HOUSE_NUMBERS) as HouseNumber[]).map((rule) => ({
    rule,
    label: text.houseNumbers[rule],
    value: houseNumber(tale, rule),
    ...HOUSE_NUMBERS[rule],
  }))
  return (
    <GameSettings
      newCharacter={text.making.another}
      switches={text.houseRules}
      changed={numbers.flatMap(({ label, value, usual }) =>
        value === usual ? [] : text.accounts.of(label, `${value}`),
      )}
    >
      {numbers.map(({ rule, ...stepper }) => (
        <Stepper key={rule} {...stepper} onChange={(points) => play(() => setHouseNumber(rule, points))} />
      ))}
    </GameSettings>
  )
}
