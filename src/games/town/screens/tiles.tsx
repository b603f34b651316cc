import { House, KeyRound, type LucideIcon, UserRound } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { Button } from '../../../ui/controls.tsx'
import { Pips } from '../../../ui/Pips.tsx'
import { type Thing, type ThingKind, tiesOf } from '../rules/town.ts'
import { text } from '../text/index.ts'
import { useRead } from './useTown.ts'

export const KIND_ICONS: Record<ThingKind, LucideIcon> = { person: UserRound, place: House, item: KeyRound }

export function Tile({
  name,
  icon,
  look = '',
  onClick,
  children,
}: {
  name: string
  icon?: LucideIcon
  look?: string
  onClick: () => unknown
  children?: ComponentChildren
}): VNode {
  return (
    <Button look={`thing ${look}`} icon={icon} onClick={onClick}>
      <span class="grow">
        <span class="name">{name}</span>
        {children}
      </span>
    </Button>
  )
}

export function ThingTile({
  thing: { id, name, kind, fate },
  onPick,
}: {
  thing: Thing
  onPick: (thing: string) => unknown
}): VNode {
  const ties = useRead((town) => tiesOf(town, id))
  return (
    <Tile name={name} icon={KIND_ICONS[kind]} onClick={() => onPick(id)}>
      {fate && <small>{text.sheet.fates[fate]}</small>}
      {ties > 0 && <Pips kind="ties" count={ties} />}
    </Tile>
  )
}
