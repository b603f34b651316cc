import { ChevronDown, ChevronUp } from 'lucide-preact'
import type { VNode } from 'preact'
import { isolate } from '#i18n/bidi.ts'
import { type Edit, type EditedEntry, needsName } from '#sdk/lists.ts'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from '#sdk/rules.ts'
import { Choice } from '#ui/controls.tsx'
import { Field } from '#ui/forms.tsx'
import { LIST_KINDS, type ListKind } from '../../content/vocabulary.ts'
import { type Entry, isHeld, isThing, sceneOf, type Town, threatOf } from '../../lists/listedPrep.ts'
import { t } from '../../messages.ts'
import type { ThingKind } from '../../rules/things.ts'
import { dotted } from '../things.tsx'

const NOTE_SHOWN = 80

interface RowProps {
  entry: EditedEntry<ListKind> & Entry
  town: Town
  open: boolean
  onToggle: () => void
  onEdit: (edit: Edit<ListKind>) => void
}

function nameOfKind(kind: ListKind): string {
  const entry = { kind }
  return isThing(entry) ? t(`kind-${entry.kind}`) : t(`list-kinds-${kind as Exclude<ListKind, ThingKind>}`)
}

/** What was made of its note. */
function readingOf(entry: Entry, town: Town): string {
  if (entry.kind === 'scene') {
    const { session, place, cast } = sceneOf(entry, town)
    const names = [place ?? [], cast.map(({ name }) => name)].flat()
    return dotted(t('list-session', { session }), ...names.map(isolate))
  }
  if (!isHeld(entry.kind)) return ''
  const holder = t('list-keptOn', { name: town.holderOf(entry) ?? t('list-looseEnds') })
  if (entry.kind === 'clue') return holder
  const { kind, dice, harms } = threatOf(entry)
  return dotted(t('list-dice', { kind: kind === 'event' ? harms : kind, dice }), holder)
}

function Holder({ entry, town, onEdit }: Pick<RowProps, 'entry' | 'town' | 'onEdit'>): VNode {
  return (
    <div class="field list-columns">
      <label for="list-holder">{t('list-holder')}</label>
      <select
        id="list-holder"
        value={town.holderOf(entry) ?? ''}
        onChange={({ currentTarget }) => onEdit({ of: currentTarget.value })}
      >
        <option value="">{t('list-looseEnds')}</option>
        {town.things.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </div>
  )
}

/** One entry of a list's preview. A tap opens it for editing. */
export function ListRow({ entry, town, open, onToggle, onEdit }: RowProps): VNode {
  const { row, name, kind, note, leftOut } = entry
  const isOnlyWords = !name.trim() && !needsName(kind)
  const start = note.slice(0, NOTE_SHOWN).replace(/\n+/g, ' · ')
  const shown = name.trim() || (isOnlyWords && start) || t('list-row', { row })
  const reading = leftOut ? '' : readingOf(entry, town)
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
          {reading && <small>{reading}</small>}
          {!isOnlyWords && <bdi class="quiet clip">{start}</bdi>}
          {leftOut && leftOut !== 'skipped' && <small class="problem">{t(`list-leftOut-${leftOut}`)}</small>}
        </span>
        {!leftOut && <span class="tag">{nameOfKind(kind)}</span>}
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
          <Choice
            label={t('list-kind')}
            options={LIST_KINDS}
            name={nameOfKind}
            chosen={kind}
            onChoose={(each) => onEdit({ kind: each })}
          />
          {isHeld(kind) && <Holder entry={entry} town={town} onEdit={onEdit} />}
          <Field
            label={t('list-note')}
            rows={3}
            maxLength={MAX_NOTE_LENGTH}
            value={note}
            onInput={(typed) => onEdit({ note: typed })}
          />
          {kind === 'scene' && <p class="quiet">{t('list-sceneHint')}</p>}
          {['creature', 'event', 'handout'].includes(kind) && <p class="quiet">{t('list-aloudHint')}</p>}
        </div>
      )}
    </li>
  )
}
