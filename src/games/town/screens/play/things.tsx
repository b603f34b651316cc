import { useSignal } from '@preact/signals'
import { Plus } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { newId } from '../../../../journal/action.ts'
import { MAX_NAME_LENGTH } from '../../../../rules/input.ts'
import { Finder } from '../../../../screens/play/Finder.tsx'
import { Easel } from '../../../../screens/portraits/Easel.tsx'
import { Portrait } from '../../../../screens/portraits/Portrait.tsx'
import { Button, Choice, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { bound, Field, Form, Submit } from '../../../../ui/forms.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { sceneOf } from '../../rules/scene.ts'
import { type NewThing, nameThing } from '../../rules/things.ts'
import {
  isKnown,
  knownThings,
  THING_KINDS,
  type Thing,
  type ThingKind,
  type Town,
  things,
} from '../../rules/town.ts'
import { text } from '../../text/play.ts'
import { KIND_ICONS, ThingTile } from '../tiles.tsx'
import { useHand, useTown } from '../useTown.ts'
import { Improvised } from './Improvised.tsx'

export const newestFirst = (town: Town): Thing[] => knownThings(town).reverse()

export function ThingTiles({
  things,
  onPick,
  children,
}: {
  things: Thing[]
  onPick: (thing: string) => unknown
  children?: ComponentChildren
}): VNode {
  return (
    <div class="tiles">
      {things.map((thing) => (
        <ThingTile key={thing.id} thing={thing} onPick={onPick} />
      ))}
      {children}
    </div>
  )
}

export function ThingRow({
  thing,
  about,
  more,
  onOpen,
  children,
}: {
  thing: Thing
  about: string
  more?: string
  onOpen: () => void
  children?: ComponentChildren
}): VNode {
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
export function Likeness(props: { of: string; readOnly?: boolean }): VNode {
  const { town } = useTown()
  return <Easel {...props} known={(id) => isKnown(town, things(town).get(id))} />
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
  const field = <Field label={text.town.name} maxLength={MAX_NAME_LENGTH} focus {...bound(name)} />
  return (
    <Dialog title={title}>
      {from.id && <Likeness of={id} />}
      <Form onSubmit={() => onSubmit({ id, name: name.value, kind: kind.value })}>
        {from.id ? (
          field
        ) : (
          <Improvised id={id} kind={kind.value} name={name}>
            {field}
          </Improvised>
        )}
        <Choice
          label={text.town.kind}
          options={THING_KINDS}
          chosen={kind.value}
          name={(each) => text.kinds[each]}
          onChoose={(each) => (kind.value = each)}
        />
        <Submit>{submit}</Submit>
        {extra?.(thing)}
      </Form>
    </Dialog>
  )
}

interface Adding {
  title: string
  submit: string
  kind?: ThingKind
}

export function AddButton({
  title,
  submit,
  kind,
  onNamed,
}: Adding & { onNamed: (thing: string) => unknown }): VNode {
  const { play } = useHand()
  const name = async (thing: NewThing): Promise<unknown> =>
    (await play(() => nameThing(thing))) && onNamed(thing.id)
  return (
    <Button
      look="adding"
      icon={Plus}
      onClick={() => openDialog(<NameThing title={title} from={{ kind }} submit={submit} onSubmit={name} />)}
    >
      {title}
    </Button>
  )
}

interface PickerProps {
  only?: (thing: Thing) => boolean
  /** Outside the scene, the highest come first. */
  rank?: (thing: Thing) => number
  adding?: Adding
  onPick: (thing: string) => unknown
}

/** What is in the scene, with the rest of the town one tap further, or at once if the scene has none. */
export function ThingPicker({ only = () => true, rank = () => 0, adding, onPick }: PickerProps): VNode {
  const { town } = useTown()
  const near = sceneOf(town).filter(only)
  const looking = useSignal(near.length === 0)
  const elsewhere = newestFirst(town).filter((thing) => only(thing) && !near.includes(thing))
  return (
    <>
      <ThingTiles things={near} onPick={onPick}>
        {adding && <AddButton {...adding} onNamed={onPick} />}
        {elsewhere.length > 0 && !looking.value && (
          <Button look="adding" onClick={() => (looking.value = true)}>
            {text.give.elsewhere}
          </Button>
        )}
      </ThingTiles>
      {elsewhere.length > 0 && looking.value && (
        <Section title={text.give.elsewhere}>
          <Finder label={text.town.search} things={elsewhere.sort((a, b) => rank(b) - rank(a))} first={8}>
            {(shown) => <ThingTiles things={shown} onPick={onPick} />}
          </Finder>
        </Section>
      )}
    </>
  )
}
