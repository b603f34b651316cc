import type { VNode } from 'preact'
import { GameSettings } from '../../../../screens/play/Settings.tsx'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { setTarget, targetOf, USUAL_TARGET } from '../../rules/houseRules.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'

export function Settings(): VNode {
  const { town, play } = useTown()
  const target = targetOf(town)
  return (
    <GameSettings
      newCharacter={text.newCharacter.another}
      switches={text.houseRules}
      changed={target === USUAL_TARGET ? [] : [text.settings.needs(target)]}
    >
      <Stepper
        label={text.settings.target}
        value={target}
        least={1}
        most={20}
        onChange={(value) => play(() => setTarget(value))}
      />
    </GameSettings>
  )
}
