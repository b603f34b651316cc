import { ScrollText, Smartphone } from 'lucide-preact'
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { Await, afterFirstScreen, lazy } from '../../ui/Await.tsx'
import { notify } from '../../ui/Notice.tsx'
import { closeDialog, dialog } from '../../ui/openDialog.ts'
import { href } from '../../ui/route.ts'
import { useStable } from '../../ui/useStable.ts'
import { type Sitting, SittingContext, useSitting } from '../game.ts'
import { LinkMark } from '../linking/LinkMark.tsx'
import { tableHref } from '../paths.ts'
import { Display, GameScreen, gameTabs } from '../play/GameScreen.tsx'
import { News } from '../play/News.tsx'
import { diePrompt } from '../play/realDice.ts'
import { text } from '../text/index.ts'
import { Logo } from './Logo.tsx'

const History = lazy(async () => (await import('../history/History.tsx')).History)
const Story = lazy(async () => (await import('../history/Story.tsx')).Story)
const TableTab = lazy(async () => (await import('./TableTab.tsx')).TableTab)
const SeatSwitcher = lazy(async () => (await import('./SeatSwitcher.tsx')).SeatSwitcher)
const Safekeeping = lazy(async () => {
  await afterFirstScreen
  return (await import('../keeping/Safekeeping.tsx')).Safekeeping
})

function Heading(): VNode {
  const { table, game } = useSitting()
  const subtitle = useStable(() => game.subtitle(table.journal))
  return (
    <div class="grow">
      <p class="name clip">{table.charter.value?.name}</p>
      <p class="quiet clip">{subtitle}</p>
    </div>
  )
}

function Tabs({ current }: { current: string }): VNode {
  const { table, game } = useSitting()
  const tabs: ReturnType<typeof gameTabs> = [
    ...useStable(() => gameTabs({ table, game })),
    { path: 'history', label: text.places.history, icon: ScrollText },
    { path: 'table', label: text.places.table, icon: Smartphone },
  ]
  return (
    <nav class="tabs">
      {tabs.map(({ path, label, icon: Icon, due }) => (
        <a
          key={path}
          href={tableHref(table.id, path)}
          data-due={due && path !== current}
          aria-description={due ? text.places.due : undefined}
          aria-current={path === current ? 'page' : undefined}
        >
          <Icon size={20} />
          {label}
        </a>
      ))}
    </nav>
  )
}

const OpenDialog = (): VNode => (
  <>
    {dialog.value}
    {diePrompt.value}
  </>
)

/** What surrounds every screen of an open table. */
export function TableFrame({ table, game, path }: Sitting & { path: string[] }): VNode {
  const sitting = useMemo(() => ({ table, game }), [table, game])
  const [tab = '', ...rest] = path
  const account = rest.join('/')
  const viewer = `${table.me.value} ${table.books.ledger.value !== undefined}`

  // What one seat was shown must not linger for the next, nor the GM's past the lock.
  useLayoutEffect(
    () => () => {
      closeDialog()
      diePrompt.value = undefined
      notify()
    },
    [viewer],
  )

  // Each game has its own colours.
  useLayoutEffect(() => {
    const { dataset } = document.documentElement
    dataset.game = table.charter.peek()?.game
    return () => void delete dataset.game
  }, [table])

  // A thumb on the glass gives just enough warning to fetch what a tap may need.
  useLayoutEffect(() => {
    addEventListener('pointerdown', game.ready, { once: true })
    return () => removeEventListener('pointerdown', game.ready)
  }, [game])

  if (table.seat.value.display)
    return (
      <SittingContext value={sitting}>
        <Display />
        <Safekeeping key={table.id} />
        <OpenDialog />
      </SittingContext>
    )

  return (
    <SittingContext value={sitting}>
      <header class="bar">
        <a class="icon" href={href('tables')} aria-label={text.places.tables}>
          <Logo />
        </a>
        <Heading />
        <LinkMark />
        {/* The pause button's place. It comes after the first screen. */}
        <span class="icon" />
      </header>
      <Safekeeping key={table.id} />
      {table.seat.value.practice && <SeatSwitcher />}
      {tab === 'history' ? (
        <Await key={viewer + account} load={game.ready}>
          {() => <History account={account} />}
        </Await>
      ) : tab === 'story' ? (
        <Story key={viewer} path={rest} />
      ) : tab === 'table' ? (
        <TableTab key={viewer} path={rest} />
      ) : (
        <GameScreen key={viewer} path={path} />
      )}
      {table.isGm.value && table.books.ledger.value && <game.Bookkeeper />}
      <Tabs current={tab === 'story' ? 'history' : tab} />
      <OpenDialog />
      <News key={viewer} />
    </SittingContext>
  )
}
