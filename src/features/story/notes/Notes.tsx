import type { VNode } from 'preact'
import { preparedHandouts } from '#core/rules/story/handouts.ts'
import { useGm } from '#play/hooks.ts'
import type { StoryKit } from '#play/story.ts'
import { lazy } from '#ui/Await.tsx'

// The Markdown parser is large, and a GM who only improvises never needs it.
export const Formatted = lazy(async () => (await import('./Formatted.tsx')).Formatted)

interface Props {
  kit: StoryKit
  text: string
  look?: string
  /** During play, what a name opens over the notes, in place of its page in Prep. */
  open?: Partial<Record<'handout' | 'subject', (id: string) => void>>
}

/** The GM's notes as they are read, with links to the subjects and handouts that they name. */
export function Notes({ kit, text, look, open }: Props): VNode | null {
  const { gm, to } = useGm()
  if (!text.trim()) return null
  const links = [
    ...preparedHandouts(gm.ledger).map(({ id, name }) => ({
      name,
      href: to('prep', 'handout', id),
      open: open?.handout?.bind(null, id),
    })),
    ...kit.subjects(gm).map((each) => ({
      name: each.name,
      href: to('prep', kit.shelfOf(each), each.id),
      open: open?.subject?.bind(null, each.id),
    })),
  ]
  return <Formatted text={text} links={links} look={look} />
}
