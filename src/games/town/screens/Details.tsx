import type { VNode } from 'preact'
import { Field } from '../../../ui/controls.tsx'
import { Dialog } from '../../../ui/Dialog.tsx'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from '../rules/things.ts'
import { text } from '../text/index.ts'
import { useTown } from './useTown.ts'

/** The sheet's free text. Each keystroke is saved. */
export function Details({ who, readOnly }: { who: string; readOnly: boolean }): VNode {
  const {
    table: { words },
    names,
  } = useTown()
  return (
    <Dialog title={names.character(who)} subtitle={text.details.shared}>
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
        <Field
          key={field}
          label={text.details[field]}
          placeholder={field === 'belongings' ? text.details.noWeapon : undefined}
          rows={field === 'notes' ? 5 : 2}
          value={words.prose(who, field)}
          maxLength={MAX_NOTE_LENGTH}
          readOnly={readOnly}
          onInput={(value) => words.setProse(who, field, value)}
        />
      ))}
    </Dialog>
  )
}
