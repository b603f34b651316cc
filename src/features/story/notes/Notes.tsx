import type { VNode } from 'preact'
import { preparedHandouts } from '#core/rules/story/handouts.ts'
import { useGm } from '#play/hooks.ts'
import type { StoryKit } from '#play/story.ts'
import { lazy } from '#ui/Await.tsx'

// The Markdown parser is large, and a GM who only improvises never needs it.
export const Formatted = lazy(async () => (await import('./Formatted.tsx')).Formatted)

/** The GM's notes as they are read, with links to the subjects and handouts that they name. */
export function Notes({ kit, text, look }: { kit: StoryKit; text: string; look?: string }): VNode | null {
  const { gm, to } = useGm()
  if (!text.trim()) return null
  const links = [
    ...preparedHandouts(gm.ledger).map(({ id, name }) => ({ name, href: to('prep', 'handout', id) })),
    ...kit.subjects(gm).map((each) => ({ name: each.name, href: to('prep', kit.shelfOf(each), each.id) })),
  ]
  return <Formatted text={text} links={links} look={look} />
}
