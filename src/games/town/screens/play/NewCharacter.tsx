import { useSignal } from '@preact/signals'
import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { MAX_NAME_LENGTH, tidyName } from '../../../../rules/input.ts'
import { characters } from '../../../../rules/party.ts'
import { mineAt } from '../../../../screens/names.ts'
import { Page } from '../../../../screens/Page.tsx'
import { RealDiceSwitch } from '../../../../screens/play/Settings.tsx'
import { text as common } from '../../../../screens/text/play.ts'
import { bound, Field, Form, Section } from '../../../../ui/controls.tsx'
import { notice, notify } from '../../../../ui/Notice.tsx'
import { go } from '../../../../ui/route.ts'
import { rollCharacter } from '../../rules/character.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'
import { Party } from './Party.tsx'

export function NewCharacter(): VNode {
  const { table, town, play, to } = useTown()
  const name = useSignal('')
  const player = table.me.value
  const first = !table.isGm.value && mineAt(table).length === 0

  async function roll(): Promise<void> {
    if (!tidyName(name.value)) return notify({ says: text.refusals.noName, tone: 'refusal' })
    const who = newId()
    const named = (): void => table.words.setField(who, 'name', tidyName(name.value))
    if (!(await play((dice) => rollCharacter(town, { who, player }, dice), named))) return
    const rolled = notice.peek()
    go(first ? to() : to('sheet', who), 'replace')
    notify(rolled)
  }

  return (
    <Page>
      <h1>{first ? text.newCharacter.title : text.newCharacter.another}</h1>
      <Form onSubmit={roll}>
        <p>{text.newCharacter.explain}</p>
        <Field label={text.newCharacter.name} maxLength={MAX_NAME_LENGTH} focus {...bound(name)} />
        <button type="submit" class="button primary">
          <Dices size={20} />
          {text.newCharacter.roll}
        </button>
      </Form>
      <RealDiceSwitch />
      {first && characters(town).size > 0 && (
        <Section title={common.orClaim}>
          <Party />
        </Section>
      )}
    </Page>
  )
}
