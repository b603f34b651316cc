import type { ComponentChildren, VNode } from 'preact'
import { t } from '#i18n/index.ts'
import { useSettling } from './useSettling.ts'

export const Help = ({ href }: { href: string }): VNode => (
  <a class="icon help" href={href} aria-label={t('ui-theRule')}>
    ?
  </a>
)

// One card replaces another of a different component, so what was last asked is kept here.
const lastAsked: { current: string | undefined } = { current: undefined }

/** The one thing that asks for attention. */
export function Due({
  title,
  help,
  weighty,
  children,
}: {
  title: string
  help?: string
  /** A double tap on the card before it must not answer this one. */
  weighty?: boolean
  children: ComponentChildren
}): VNode {
  return (
    <section class="due" aria-label={title} data-settling={useSettling(title, lastAsked, weighty)}>
      <h2>{title}</h2>
      {help && <Help href={help} />}
      {children}
    </section>
  )
}
