import { check } from '../../rules/checks.ts'
import { endTurn, takeFocus } from '../../rules/turns.ts'
import { treat } from '../../rules/venom.ts'
import { Attack } from './Attack.tsx'
import { Details } from './Details.tsx'
import { DueCard } from './DueCard.tsx'
import { Harm } from './Harm.tsx'
import { Magicks } from './Magicks.tsx'
import { NextRoll, OtherRoll } from './OtherRoll.tsx'
import { Plight } from './Plight.tsx'
import { Settings } from './Settings.tsx'
import { TaleTab } from './TaleTab.tsx'

export { narrator } from './telling.ts'

export const rules = { check, endTurn, takeFocus, treat }

export const screens = {
  Attack,
  Details,
  DueCard,
  Harm,
  Magicks,
  NextRoll,
  OtherRoll,
  Plight,
  Settings,
  TaleTab,
}
