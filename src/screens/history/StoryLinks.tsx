import type { VNode } from 'preact'
import { useSitting } from '../game.ts'
import { tableHref } from '../paths.ts'
import { text } from '../text/tables.ts'

const TOLD = ['history', 'recap', 'web', 'chart'] as const

export function StoryLinks({ current }: { current: (typeof TOLD)[number] }): VNode | null {
  const { table, game } = useSitting()
  if (!game.views) return null
  return (
    <nav class="choice" aria-label={text.story.title}>
      {TOLD.map((name) => (
        <a
          key={name}
          href={name === 'history' ? tableHref(table.id, name) : tableHref(table.id, 'story', name)}
          aria-current={name === current ? 'page' : undefined}
        >
          {text.story[name]}
        </a>
      ))}
    </nav>
  )
}
