import { useSignal } from '@preact/signals'
import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { Button, bound, Field, Section } from '../../../ui/controls.tsx'
import { Dialog, openDialog } from '../../../ui/Dialog.tsx'
import { Pips } from '../../../ui/Pips.tsx'
import { give, handOff } from '../rules/creep.ts'
import { MAX_SAID_LENGTH } from '../rules/deeds.ts'
import { type NewThing, nameThing } from '../rules/things.ts'
import { characters, creepOf } from '../rules/town.ts'
import { text } from '../text/index.ts'
import { NameThing, newestFirst, sceneOf, ThingPicker } from './things.tsx'
import { useTown } from './useTown.ts'

export function GiveCreep({ who }: { who: string }): VNode {
  const { town, names, play, finish } = useTown()
  const said = useSignal('')
  const held = creepOf(town, who)
  const friends = [...characters(town).keys()].filter((id) => id !== who)
  const scene = sceneOf(town)
  const all = newestFirst(town)

  const giveTo = (thing: string): Promise<void> => finish(() => give(town, { who, thing, said: said.value }))
  const nameAndGive = async (thing: NewThing): Promise<unknown> =>
    (await play(() => nameThing(thing))) && giveTo(thing.id)

  return (
    <Dialog
      title={text.give.title}
      subtitle={held > 0 ? text.give.holding(names.character(who), held) : text.refusals.noCreep}
    >
      <Field compact label={text.give.said} maxLength={MAX_SAID_LENGTH} {...bound(said)} />
      {friends.length > 0 && (
        <Section title={text.give.friends}>
          <div class="tiles friends">
            {friends.map((to) => (
              <Button
                key={to}
                look="thing"
                onClick={() => finish(() => handOff(town, { who, to, said: said.value }))}
              >
                <span class="grow">
                  <span class="name clip">{names.character(to)}</span>
                  <Pips kind="creep" count={creepOf(town, to)} />
                </span>
              </Button>
            ))}
          </div>
        </Section>
      )}
      <Section title={text.sheet.scene}>
        <ThingPicker
          near={scene}
          elsewhere={
            all.length > scene.length ? () => all.filter((thing) => !scene.includes(thing)) : undefined
          }
          onPick={giveTo}
        >
          <Button
            look="adding"
            icon={Plus}
            onClick={() =>
              openDialog(
                <NameThing
                  title={text.give.somethingNew}
                  submit={text.give.nameAndGive}
                  onSubmit={nameAndGive}
                />,
              )
            }
          >
            {text.give.somethingNew}
          </Button>
        </ThingPicker>
      </Section>
    </Dialog>
  )
}
