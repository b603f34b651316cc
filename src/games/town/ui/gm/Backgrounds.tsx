import type { VNode } from 'preact'
import { useGm } from '#sdk'
import { characters } from '#sdk/rules.ts'
import { Section } from '#ui/controls.tsx'
import { t } from '../../content/gm/messages.ts'
import { backgroundLines, namesAt } from '../names.ts'

/** What each player answered to "Who am I?". */
export function Backgrounds(): VNode {
  const { table, journal } = useGm()
  const answered = [...characters(journal).keys()]
    .map((who) => ({ who, lines: backgroundLines(journal, who) }))
    .filter(({ lines }) => lines.length > 0)
  return (
    <Section title={t('backgrounds-title')}>
      {answered.length === 0 && <p class="quiet">{t('backgrounds-empty')}</p>}
      {answered.map(({ who, lines }) => (
        <div key={who}>
          <h3 class="name">{namesAt(table).character(who)}</h3>
          <p class="prose">{lines.join('\n')}</p>
        </div>
      ))}
    </Section>
  )
}
