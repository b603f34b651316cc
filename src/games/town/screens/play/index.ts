import { Details } from './Details.tsx'
import { DueCard } from './DueCard.tsx'
import { Casting, Foe } from './Fight.tsx'
import { GiveCreep } from './GiveCreep.tsx'
import { Harm } from './Harm.tsx'
import { NewCharacter } from './NewCharacter.tsx'
import { Settings } from './Settings.tsx'
import { TownTab } from './TownTab.tsx'
import { Interact, Ties, Visit } from './Visit.tsx'

export { narrator } from './telling.ts'

export const screens = {
  Casting,
  Details,
  DueCard,
  Foe,
  GiveCreep,
  Harm,
  Interact,
  NewCharacter,
  Settings,
  Ties,
  TownTab,
  Visit,
}
