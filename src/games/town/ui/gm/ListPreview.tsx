import { type Signal, useSignal } from '@preact/signals'
import { ChevronDown, ChevronUp } from 'lucide-preact'
import type { VNode } from 'preact'
import { useDraft, useGm } from '#sdk'
import { type Edit, type EditedEntry, type Edits, type Listed, withEdits } from '#sdk/lists.ts'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH, newId } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Finder } from '#ui/Finder.tsx'
import { Field, Switch } from '#ui/forms.tsx'
import { type Message, notify } from '#ui/Notice.tsx'
import { closeDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import type { CommandResult } from '../../rules/commandResult.ts'
import { isInLedger } from '../../rules/ledger.ts'
import { importList, removeList, splitRepeats, withIds } from '../../rules/lists.ts'
import { THING_KINDS, type ThingKind } from '../../rules/things.ts'
import { KindChoice } from '../things.tsx'
import './lists.css'
import * as v from 'valibot'

const NOTE_SHOWN = 80

interface RowProps {
  entry: EditedEntry<ThingKind>
  usualKind: ThingKind
  open: boolean
  onToggle: () => void
  onEdit: (edit: Edit<ThingKind>) => void
}

/** One entry of a list's preview. A tap opens it for editing. */
function ListRow({ entry, usualKind, open, onToggle, onEdit }: RowProps): VNode {
  const { row, name, kind = usualKind, note, leftOut } = entry
  const shown = name.trim() || t('list-row', { row })
  const Chevron = open ? ChevronUp : ChevronDown
  return (
    <li class="listed" data-left-out={leftOut}>
      <label>
        <input
          type="checkbox"
          aria-label={t('list-include', { name: shown })}
          checked={!entry.skipped}
          onChange={({ currentTarget }) => onEdit({ skipped: !currentTarget.checked })}
        />
      </label>
      <button type="button" class="row" aria-expanded={open} onClick={onToggle}>
        <span class="grow">
          <bdi class="name">{shown}</bdi>
          <bdi class="quiet clip">{note.slice(0, NOTE_SHOWN).replaceAll('\n', ' · ')}</bdi>
          {leftOut && leftOut !== 'skipped' && <small class="problem">{t(`list-leftOut-${leftOut}`)}</small>}
        </span>
        {!leftOut && <span class="tag">{t(`kind-${kind}`)}</span>}
        <Chevron size={18} />
      </button>
      {open && (
        <div class="stack">
          <Field
            label={t('list-name')}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onInput={(typed) => onEdit({ name: typed, skipped: false })}
          />
          <KindChoice label={t('list-kind')} chosen={kind} onChoose={(each) => onEdit({ kind: each })} />
          <Field
            label={t('list-note')}
            rows={3}
            maxLength={MAX_NOTE_LENGTH}
            value={note}
            onInput={(typed) => onEdit({ note: typed })}
          />
        </div>
      )}
    </li>
  )
}

const FIRST_SHOWN = 20

const bringIntoView = (heading: HTMLElement | null): void => void heading?.scrollIntoView()

interface Props {
  entries: Listed<ThingKind>[]
  edits: Signal<Edits<ThingKind>>
  onAdded: () => void
}

/** What was read from a list, to be edited and then imported. */
export function ListPreview({ entries, edits, onAdded }: Props): VNode {
  const { gm, play: record } = useGm()
  const usualKind = useDraft<ThingKind>('list/kind', 'person', v.picklist(THING_KINDS))
  const opened = useSignal<string | undefined>(undefined)
  /** The entries shown by "only what is left out". They stay in view after they are fixed. */
  const singledOut = useSignal<Set<string> | undefined>(undefined)
  const checking = useSignal(false)
  const all = withEdits(entries, edits.value, (sound) => splitRepeats(gm, sound).repeats)
  const [fresh, leftOut] = [all.filter((each) => !each.leftOut), all.filter((each) => each.leftOut)]
  const long = all.length > FIRST_SHOWN

  async function recordAll(results: CommandResult[], done: () => Message): Promise<boolean> {
    for (const result of results) if (!(await record(() => result))) return false
    notify(done())
    return true
  }

  async function add(known: boolean): Promise<void> {
    const listed = withIds(
      fresh.map(({ name, kind = usualKind.value, note }) => ({ name, kind, note })),
      newId,
    )
    function takenOut(): Message {
      const staying = listed.filter(({ id }) => isInLedger(gm, id)).length
      return { says: staying ? t('list-takenOutBut', { count: staying }) : t('list-takenOut') }
    }
    const take = (): Promise<boolean> => recordAll(removeList(listed, known), takenOut)
    closeDialog()
    const added = await recordAll(importList(listed, known), () => ({
      says: t('list-added', { count: listed.length }),
      tone: known ? undefined : 'sealed',
      offer: { label: t('history-undoButton'), take },
    }))
    if (!added) return
    usualKind.clear()
    onAdded()
  }

  // A long list shows only its first few names, so the GM checks them all before they go public.
  if (checking.value)
    return (
      <>
        <h3 ref={bringIntoView}>{t('list-everyoneSees')}</h3>
        <ul>
          {fresh.map(({ key, name }) => (
            <li key={key}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
        <div class="row fill list-actions">
          {/* Back takes the place of the button just tapped, so that a double tap publishes nothing. */}
          <Button onClick={() => (checking.value = false)}>{t('list-back')}</Button>
          <Button look="primary" onClick={() => add(true)}>
            {t('list-showThem')}
          </Button>
        </div>
      </>
    )

  return (
    <>
      <h3>{t('list-found', { count: fresh.length, leftOut: leftOut.length })}</h3>
      <p class="quiet">{t('list-howToEdit')}</p>
      {all.some(({ kind, leftOut }) => !kind && !leftOut) && (
        <>
          <p class="quiet">{t('list-kindOfTheRest')}</p>
          <KindChoice
            label={t('list-kindOfTheRest')}
            chosen={usualKind.value}
            onChoose={(kind) => (usualKind.value = kind)}
          />
        </>
      )}
      {long && (leftOut.length > 0 || singledOut.value) && (
        <Switch
          on={singledOut.value !== undefined}
          onToggle={() =>
            (singledOut.value = singledOut.value ? undefined : new Set(leftOut.map(({ key }) => key)))
          }
        >
          {t('list-onlyLeftOut')}
        </Switch>
      )}
      <Finder
        label={t('list-search')}
        things={all.filter(({ key }) => !long || (singledOut.value?.has(key) ?? true))}
        also={({ found, note }) => `${found} ${note}`}
        first={FIRST_SHOWN}
      >
        {(shown) => (
          <ul class="list">
            {shown.map((entry) => (
              <ListRow
                key={entry.key}
                entry={entry}
                usualKind={usualKind.value}
                open={opened.value === entry.key}
                onToggle={() => (opened.value = opened.value === entry.key ? undefined : entry.key)}
                onEdit={(edit) =>
                  (edits.value = { ...edits.value, [entry.key]: { ...edits.value[entry.key], ...edit } })
                }
              />
            ))}
          </ul>
        )}
      </Finder>
      {fresh.length > 0 && (
        <div class="row fill list-actions">
          <Button onClick={long ? () => (checking.value = true) : () => add(true)}>
            {t('list-addOpenly')}
          </Button>
          <Button look="primary" onClick={() => add(false)}>
            {t('list-addSecretly')}
          </Button>
        </div>
      )}
    </>
  )
}
