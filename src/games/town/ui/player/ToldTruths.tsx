import type { VNode } from 'preact'
import { useRead } from '#sdk'
import { Section } from '#ui/controls.tsx'
import { t } from '../../messages.ts'
import { isNewThisSession } from '../../rules/calendar.ts'
import { toldTruths } from '../../rules/depth.ts'

/** The deepest first. Those from earlier sessions are folded, to leave room for the town. */
export function ToldTruths(): VNode | null {
  const told = useRead((journal) =>
    toldTruths(journal).map((truth) => ({
      ...truth,
      isNew: isNewThisSession(journal, 'told', String(truth.level)),
    })),
  )
  if (told.length === 0) return null
  return (
    <Section title={t('told-title')}>
      {told.toReversed().map(({ level, text, isNew }) => (
        <details key={level} open={isNew}>
          <summary class="name">{t('sheet-level', { level })}</summary>
          <p class="prose">{text}</p>
        </details>
      ))}
    </Section>
  )
}
