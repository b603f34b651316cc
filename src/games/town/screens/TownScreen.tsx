import type { VNode } from 'preact'
import { lazy } from '../../../ui/Await.tsx'
import { characters } from '../rules/town.ts'
import { later } from './later.ts'
import { playedBy } from './names.ts'
import { Sheet } from './sheet/Sheet.tsx'
import { useHand, useRead } from './useTown.ts'

const GmScreen = lazy(async () => (await import('./gm/GmScreen.tsx')).GmScreen)
const Locked = lazy(async () => (await import('../../../screens/gmKeys.tsx')).Locked)
const RuleBook = lazy(async () => (await import('./RuleBook.tsx')).RuleBook)
const TownTab = later('TownTab')
const NewCharacter = later('NewCharacter')

export function TownScreen({ path: [screen, id = ''] }: { path: string[] }): VNode {
  const { table } = useHand()
  const { party, first } = useRead((town) => ({
    party: [...characters(town).keys()],
    first: playedBy(table, table.me.value)[0],
  }))
  const gm = table.isGm.value
  const unlocked = gm && table.books.ledger.value !== undefined

  if (screen === 'rules') return <RuleBook key={id} open={id} />
  if (screen === 'sheet' && party.includes(id)) return <Sheet key={id} who={id} />
  if (unlocked) return screen === 'roll' ? <NewCharacter /> : <GmScreen screen={screen} />
  if (screen === 'town') return <TownTab />
  if (gm && (screen === 'gm' || !first)) return <Locked />
  return first && screen !== 'roll' ? <Sheet key={first} who={first} /> : <NewCharacter />
}
