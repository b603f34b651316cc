import type { LucideIcon } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { Button } from './controls.tsx'

interface Props {
  name: string
  icon?: LucideIcon
  look?: string
  onClick: () => unknown
  children?: ComponentChildren
}

export function Tile({ name, icon, look = '', onClick, children }: Props): VNode {
  return (
    <Button look={`thing ${look}`} icon={icon} onClick={onClick}>
      <span class="grow">
        <span class="name">{name}</span>
        {children}
      </span>
    </Button>
  )
}
