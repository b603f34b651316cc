import type { VNode } from 'preact'
import { useRead } from '#sdk'
import { Section } from '#ui/controls.tsx'
import { t } from '../../messages.ts'
import { toldTruths } from '../../rules/depth.ts'

/** The deepest first. */
export function ToldTruths(): VNode | null {
  const told = useRead(toldTruths)
  if (told.length === 0) return null
  return (
    <Section title={t('told-title')}>
      {told.toReversed().map(({ level, text }) => (
        <div key={level}>
          <h3 class="name">{t('sheet-level', { level })}</h3>
          <p class="prose">{text}</p>
        </div>
      ))}
    </Section>
  )
}
