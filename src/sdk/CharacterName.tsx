import { effect, type Signal, useSignal } from '@preact/signals'
import { simpleDiffString } from 'lib0/diff'
import type { VNode } from 'preact'
import type { LiveText } from '#core/content/liveText.ts'
import { MAX_NAME_LENGTH, sameName, tidyName } from '#core/rules/input.ts'
import { characters } from '#core/rules/party.ts'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { LiveField } from '#play/fields.tsx'
import { useTableContext } from '#play/game.ts'
import { characterName } from '#play/names.ts'

/** Why a character, new or not, cannot have this name. */
export function objectionToName(table: Table, who: string, name: string): string | undefined {
  if (!tidyName(name)) return t('refusal-noName')
  const others = [...characters(table.journal).keys()].filter((other) => other !== who)
  return others.some((other) => sameName(characterName(table, other), name))
    ? t('character-nameTaken', { name: tidyName(name) })
    : undefined
}

/** While what is typed will not do, the character has the name that they had before the typing began. */
function openName(table: Table, who: string, problem: Signal<string | undefined>): LiveText {
  const { texts } = table
  let before = texts.field(who, 'name')
  let [typed, stored] = [before, before]
  return {
    read: () => typed,
    change(changes) {
      for (const { index, remove, insert } of changes.toReversed())
        typed = typed.slice(0, index) + insert + typed.slice(index + remove)
      const objection = objectionToName(table, who, typed)
      problem.value = objection && `${objection} ${t('character-nameKept', { name: before })}`
      stored = objection ? before : tidyName(typed)
      texts.setField(who, 'name', stored)
    },
    follow: (listener) =>
      effect(() => {
        const name = texts.field(who, 'name')
        if (name === stored) return
        const change = simpleDiffString(typed, name)
        before = typed = stored = name
        problem.value = undefined
        listener([change])
      }),
  }
}

export function CharacterName({ who, ...look }: { who: string; label: string; readOnly: boolean }): VNode {
  const { table } = useTableContext()
  const problem = useSignal<string | undefined>(undefined)
  return (
    <LiveField
      {...look}
      name={`words/${who}/name`}
      maxLength={MAX_NAME_LENGTH}
      problem={problem.value}
      open={() => openName(table, who, problem)}
    />
  )
}
