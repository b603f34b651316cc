import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { MAX_SAID_LENGTH } from '../../../../rules/input.ts'
import { characters } from '../../../../rules/party.ts'
import { Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { bound, Field } from '../../../../ui/forms.tsx'
import { Pips } from '../../../../ui/Pips.tsx'
import { Tile } from '../../../../ui/Tile.tsx'
import { give, handOff } from '../../rules/creep.ts'
import { creepOf } from '../../rules/town.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'
import { ThingPicker } from './things.tsx'

export function GiveCreep({ who }: { who: string }): VNode {
  const { town, names, finish, rule } = useTown()
  const said = useSignal('')
  const held = creepOf(town, who)
  const friends = [...characters(town).keys()].filter((id) => id !== who)
  return (
    <Dialog
      title={text.give.title}
      subtitle={held > 0 ? text.give.holding(names.character(who), held) : text.refusals.noCreep}
      help={rule('giving')}
    >
      <Field compact label={text.give.said} maxLength={MAX_SAID_LENGTH} {...bound(said)} />
      {friends.length > 0 && (
        <Section title={text.give.friends}>
          <div class="tiles friends">
            {friends.map((to) => (
              <Tile
                key={to}
                name={names.character(to)}
                onClick={() => finish(() => handOff(town, { who, to, said: said.value }))}
              >
                <Pips kind="creep" count={creepOf(town, to)} />
              </Tile>
            ))}
          </div>
        </Section>
      )}
      <Section title={text.sheet.scene}>
        <ThingPicker
          adding={{ title: text.give.somethingNew, submit: text.give.nameAndGive }}
          onPick={(thing) => finish(() => give(town, { who, thing, said: said.value }))}
        />
      </Section>
    </Dialog>
  )
}
