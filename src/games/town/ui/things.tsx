import { House, KeyRound, type LucideIcon, UserRound } from 'lucide-preact'
import type { RenderableProps, VNode } from 'preact'
import { Portrait, PortraitEditor, useRead, useTable } from '#sdk'
import type { Journal } from '#sdk/rules.ts'
import { Choice } from '#ui/controls.tsx'
import { Finder } from '#ui/Finder.tsx'
import { Pips } from '#ui/Pips.tsx'
import { Tile } from '#ui/Tile.tsx'
import { t } from '../messages.ts'
import { isInTown, THING_KINDS, type Thing, type ThingKind } from '../rules/things.ts'
import { creepOf, tiesOf } from '../rules/town.ts'

export const KIND_ICONS: Record<ThingKind, LucideIcon> = { person: UserRound, place: House, item: KeyRound }

/** The parts that are there, on one line. */
export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ')

type OnPick = (thing: string) => unknown

export function ThingTile({ thing, note, onPick }: { thing: Thing; note?: string; onPick: OnPick }): VNode {
  const { id, name, kind, fate } = thing
  const ties = useRead((journal) => tiesOf(journal, id))
  return (
    <Tile
      name={name}
      icon={KIND_ICONS[kind]}
      face={<Portrait of={id} size={30} />}
      onClick={() => onPick(id)}
    >
      {note && <small>{note}</small>}
      {fate && <small>{t(`fate-${fate}`)}</small>}
      {ties > 0 && <Pips kind="ties" count={ties} />}
    </Tile>
  )
}

type TilesProps = { things: Thing[]; note?: (thing: string) => string | undefined; onPick: OnPick }

export function ThingTiles({ things, note, onPick, children }: RenderableProps<TilesProps>): VNode {
  return (
    <div class="tiles">
      {things.map((thing) => (
        <ThingTile key={thing.id} thing={thing} note={note?.(thing.id)} onPick={onPick} />
      ))}
      {children}
    </div>
  )
}

/** Tiles for a long list: the first few, and a search for the rest. */
export const ThingFinder = ({
  label,
  first,
  ...tiles
}: TilesProps & { label?: string; first: number }): VNode => (
  <Finder label={label ?? t('town-search')} things={tiles.things} first={first}>
    {(shown) => <ThingTiles {...tiles} things={shown} />}
  </Finder>
)

type KindProps = { label: string; chosen: ThingKind; onChoose: (kind: ThingKind) => void }

export const KindChoice = (props: KindProps): VNode => (
  <Choice options={THING_KINDS} name={(kind) => t(`kind-${kind}`)} {...props} />
)

/** What everyone knows of a thing, in a line. */
export function summaryOf(journal: Journal, { id, kind, fate }: Thing, withGifts = true): string {
  const ties = tiesOf(journal, id)
  const given = withGifts ? creepOf(journal, id) : 0
  const tied =
    ties < 0
      ? t('visit-strained', { points: -ties })
      : ((kind === 'person' && !fate) || ties > 0) && t('ties-count', { count: ties })
  return dotted(
    t(fate ? `fate-${fate}` : `kind-${kind}`),
    tied,
    given > 0 && t('visit-given', { points: given }),
  )
}

type RowProps = { thing: Thing; about: string; more?: string; onOpen: () => void }

export function ThingRow({ thing, about, more, onOpen, children }: RenderableProps<RowProps>): VNode {
  const Icon = KIND_ICONS[thing.kind]
  return (
    <button type="button" class="row thing" onClick={onOpen}>
      <Portrait of={thing.id} size={30} />
      <Icon size={20} />
      <span class="grow">
        <span class="name">{thing.name}</span>
        <span class="quiet clip">{about}</span>
        {more && <span class="flags">{more}</span>}
      </span>
      {children}
    </button>
  )
}

/** A portrait is public, so only a character or a thing that the players have met can be given one. */
export function PublicPortrait(props: { of: string; readOnly?: boolean }): VNode {
  const { journal } = useTable()
  return <PortraitEditor {...props} known={(id) => isInTown(journal, id)} />
}
