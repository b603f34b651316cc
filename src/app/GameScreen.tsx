import { BookOpen, Lamp, type LucideIcon, Mail, UserRound } from 'lucide-preact'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { characters, movedFrom } from '#core/rules/party.ts'
import { threadsWaiting } from '#core/rules/story/whispers.ts'
import { Display } from '#features/display/Display.tsx'
import { Locked } from '#features/gm-access/Lock.tsx'
import { RuleBook } from '#features/rulebook/RuleBook.tsx'
import { loadMessages, t } from '#i18n/index.ts'
import { choose, chosenAt } from '#play/chosen.ts'
import { type GameTab, gameText, type TableContext, useTableContext } from '#play/game.ts'
import { useRead } from '#play/hooks.ts'
import { mineAt } from '#play/names.ts'
import { Await, lazy } from '#ui/Await.tsx'
import { MovedAway } from './MovedAway.tsx'

const Board = lazy(async () => (await import('#features/story/clues/Board.tsx')).Board)
const PocketPage = lazy(async () => (await import('#features/story/handouts/Pocket.tsx')).PocketPage)

function MapScreen(): VNode {
  const { game } = useTableContext()
  async function load(): Promise<VNode | undefined> {
    const [{ MapPage }, kit] = await Promise.all([import('#features/story/map/MapPage.tsx'), game.story?.()])
    await loadMessages()
    return kit && <MapPage kit={kit} />
  }
  return <Await load={load}>{(page) => page}</Await>
}

interface Tab {
  path: string
  label: string
  icon: LucideIcon
  due?: boolean
}

/** The tabs that lead to a game's screens. The first is home. */
export function gameTabs({ table, game }: TableContext): Tab[] {
  const gm: Tab = { path: '', label: t('people-gmShort'), icon: Lamp }
  const rules: Tab[] = game.ruleBook ? [{ path: 'rules', label: t('places-rules'), icon: BookOpen }] : []
  const labelled = ({ path, label, icon }: GameTab): Tab => ({ path, label: gameText(game, label), icon })
  const { journal, ledger } = table
  if (ledger)
    return [
      {
        ...gm,
        due:
          game.gmAutomation?.needsGm?.({ journal, ledger }) || threadsWaiting({ journal, ledger }).length > 0,
      },
      ...game.tabs.gm.map(labelled),
      ...rules,
    ]

  const mine = mineAt(table)
  const due = mine.some((who) => game.pending?.(table.journal, who))
  const sheet = { path: '', label: t('places-sheet'), icon: UserRound, due }
  // The pocket is reached from a game's own tab, if it has one.
  const pocket = { path: 'pocket', label: t('storyPages-pocket'), icon: Mail }
  const shared = [...(game.tabs.players.length ? game.tabs.players.map(labelled) : [pocket]), ...rules]
  if (!table.isGm.value) return [sheet, ...shared]
  // A locked GM's phone is a player's, if it plays anyone.
  return mine.length ? [sheet, ...shared, { ...gm, path: 'gm' }] : [gm, ...shared]
}

/**
 * Opening the sheet of one of this phone's characters chooses them. Coming back to that page, by Back
 * or a reload, does not: it shows whoever is chosen now.
 */
function SheetPage({ who }: { who: string }): VNode {
  const { table, game } = useTableContext()
  const { own, chosen = who } = useRead(() => ({ own: mineAt(table).includes(who), chosen: chosenAt(table) }))
  const arriving = !history.state?.sheetSeen
  useLayoutEffect(() => {
    if (!arriving) return
    history.replaceState({ sheetSeen: true }, '')
    if (own) choose(table, who)
  })
  const shown = own && !arriving ? chosen : who
  return <game.Sheet key={shown} who={shown} />
}

function Screen({ path: [screen, id = ''] }: { path: string[] }): VNode {
  const { table, game } = useTableContext()
  const { party, chosen } = useRead((journal) => ({
    party: [...characters(journal).keys()],
    chosen: chosenAt(table),
  }))
  const gm = table.isGm.value
  const unlocked = gm && table.store.ledger.value !== undefined
  const tab = game.tabs[unlocked ? 'gm' : 'players'].find(({ path }) => path === screen)

  if (screen === 'rules') return <RuleBook key={id} open={id} />
  if (screen === 'sheet' && party.includes(id)) return <SheetPage key={id} who={id} />
  if (screen === 'board') return <Board />
  if (screen === 'map' && game.story) return <MapScreen />
  if (tab) return <tab.Screen />
  if (unlocked) return screen === 'roll' ? <game.NewCharacter /> : <game.GmHome />
  if (screen === 'pocket') return <PocketPage of={id} />
  if (gm && (screen === 'gm' || !chosen)) return <Locked />
  if (!chosen && !gm)
    return (
      <>
        <Display />
        <game.NewCharacter />
      </>
    )
  return chosen && screen !== 'roll' ? <game.Sheet key={chosen} who={chosen} /> : <game.NewCharacter />
}

/** A GM rolls characters for others to take, and is not asked about each. */
export function GameScreen({ path }: { path: string[] }): VNode {
  const { table } = useTableContext()
  const bereft = useRead((journal) => !table.isGm.value && movedFrom(journal, table.me.value).length > 0)
  return (
    <>
      {bereft && <MovedAway />}
      <Screen path={path} />
    </>
  )
}
