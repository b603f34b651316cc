import type { LucideIcon } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { Button } from './controls.tsx'

interface Props {
  name: string
  icon?: LucideIcon
  /** A portrait, which hides the icon when there is one. */
  face?: ComponentChildren
  look?: string
  onClick: () => unknown
  children?: ComponentChildren
}

export function Tile({ name, icon: Icon, face, look = '', onClick, children }: Props): VNode {
  return (
    <Button look={`thing ${look}`} onClick={onClick}>
      {face}
      {Icon && <Icon size={20} />}
      <span class="grow">
        <span class="name">{name}</span>
        {children}
      </span>
    </Button>
  )
}
