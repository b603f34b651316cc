import type { ComponentChildren, VNode } from 'preact'

/** Something small that is on or off, among others like it. */
export function Chip({
  on,
  onToggle,
  children,
}: {
  on: boolean
  onToggle: () => unknown
  children: ComponentChildren
}): VNode {
  return (
    <button type="button" class="button small chip" aria-pressed={on} onClick={() => onToggle()}>
      {children}
    </button>
  )
}
