import { House, KeyRound, type LucideIcon, UserRound } from 'lucide-preact'
import type { VNode } from 'preact'
import { useRead } from '../../../screens/play/hand.ts'
import { Portrait } from '../../../screens/portraits/Portrait.tsx'
import { Pips } from '../../../ui/Pips.tsx'
import { Tile } from '../../../ui/Tile.tsx'
import { type Thing, type ThingKind, tiesOf } from '../rules/town.ts'
import { text } from '../text/index.ts'

export const KIND_ICONS: Record<ThingKind, LucideIcon> = { person: UserRound, place: House, item: KeyRound }

export function ThingTile({
  thing: { id, name, kind, fate },
  onPick,
}: {
  thing: Thing
  onPick: (thing: string) => unknown
}): VNode {
  const ties = useRead((town) => tiesOf(town, id))
  return (
    <Tile
      name={name}
      icon={KIND_ICONS[kind]}
      face={<Portrait of={id} size={30} />}
      onClick={() => onPick(id)}
    >
      {fate && <small>{text.sheet.fates[fate]}</small>}
      {ties > 0 && <Pips kind="ties" count={ties} />}
    </Tile>
  )
}
