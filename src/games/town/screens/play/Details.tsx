import type { VNode } from 'preact'
import { SeatTools } from '../../../../screens/play/proxy.tsx'
import { SharedField, SharedText } from '../../../../screens/play/SharedText.tsx'
import { text as common } from '../../../../screens/text/play.ts'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { ARMOUR_CLASS, MOVEMENT } from '../../rules/character.ts'
import { text } from '../../text/play.ts'
import { Afflictions } from '../Afflictions.tsx'
import { useTown } from '../useTown.ts'
import { Likeness } from './things.tsx'

/** The back of the sheet. */
export function Details({ who, readOnly }: { who: string; readOnly: boolean }): VNode {
  const { names, rule } = useTown()
  return (
    <Dialog
      title={names.character(who)}
      subtitle={`${text.details.stats(ARMOUR_CLASS, MOVEMENT)} · ${common.everyoneReads}`}
      help={rule('characters')}
    >
      <Likeness of={who} readOnly={readOnly} />
      <Afflictions who={who} />
      <div class="row name-and-age">
        {(['name', 'age'] as const).map((field) => (
          <SharedField
            key={field}
            subject={who}
            field={field}
            label={text.details[field]}
            readOnly={readOnly}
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
      <SeatTools who={who} />
    </Dialog>
  )
}
