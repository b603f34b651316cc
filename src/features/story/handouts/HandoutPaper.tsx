import type { VNode } from 'preact'
import type { Handout } from '#core/rules/story/handouts.ts'
import { Picture } from '#features/pictures/Picture.tsx'
import './paper.css'

/** A handout as its reader sees it. A blank line starts a paragraph, and nothing else is formatting. */
export function HandoutPaper({ handout: { name, style, text, picture } }: { handout: Handout }): VNode {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim())
  return (
    <div class="handout" data-style={style}>
      <div>
        {name && (
          <p class="name" dir="auto">
            {name}
          </p>
        )}
        {picture && <Picture of={picture} alt={name} />}
        {paragraphs.map((paragraph, nth) => (
          <p key={nth} class="words" dir="auto">
            {paragraph}
          </p>
        ))}
      </div>
    </div>
  )
}
