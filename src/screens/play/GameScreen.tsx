import { signal } from '@preact/signals'
import { BookOpen, Lamp, UserRound } from 'lucide-preact'
import type { VNode } from 'preact'
import { characters } from '../../rules/party.ts'
import { lazy } from '../../ui/Await.tsx'
import { type Sitting, type Tab, useSitting } from '../game.ts'
import { mineAt } from '../names.ts'
import { text } from '../text/index.ts'
import { useRead } from './hand.ts'

const Locked = lazy(async () => (await import('../keys/gmKeys.tsx')).Locked)
const RuleBook = lazy(async () => (await import('./RuleBook.tsx')).RuleBook)
/** The table screen, or on a device that is not one, the offer to be it. */
export const Display = lazy(async () => (await import('../frame/around.ts')).Display)

/** Whether something waits on the GM's home screen. The game's bookkeeper says. */
export const gmIsWanted = signal(false)

/** The tabs that lead to a game's screens. The first is home. */
export function gameTabs({ table, game }: Sitting): (Tab & { due?: boolean })[] {
  const gm: Tab = { path: '', label: text.people.gmShort, icon: Lamp }
  const rules: Tab = { path: 'rules', label: text.places.rules, icon: BookOpen }
  if (table.ledger) return [{ ...gm, due: gmIsWanted.value }, ...game.tabs.sealed, rules]

  const mine = mineAt(table)
  const due = mine.some((who) => game.isDue(table.journal, who))
  const sheet = { path: '', label: text.places.sheet, icon: UserRound, due }
  const shared = [...game.tabs.open, rules]
  if (!table.isGm.value) return [sheet, ...shared]
  // A locked GM's phone is a player's, if it plays anyone.
  return mine.length ? [sheet, ...shared, { ...gm, path: 'gm' }] : [gm, ...shared]
}

export function GameScreen({ path: [screen, id = ''] }: { path: string[] }): VNode {
  const { table, game } = useSitting()
  const { party, first } = useRead((journal) => ({
    party: [...characters(journal).keys()],
    first: mineAt(table)[0],
  }))
  const gm = table.isGm.value
  const unlocked = gm && table.books.ledger.value !== undefined
  const tab = game.tabs[unlocked ? 'sealed' : 'open'].find(({ path }) => path === screen)

  if (screen === 'rules') return <RuleBook key={id} open={id} />
  if (screen === 'sheet' && party.includes(id)) return <game.Sheet key={id} who={id} />
  if (tab) return <tab.Screen />
  if (unlocked) return screen === 'roll' ? <game.NewCharacter /> : <game.GmHome />
  if (gm && (screen === 'gm' || !first)) return <Locked />
  if (!first && !gm)
    return (
      <>
        <Display />
        <game.NewCharacter />
      </>
    )
  return first && screen !== 'roll' ? <game.Sheet key={first} who={first} /> : <game.NewCharacter />
}
