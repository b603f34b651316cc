import type { VNode } from 'preact'
import { Section } from '#ui/controls.tsx'
import { t } from '../../messages.ts'
import type { Lore } from '../../rules/lore.ts'
import type { BadLore } from '../../rules/loreFile.ts'
import { Entry } from './Entry.tsx'

// What the Lore tab and Prep both say of a file.

/** Every word that a file would make public. */
export const ForEveryone = ({ lore }: { lore: Lore[] }): VNode | null =>
  lore.length > 0 ? (
    <Section title={t('loreFile-forEveryone')}>
      {lore.map((entry, nth) => (
        <Entry key={nth} entry={{ ...entry, id: '' }} />
      ))}
    </Section>
  ) : null

export function problemText(problem: BadLore): string {
  if (!('nth' in problem)) return t(`loreFile-problem-${problem.refused}`)
  const hasName = problem.name !== ''
  return 'most' in problem
    ? t('loreFile-longEntry', { ...problem, hasName })
    : t('loreFile-badEntry', { ...problem, hasName })
}
