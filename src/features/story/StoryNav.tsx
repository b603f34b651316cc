import type { VNode } from 'preact'
import { t } from '#i18n/index.ts'
import { gameText, useTableContext } from '#play/game.ts'
import { tableHref } from '#play/paths.ts'

/** The pages that lie under a game's first tab. */
export const STORY_PAGES = ['board', 'map', 'pocket'] as const

export function StoryNav({ current }: { current?: (typeof STORY_PAGES)[number] }): VNode {
  const { table, game } = useTableContext()
  const [home] = game.tabs[table.ledger ? 'gm' : 'players']
  const link = (path: string, label: string, here: boolean): VNode => (
    <a key={path} href={tableHref(table.id, path)} aria-current={here ? 'page' : undefined}>
      {label}
    </a>
  )
  return (
    <nav class="choice" aria-label={t('storyPages-title')}>
      {home && link(home.path, gameText(game, home.label), !current)}
      {STORY_PAGES.filter((page) => (page === 'pocket' ? !table.ledger : page !== 'map' || game.story)).map(
        (page) => link(page, t(`storyPages-${page}`), page === current),
      )}
    </nav>
  )
}
