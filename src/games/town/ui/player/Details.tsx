import type { VNode } from 'preact'
import { CharacterName, SeatTools, SharedField, SharedText, useTable } from '#sdk'
import { Dialog } from '#ui/Dialog.tsx'
import { t } from '../../messages.ts'
import { ARMOUR_CLASS, MOVEMENT } from '../../rules/character.ts'
import { namesAt } from '../names.ts'
import { PublicPortrait } from '../things.tsx'
import { Afflictions } from './Afflictions.tsx'
import { Background } from './Background.tsx'

/** A character's name, looks, belongings and notes. */
export function Details({ who, readOnly }: { who: string; readOnly: boolean }): VNode {
  const { table, rule } = useTable()
  const names = namesAt(table)
  return (
    <Dialog
      title={names.character(who)}
      subtitle={`${t('details-stats', { ac: ARMOUR_CLASS, mv: MOVEMENT })} · ${t('character-everyoneReads')}`}
      help={rule('characters')}
    >
      <PublicPortrait of={who} readOnly={readOnly} />
      <Afflictions who={who} />
      <div class="row name-and-age">
        <CharacterName who={who} label={t('details-name')} readOnly={readOnly} />
        <SharedField subject={who} field="age" label={t('details-age')} readOnly={readOnly} />
      </div>
      {(['looks', 'belongings', 'notes'] as const).map((field) => (
        <SharedText
          key={field}
          subject={who}
          field={field}
          label={t(`details-${field}`)}
          placeholder={field === 'belongings' ? t('details-noWeapon') : undefined}
          rows={field === 'notes' ? 4 : 2}
          readOnly={readOnly}
        />
      ))}
      <Background who={who} readOnly={readOnly} />
      <SeatTools who={who} />
    </Dialog>
  )
}
