import type { ComponentChildren, VNode } from 'preact'
import { text } from './text/index.ts'

export const Help = ({ href }: { href: string }): VNode => (
  <a class="icon help" href={href} aria-label={text.theRule}>
    ?
  </a>
)

/** The one thing that asks for attention. */
export function Due({
  title,
  help,
  children,
}: {
  title: string
  help?: string
  children: ComponentChildren
}): VNode {
  return (
    <section class="due" aria-label={title}>
      <h2>{title}</h2>
      {help && <Help href={help} />}
      {children}
    </section>
  )
}
