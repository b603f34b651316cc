import { useSignal } from '@preact/signals'
import { equalityDeep } from 'lib0/function'
import type { VNode } from 'preact'
import type { Under } from '#i18n/messages.ts'
import { Prompted, useDraft, useGm } from '#sdk'
import { MAX_NAME_LENGTH } from '#sdk/rules.ts'
import { Button, Choice, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Discard, Field, Form, Submit, Switch } from '#ui/forms.tsx'
import { Stepper } from '#ui/Stepper.tsx'
import type { Ids } from '../../locales/ids.ts'
import { t } from '../../messages.ts'
import {
  HIGHEST_PRICE,
  type Lore,
  type LoreKind,
  type LoreOf,
  MAX_LORE_TEXT,
  MOST_ARMOUR,
  MOST_FOE_HP,
  MOST_IN_A_BAND,
  ofKind,
  writtenLore,
} from '../../rules/lore.ts'
import { journalFor, strikeLore, writeLore } from '../../rules/loreEditing.ts'
import { BLANK } from '../../rules/mouse.ts'
import { ALLEGIANCES, ARTS, EFFORTS, LEAST_RATING, MOST_RATING, STATS, STYLES } from '../../rules/traits.ts'
import { LoreDraft, rebased } from './draft.ts'
import { Revealing } from './revealing.tsx'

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
  scene: { ...UNWRITTEN, kind: 'scene', notes: '', cast: [] },
  rite: { ...UNWRITTEN, kind: 'rite', notes: '' },
}

/** A field's label is the message `editor-<field>`. */
type FieldName = Under<keyof Ids, 'editor'>

/** The controls for whatever fields an entry has. */
function Fields({ entry, set }: { entry: Lore; set: (change: object) => void }): VNode {
  const { gm } = useGm()
  const value = <T,>(field: FieldName): T => (entry as Record<string, unknown>)[field] as T
  const prose = (field: FieldName, label = t(`editor-${field}`)): VNode => (
    <Field
      label={label}
      rows={3}
      maxLength={MAX_LORE_TEXT}
      value={value(field)}
      onInput={(to) => set({ [field]: to })}
    />
  )
  const flag = (field: FieldName): VNode => (
    <Switch on={value(field)} onToggle={() => set({ [field]: !value(field) })}>
      {t(`editor-${field}`)}
    </Switch>
  )
  const count = (field: FieldName, least: number, most: number): VNode => (
    <Stepper
      label={t(`editor-${field}`)}
      value={value(field)}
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
          {oneOf('side', ALLEGIANCES, (side) => t(`side-${side}`))}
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
          {prose('text', t('editor-notes'))}
        </>
      )
    default:
      return (
        <>
          {prose('text', t('editor-told'))}
          {prose('notes')}
          {entry.kind === 'scene' && (
            <Section title={t('editor-cast')}>
              {ofKind(writtenLore(gm.ledger), 'creature').map(({ id, name }) => (
                <Stepper
                  key={id}
                  label={name}
                  value={entry.cast.find((part) => part.id === id)?.count ?? 0}
                  least={0}
                  most={MOST_IN_A_BAND}
                  onChange={(to) =>
                    set({
                      cast: [
                        ...entry.cast.filter((part) => part.id !== id),
                        ...(to ? [{ id, name, count: to }] : []),
                      ],
                    })
                  }
                />
              ))}
            </Section>
          )}
        </>
      )
  }
}

/** Appends a prompt's detail where only the GM reads it: a scene's notes, or a creature's text. */
function withDetail(entry: Lore, detail: string): Lore {
  const added = (notes: string): string => [notes, detail].filter(Boolean).join('\n')
  return 'notes' in entry ? { ...entry, notes: added(entry.notes) } : { ...entry, text: added(entry.text) }
}

export function Editor({ id, start }: { id: string; start: Lore }): VNode {
  const { gm, journal, finish } = useGm()
  const kept = useSignal('')
  const draft = useDraft(start.name ? `lore/${id}` : `new lore/${start.kind}`, null, LoreDraft)
  const filed = writtenLore(journalFor(gm, start)).find((each) => each.id === id)
  const entry = draft.value?.to ?? filed ?? start
  function set(change: object): void {
    const { from, to } = draft.peek() ?? { from: entry, to: entry }
    const changed = { ...to, ...change }
    draft.value = equalityDeep(changed, from) ? null : { from, to: changed }
  }
  const save = (): Promise<boolean> =>
    finish(() => writeLore(gm, id, withDetail(rebased(draft.value, filed) ?? entry, kept.value)), draft.clear)
  // Revealing gives out the saved text, so it is hidden while there are unsaved changes.
  const saved = filed && !draft.value
  const rename = (name: string): void => set({ name })
  const field = (
    <Field
      label={t('editor-name')}
      maxLength={MAX_NAME_LENGTH}
      focus={!filed}
      value={entry.name}
      onInput={rename}
    />
  )
  return (
    <Dialog title={start.name || t(`lore-kind-${entry.kind}-add`)}>
      {saved && 'notes' in filed && <Revealing page={filed} />}
      <Form onSubmit={save}>
        {!filed && (entry.kind === 'creature' || entry.kind === 'scene') ? (
          <Prompted
            patterns={{ name: t(`suggest-${entry.kind}-name`), detail: t(`suggest-${entry.kind}-detail`) }}
            inUse={() => [...writtenLore(gm.ledger), ...writtenLore(journal)].map(({ name }) => name)}
            name={entry.name}
            onName={rename}
            kept={kept}
          >
            {field}
          </Prompted>
        ) : (
          field
        )}
        <Fields entry={entry} set={set} />
        <Submit>{t('editor-save')}</Submit>
        {draft.value && <Discard drafts={[draft]} />}
      </Form>
      {filed && (
        <Button look="plain" onClick={() => finish(() => strikeLore(journal, filed), draft.clear)}>
          {t('editor-strike')}
        </Button>
      )}
    </Dialog>
  )
}
