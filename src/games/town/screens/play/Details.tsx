import type { VNode } from 'preact'
import { lockLedger } from '../../../../screens/gmKeys.tsx'
import { Button, Field } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { ARMOUR_CLASS, MOVEMENT } from '../../rules/character.ts'
import { removeCharacter, standIn } from '../../rules/party.ts'
import { MAX_NAME_LENGTH } from '../../rules/things.ts'
import { characters } from '../../rules/town.ts'
import { text } from '../../text/play.ts'
import { Afflictions } from '../Afflictions.tsx'
import { useTown } from '../useTown.ts'
import { SharedText } from './SharedText.tsx'

/** The back of the sheet. */
export function Details({ who, readOnly }: { who: string; readOnly: boolean }): VNode {
  const { table, town, names, finish, rule } = useTown()
  const { words } = table
  const me = table.me.value
  const character = characters(town).get(who)

  async function handOver(): Promise<void> {
    if (character?.player !== me && character?.standIn !== me)
      await table.act(() => standIn(town, { who, member: me }))
    lockLedger(table)
  }

  return (
    <Dialog
      title={names.character(who)}
      subtitle={`${text.details.stats(ARMOUR_CLASS, MOVEMENT)} · ${text.details.shared}`}
      help={rule('characters')}
    >
      <Afflictions who={who} />
      <div class="row name-and-age">
        {(['name', 'age'] as const).map((field) => (
          <Field
            key={field}
            label={text.details[field]}
            value={words.field(who, field)}
            maxLength={MAX_NAME_LENGTH}
            readOnly={readOnly}
            onInput={(value) => words.setField(who, field, value)}
          />
        ))}
      </div>
      {(['looks', 'belongings', 'notes'] as const).map((field) => (
        <SharedText
          key={field}
          subject={who}
          field={field}
          label={text.details[field]}
          placeholder={field === 'belongings' ? text.details.noWeapon : undefined}
          rows={field === 'notes' ? 4 : 2}
          readOnly={readOnly}
        />
      ))}
      {table.ledger && <Button onClick={handOver}>{text.details.handOver}</Button>}
      {character?.standIn === me && (
        <Button onClick={() => finish(() => standIn(town, { who, member: null }))}>
          {text.details.stopStandingIn}
        </Button>
      )}
      {table.ledger && (
        <Button look="plain" onClick={() => finish(() => removeCharacter(town, who))}>
          {text.details.remove}
        </Button>
      )}
    </Dialog>
  )
}
