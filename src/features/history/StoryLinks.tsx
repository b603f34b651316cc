import type { VNode } from 'preact'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { tableHref } from '#play/paths.ts'

const TOLD = ['history', 'recap', 'web', 'chart'] as const

export function StoryLinks({ current }: { current: (typeof TOLD)[number] }): VNode | null {
  const { table, game } = useTableContext()
  if (!game.views) return null
  return (
    <nav class="choice" aria-label={t('story-title')}>
      {TOLD.map((name) => (
        <a
          key={name}
          href={name === 'history' ? tableHref(table.id, name) : tableHref(table.id, 'story', name)}
          aria-current={name === current ? 'page' : undefined}
        >
          {t(`story-${name}`)}
        </a>
      ))}
    </nav>
  )
}
