import type { VNode } from 'preact'
import { lazy } from '../../../ui/Await.tsx'
import { characters } from '../rules/town.ts'
import { playedBy } from './names.ts'
import { Sheet } from './Sheet.tsx'
import { useTown } from './useTown.ts'

const GmHome = lazy(async () => (await import('./gm/GmHome.tsx')).GmHome)
const LedgerTab = lazy(async () => (await import('./gm/LedgerTab.tsx')).LedgerTab)
const Locked = lazy(async () => (await import('../../../screens/gmKeys.tsx')).Locked)
const TownTab = lazy(async () => (await import('./TownTab.tsx')).TownTab)
const NewCharacter = lazy(async () => (await import('./NewCharacter.tsx')).NewCharacter)

export function TownScreen({ path: [screen, id = ''] }: { path: string[] }): VNode {
  const { table, town } = useTown()
  const unlocked = table.isGm.value && table.books.ledger.value !== undefined
  if (screen === 'town') return unlocked ? <LedgerTab /> : <TownTab />
  if (screen === 'sheet' && characters(town).has(id)) return <Sheet key={id} who={id} />
  if (table.isGm.value && !unlocked) return <Locked />
  if (screen === 'roll') return <NewCharacter />
  if (unlocked) return <GmHome />
  const [mine] = playedBy(table, table.me.value)
  return mine ? <Sheet key={mine} who={mine} /> : <NewCharacter />
}
