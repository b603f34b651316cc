import { ScrollText, Smartphone } from 'lucide-preact'
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { sealPendingEdits } from '#core/content/sealedText.ts'
import { LinkMark } from '#features/connect/LinkMark.tsx'
import { Display } from '#features/display/Display.tsx'
import { History } from '#features/history/History.tsx'
import { STORY_PAGES } from '#features/story/StoryNav.tsx'
import { t } from '#i18n/index.ts'
import { diePrompt } from '#play/dice.tsx'
import { GmAutomation } from '#play/GmAutomation.ts'
import { CurrentTable, type TableContext, useTableContext } from '#play/game.ts'
import { News } from '#play/news.tsx'
import { tableHref } from '#play/paths.ts'
import { Await } from '#ui/Await.tsx'
import { Logo } from '#ui/Logo.tsx'
import { notify } from '#ui/Notice.tsx'
import { closeDialog, dialog } from '#ui/openDialog.ts'
import { href } from '#ui/route.ts'
import { useStable } from '#ui/useStable.ts'
import { ArrivingHandout, WhisperMark } from './Arrivals.tsx'
import { Banners } from './Banners.tsx'
import { GameScreen, gameTabs } from './GameScreen.tsx'
import { SeatSwitcher } from './SeatSwitcher.tsx'

function Heading(): VNode {
  const { table, game } = useTableContext()
  const subtitle = useStable(() => game.subtitle(table.journal))
  return (
    <div class="grow">
      <p class="name clip">{table.meta.value?.name}</p>
      <p class="quiet clip">{subtitle}</p>
    </div>
  )
}

function Tabs({ current }: { current: string }): VNode {
  const { table, game } = useTableContext()
  const tabs: ReturnType<typeof gameTabs> = [
    ...useStable(() => gameTabs({ table, game })),
    { path: 'history', label: t('places-history'), icon: ScrollText },
    { path: 'table', label: t('places-table'), icon: Smartphone },
  ]
  return (
    <nav class="tabs">
      {tabs.map(({ path, label, icon: Icon, due }) => (
        <a
          key={path}
          href={tableHref(table.id, path)}
          data-due={due && path !== current}
          aria-description={due ? t('places-due') : undefined}
          aria-current={path === current ? 'page' : undefined}
        >
          <Icon size={20} />
          {label}
        </a>
      ))}
    </nav>
  )
}

/** The tab that a page lies under. */
function tabOf({ table, game }: TableContext, page: string): string {
  const [first] = game.tabs[table.ledger ? 'gm' : 'players']
  if (page === 'story') return 'history'
  return first && STORY_PAGES.some((each) => each === page) ? first.path : page
}

const OpenDialog = (): VNode => (
  <>
    {dialog.value}
    {diePrompt.value}
  </>
)

/** What surrounds every screen of an open table. */
export function TableFrame({ table, game, path }: TableContext & { path: string[] }): VNode {
  const context = useMemo(() => ({ table, game }), [table, game])
  const [tab = '', ...rest] = path
  const account = rest.join('/')
  const viewer = `${table.me.value} ${table.isGm.value && table.store.ledger.value !== undefined}`

  // A dialog or notice must not outlast the lock, or a change of player at a practice table.
  useLayoutEffect(
    () => () => {
      closeDialog()
      diePrompt.value = undefined
      notify()
    },
    [viewer],
  )

  useLayoutEffect(() => void sealPendingEdits(table), [table, viewer])

  // Each game has its own colours.
  useLayoutEffect(() => {
    const { dataset } = document.documentElement
    dataset.game = table.meta.peek()?.game
    return () => void delete dataset.game
  }, [table])

  if (table.membership.value.display)
    return (
      <CurrentTable value={context}>
        <Display />
        <Banners key={table.id} />
        <OpenDialog />
      </CurrentTable>
    )

  return (
    <CurrentTable value={context}>
      <header class="bar">
        <a class="icon" href={href('tables')} aria-label={t('places-tables')}>
          <Logo />
        </a>
        <Heading />
        <WhisperMark key={viewer} />
        <LinkMark />
        {/* Leaves room for the pause button, which floats over this corner. */}
        <span class="icon" />
      </header>
      <Banners key={table.id} />
      {table.membership.value.practice && <SeatSwitcher />}
      {tab === 'history' ? (
        <History key={viewer + account} account={account} />
      ) : tab === 'story' ? (
        <Await key={viewer + tab} load={() => import('./StoryTab.tsx')}>
          {({ StoryTab }) => <StoryTab path={rest} />}
        </Await>
      ) : tab === 'table' ? (
        <Await key={viewer + tab} load={() => import('./TableTab.tsx')}>
          {({ TableTab }) => <TableTab path={rest} />}
        </Await>
      ) : (
        <GameScreen key={viewer} path={path} />
      )}
      {table.isGm.value && table.store.ledger.value && <GmAutomation />}
      <Tabs current={tabOf(context, tab)} />
      <OpenDialog />
      <ArrivingHandout key={`handout ${viewer}`} />
      <News key={viewer} />
    </CurrentTable>
  )
}
