import { useSignal } from '@preact/signals'
import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { MAX_NAME_LENGTH } from '../../../../rules/input.ts'
import { characters } from '../../../../rules/party.ts'
import { Page } from '../../../../screens/frame/Page.tsx'
import { useNewCharacter } from '../../../../screens/play/newCharacter.ts'
import { RealDiceSwitch } from '../../../../screens/play/Settings.tsx'
import { text as common } from '../../../../screens/text/play.ts'
import { Section } from '../../../../ui/controls.tsx'
import { bound, Field, Form, Submit } from '../../../../ui/forms.tsx'
import { rollCharacter } from '../../rules/character.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'
import { Party } from './Party.tsx'

export function NewCharacter(): VNode {
  const { town } = useTown()
  const { first, make } = useNewCharacter()
  const name = useSignal('')
  const roll = (): Promise<boolean> =>
    make(name.value, (who, player) => (dice) => rollCharacter(town, { who, player }, dice))

  return (
    <Page>
      <h1>{first ? text.newCharacter.title : text.newCharacter.another}</h1>
      <Form onSubmit={roll}>
        <p>{text.newCharacter.explain}</p>
        <Field label={text.newCharacter.name} maxLength={MAX_NAME_LENGTH} focus {...bound(name)} />
        <Submit>
          <Dices size={20} />
          {text.newCharacter.roll}
        </Submit>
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
