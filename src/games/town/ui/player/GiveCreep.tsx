import type { VNode } from 'preact'
import { ActingDialog, useDraft, useTable } from '#sdk'
import { characters, MAX_SAID_LENGTH } from '#sdk/rules.ts'
import { Section } from '#ui/controls.tsx'
import { bound, Field } from '#ui/forms.tsx'
import { Pips } from '#ui/Pips.tsx'
import { Tile } from '#ui/Tile.tsx'
import { t } from '../../messages.ts'
import { give, handOff } from '../../rules/creep.ts'
import { creepOf } from '../../rules/town.ts'
import { namesAt } from '../names.ts'
import { ThingPicker } from './ThingPicker.tsx'

export function GiveCreep({ who }: { who: string }): VNode {
  const { table, journal, finish, rule } = useTable()
  const names = namesAt(table)
  const said = useDraft(`give/${who}`)
  const held = creepOf(journal, who)
  const friends = [...characters(journal).keys()].filter((id) => id !== who)
  return (
    <ActingDialog
      who={held > 0 ? undefined : who}
      title={t('give-title')}
      subtitle={
        held > 0
          ? t('give-holding', { name: names.character(who), points: held })
          : held < 0
            ? t('sheet-owes', { points: -held })
            : t('refusal-noCreep')
      }
      help={rule('giving')}
    >
      <Field compact label={t('give-said')} maxLength={MAX_SAID_LENGTH} {...bound(said)} />
      {friends.length > 0 && (
        <Section title={t('give-friends')}>
          <div class="tiles friends">
            {friends.map((to) => (
              <Tile
                key={to}
                name={names.character(to)}
                onClick={() => finish(() => handOff(journal, { who, to, said: said.value }), said.clear)}
              >
                <Pips kind="creep" count={creepOf(journal, to)} />
              </Tile>
            ))}
          </div>
        </Section>
      )}
      <Section title={t('sheet-scene')}>
        <ThingPicker
          adding={{
            who,
            title: t('give-somethingNew'),
            submit: t('give-nameAndGive'),
            use: (thing) => () => give(journal, { who, thing, said: said.value, isNew: true }),
            onAdded: said.clear,
          }}
          onPick={(thing) => finish(() => give(journal, { who, thing, said: said.value }), said.clear)}
        />
      </Section>
    </ActingDialog>
  )
}
