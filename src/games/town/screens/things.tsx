import { useSignal } from '@preact/signals'
import { House, KeyRound, type LucideIcon, UserRound } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { newId } from '../../../journal/action.ts'
import { Button, bound, Choice, Field, Form, Section } from '../../../ui/controls.tsx'
import { Dialog } from '../../../ui/Dialog.tsx'
import { Pips } from '../../../ui/Pips.tsx'
import { matches } from '../../../ui/search.ts'
import { MAX_NAME_LENGTH, type NewThing } from '../rules/things.ts'
import { knownThings, THING_KINDS, type Thing, type ThingKind, type Town, tiesOf } from '../rules/town.ts'
import { text } from '../text/index.ts'
import { useTown } from './useTown.ts'

export const KIND_ICONS: Record<ThingKind, LucideIcon> = { person: UserRound, place: House, item: KeyRound }

export const newestFirst = (town: Town): Thing[] => knownThings(town).reverse()

// A GM who never clears the scene still gets the latest few.
const SCENE_SIZE = 8

export const sceneOf = (town: Town): Thing[] =>
  newestFirst(town)
    .filter(({ inScene }) => inScene)
    .slice(0, SCENE_SIZE)

export function ThingTiles({
  things,
  onPick,
  children,
}: {
  things: Thing[]
  onPick: (thing: string) => void
  children?: ComponentChildren
}): VNode {
  const { town } = useTown()
  return (
    <div class="tiles">
      {things.map(({ id, name, kind }) => (
        <Button key={id} look="thing" icon={KIND_ICONS[kind]} onClick={() => onPick(id)}>
          <span class="grow">
            <span class="name">{name}</span>
            {tiesOf(town, id) > 0 && <Pips kind="ties" count={tiesOf(town, id)} />}
          </span>
        </Button>
      ))}
      {children}
    </div>
  )
}

interface FinderProps {
  things: Thing[]
  /** How many to show before anyone searches or asks for more. */
  first: number
  children: (shown: Thing[]) => ComponentChildren
}

/** Keeps a town of hundreds as quick to draw, and to look through, as a town of ten. */
export function Finder({ things, first, children }: FinderProps): VNode {
  const query = useSignal('')
  const most = useSignal(first)
  const found = things.filter(({ name }) => matches(name, query.value))
  return (
    <>
      {things.length > first && (
        <Field compact label={text.town.search} maxLength={MAX_NAME_LENGTH} {...bound(query)} />
      )}
      {children(found.slice(0, most.value))}
      {query.value && found.length === 0 && <p class="quiet">{text.town.noMatch}</p>}
      {found.length > most.value && (
        <Button look="plain" onClick={() => (most.value *= 4)}>
          {text.town.more(found.length - most.value)}
        </Button>
      )}
    </>
  )
}

interface PickerProps {
  near: Thing[]
  elsewhere?: () => Thing[]
  onPick: (thing: string) => void
  children?: ComponentChildren
}

/** What is in the scene, with the rest of the town one tap further, or at once if the scene has none. */
export function ThingPicker({ near, elsewhere, onPick, children }: PickerProps): VNode {
  const looking = useSignal(near.length === 0)
  return (
    <>
      <ThingTiles things={near} onPick={onPick}>
        {children}
        {elsewhere && !looking.value && (
          <Button look="adding" onClick={() => (looking.value = true)}>
            {text.give.elsewhere}
          </Button>
        )}
      </ThingTiles>
      {elsewhere && looking.value && (
        <Section title={text.give.elsewhere}>
          <Finder things={elsewhere()} first={8}>
            {(shown) => <ThingTiles things={shown} onPick={onPick} />}
          </Finder>
        </Section>
      )}
    </>
  )
}

interface NameThingProps {
  title: string
  from?: Partial<NewThing>
  submit: string
  onSubmit: (thing: NewThing) => unknown
  extra?: (thing: NewThing) => ComponentChildren
}

export function NameThing({ title, from = {}, submit, onSubmit, extra }: NameThingProps): VNode {
  const [id] = useState(from.id ?? newId)
  const name = useSignal(from.name ?? '')
  const kind = useSignal(from.kind ?? 'place')
  const thing = { id, name: name.value, kind: kind.value }
  return (
    <Dialog title={title}>
      <Form onSubmit={() => onSubmit({ id, name: name.value, kind: kind.value })}>
        <Field label={text.town.name} maxLength={MAX_NAME_LENGTH} focus {...bound(name)} />
        <Choice
          label={text.town.kind}
          options={THING_KINDS}
          chosen={kind.value}
          name={(each) => text.kinds[each]}
          onChoose={(each) => (kind.value = each)}
        />
        <button type="submit" class="button primary">
          {submit}
        </button>
        {extra?.(thing)}
      </Form>
    </Dialog>
  )
}
