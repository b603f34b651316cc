import type { VNode } from 'preact'
import type { Under } from '#i18n/messages.ts'
import { Choice } from '#ui/controls.tsx'
import { Field, Switch } from '#ui/forms.tsx'
import { Stepper } from '#ui/Stepper.tsx'
import type { Ids } from '../../locales/ids.ts'
import { t } from '../../messages.ts'
import { USUAL_STRETCHES } from '../../rules/haul.ts'
import {
  HIGHEST_PRICE,
  type Lore,
  type LoreKind,
  type LoreOf,
  MAX_LORE_TEXT,
  MOST_ARMOUR,
  MOST_FOE_HP,
  MOST_STRETCHES,
} from '../../rules/lore.ts'
import { BLANK } from '../../rules/mouse.ts'
import { ARTS, EFFORTS, LEAST_RATING, MOST_RATING, ROLES, STATS, STYLES } from '../../rules/traits.ts'

const UNWRITTEN = { name: '', text: '' }
const BOUGHT = { ...UNWRITTEN, price: 1, effort: 'normal', harms: false } as const

export const BLANKS: { [Kind in LoreKind]: LoreOf<Kind> } = {
  sorcery: { ...BOUGHT, kind: 'sorcery', art: 'compel', high: false },
  power: { ...BOUGHT, kind: 'power', stat: 'agility', needsFocus: false },
  priesthood: { ...UNWRITTEN, kind: 'priesthood', resources: '', duty: '' },
  creature: {
    ...UNWRITTEN,
    kind: 'creature',
    side: 'foe',
    stats: BLANK.stats,
    style: 'melee',
    hp: 6,
    armour: 0,
    venom: false,
  },
  place: { ...UNWRITTEN, kind: 'place' },
  rite: { ...UNWRITTEN, kind: 'rite', notes: '' },
}

/** A field's label is the message `editor-<field>`. */
type FieldName = Under<keyof Ids, 'editor'>

/** The controls for an entry's fields, but for its name and the texts of a sealed one. */
export function Fields({ entry, set }: { entry: Lore; set: (change: object) => void }): VNode | null {
  const value = <T,>(field: FieldName): T => (entry as Record<string, unknown>)[field] as T
  const prose = (field: FieldName): VNode => (
    <Field
      label={t(`editor-${field}`)}
      rows={3}
      maxLength={MAX_LORE_TEXT}
      value={value(field)}
      onInput={(to) => set({ [field]: to })}
    />
  )
  const flag = (field: FieldName): VNode => (
    <Switch on={Boolean(value(field))} onToggle={() => set({ [field]: !value(field) })}>
      {t(`editor-${field}`)}
    </Switch>
  )
  const count = (field: FieldName, least: number, most: number, usual = least): VNode => (
    <Stepper
      label={t(`editor-${field}`)}
      value={value<number | undefined>(field) ?? usual}
      least={least}
      most={most}
      onChange={(to) => set({ [field]: to })}
    />
  )
  const oneOf = <T extends string>(
    field: FieldName,
    options: readonly T[],
    name: (option: T) => string,
  ): VNode => (
    <div class="wrapping">
      <p class="quiet">{t(`editor-${field}`)}</p>
      <Choice
        label={t(`editor-${field}`)}
        options={options}
        chosen={value<T>(field)}
        name={name}
        onChoose={(to) => set({ [field]: to })}
      />
    </div>
  )

  switch (entry.kind) {
    case 'sorcery':
    case 'power':
      return (
        <>
          {prose('text')}
          {entry.kind === 'sorcery'
            ? oneOf('art', ARTS, (art) => t(`skill-${art}`))
            : oneOf('stat', STATS, (stat) => t(`stat-${stat}`))}
          {oneOf('effort', EFFORTS, (effort) => t(`effort-${effort}`))}
          {flag(entry.kind === 'sorcery' ? 'high' : 'needsFocus')}
          {(entry.kind === 'power' || entry.high) && count('price', 1, HIGHEST_PRICE)}
          {flag('harms')}
        </>
      )
    case 'priesthood':
      return (
        <>
          {prose('text')}
          {prose('resources')}
          {prose('duty')}
        </>
      )
    case 'creature':
      return (
        <>
          {oneOf('side', ROLES, (side) => t(`side-${side}`))}
          {entry.side === 'load' ? (
            count('stretches', 1, MOST_STRETCHES, USUAL_STRETCHES)
          ) : (
            <>
              {STATS.map((stat) => (
                <Stepper
                  key={stat}
                  label={t(`stat-${stat}`)}
                  value={entry.stats[stat]}
                  least={LEAST_RATING}
                  most={MOST_RATING}
                  onChange={(to) => set({ stats: { ...entry.stats, [stat]: to } })}
                />
              ))}
              {count('hp', 1, MOST_FOE_HP)}
              {count('armour', 0, MOST_ARMOUR)}
              {oneOf('style', STYLES, (style) => t(`style-${style}`))}
              {flag('venom')}
              {entry.side !== 'cover' && flag('poisoned')}
            </>
          )}
        </>
      )
    default:
      return null
  }
}
