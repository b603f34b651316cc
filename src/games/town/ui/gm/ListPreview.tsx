import { type Signal, useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import * as v from 'valibot'
import { perform, useDraft, useGm, useTableContext } from '#sdk'
import { type EditedEntry, type Edits, type Listed, withEdits } from '#sdk/lists.ts'
import { type Action, campaignText, MAX_NOTE_LENGTH, newId, planImport } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Finder } from '#ui/Finder.tsx'
import { Switch } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { closeDialog } from '#ui/openDialog.ts'
import type { ListKind } from '../../content/vocabulary.ts'
import { type Entry, isThing, isTooLong, repeatsIn, splitList, Town } from '../../lists/listedPrep.ts'
import { t } from '../../messages.ts'
import { townShare } from '../../rules/adventure.ts'
import { isInLedger } from '../../rules/ledger.ts'
import { importList, removeList, withIds } from '../../rules/lists.ts'
import { THING_KINDS, type ThingKind } from '../../rules/things.ts'
import { KindChoice } from '../things.tsx'
import { ListRow } from './ListRow.tsx'
import './lists.css'

const FIRST_SHOWN = 20

const bringIntoView = (heading: HTMLElement | null): void => void heading?.scrollIntoView()

interface Props {
  entries: Listed<ListKind>[]
  edits: Signal<Edits<ListKind>>
  onAdded: () => void
}

/** What was read from a list, to be edited and then imported. */
export function ListPreview({ entries, edits, onAdded }: Props): VNode {
  const context = useTableContext()
  const { gm } = useGm()
  const usualKind = useDraft<ThingKind>('list/kind', 'person', v.picklist(THING_KINDS))
  const opened = useSignal<string | undefined>(undefined)
  /** The entries shown by "only what is left out". They stay in view after they are fixed. */
  const singledOut = useSignal<Set<string> | undefined>(undefined)
  const checking = useSignal(false)
  const withKind = <T extends Listed<ListKind>>(entry: T): T & Entry => ({
    ...entry,
    kind: entry.kind ?? usualKind.value,
  })
  function repeats(sound: EditedEntry<ListKind>[]): EditedEntry<ListKind>[] {
    const keys = new Set(repeatsIn(gm, sound.map(withKind)).map(({ key }) => key))
    return sound.filter(({ key }) => keys.has(key))
  }
  const before = new Town(gm, [])
  const all = withEdits(entries, edits.value, repeats, (entry) => isTooLong(withKind(entry), before))
  const fresh = all.filter((each) => !each.leftOut).map(withKind)
  const leftOut = all.filter((each) => each.leftOut)
  const town = new Town(gm, fresh)
  const long = all.length > FIRST_SHOWN

  async function playAll(actions: Action[]): Promise<boolean> {
    for (const action of actions) if (!(await perform(context, () => action))) return false
    return true
  }

  async function add(known: boolean): Promise<void> {
    const { things, adventure } = splitList(gm, fresh, {
      list: t('list-asAdventure'),
      looseEnds: t('list-looseEnds'),
    })
    if (
      adventure.campaign &&
      campaignText(gm.ledger).length + adventure.campaign.length + 2 > MAX_NOTE_LENGTH
    )
      return notify({ says: t('list-campaignFull'), tone: 'refusal' })
    const listed = withIds(things, newId)
    closeDialog()
    if (!(await playAll(importList(listed, known) as Action[]))) return
    const plan = planImport(gm, adventure, townShare, newId)
    if ('refused' in plan) return notify({ says: t('list-changedMeanwhile'), tone: 'refusal' })
    if (!(await playAll(plan.actions))) return

    const take = async (): Promise<void> => {
      if (!(await playAll([...plan.takeBack(gm), ...(removeList(listed, known) as Action[])]))) return
      const staying = listed.filter(({ id }) => isInLedger(gm, id)).length
      notify({ says: staying ? t('list-takenOutBut', { count: staying }) : t('list-takenOut') })
    }
    notify({
      says: t(fresh.every(isThing) ? 'list-added' : 'list-addedWithPrep', { count: fresh.length }),
      tone: known ? undefined : 'sealed',
      offer: { label: t('history-undoButton'), take },
    })
    usualKind.clear()
    onAdded()
  }

  // A long list shows only its first few names, and a campaign has some that stay sealed. So the GM checks
  // exactly which will go public.
  if (checking.value)
    return (
      <>
        <h3 ref={bringIntoView}>{t('list-everyoneSees')}</h3>
        <ul>
          {fresh.filter(isThing).map(({ key, name }) => (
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
      <h3>
        {t(all.map(withKind).every(isThing) ? 'list-found' : 'list-foundWithPrep', {
          count: fresh.length,
          leftOut: leftOut.length,
        })}
      </h3>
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
                entry={withKind(entry)}
                town={town}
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
          {fresh.some(isThing) && (
            <Button onClick={long || !fresh.every(isThing) ? () => (checking.value = true) : () => add(true)}>
              {t('list-addOpenly')}
            </Button>
          )}
          <Button look="primary" onClick={() => add(false)}>
            {t('list-addSecretly')}
          </Button>
        </div>
      )}
    </>
  )
}
