import { useSignal } from '@preact/signals'
import { createContext, type VNode } from 'preact'
import { useContext } from 'preact/hooks'
import { type Additions, additionsOf, type Gains } from '#core/backup/backup.ts'
import { type BadFile, type Bundle, importBundle, readTableFile } from '#core/backup/bundle.ts'
import { isRefusal } from '#core/journal/action.ts'
import type { LogEntry } from '#core/journal/logEntry.ts'
import type { Table } from '#core/table/table.ts'
import { timeOf } from '#features/history/timeline.ts'
import { t } from '#i18n/index.ts'
import { describeEntry } from '#play/describeEvent.ts'
import type { Game, LoadGame } from '#play/game.ts'
import { tableHref } from '#play/paths.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { OpenFile } from '#ui/files/files.tsx'
import { Form, Submit, Switch } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { dialog, openDialog } from '#ui/openDialog.ts'
import { go } from '#ui/route.ts'
import { saveBackup } from './Backup.tsx'

/** A file can hold a table of any game, wherever it is opened. The app provides this, as it alone knows them. */
export const GameLoader = createContext<LoadGame>(async () => undefined)

const ENTRIES_SHOWN = 4

const showRefusal = (why: BadFile): void => notify({ says: t(`refusal-${why}`), tone: 'refusal' })

/** What a backup would add, as phrases for a list. Undefined if it adds no open play. */
function gainsOf({ entries, sheets, pictures }: Gains & { pictures?: number }): string[] | undefined {
  const gains: string[] = []
  if (entries.length) gains.push(t('restore-lines', { count: entries.length }))
  if (sheets) gains.push(t('restore-sheets', { count: sheets }))
  if (pictures) gains.push(t('restore-pictures', { count: pictures }))
  return gains.length ? gains : undefined
}

function previewOf(additions: Additions): string {
  const gains = gainsOf(additions)
  if (!gains) return t('restore-addsNothing')
  const newest = additions.entries.map(timeOf).findLast(Boolean)
  return newest ? t('restore-addsLatest', { gains, newest }) : t('restore-adds', { gains })
}

function summaryOf(added: Additions): string {
  const gains = gainsOf(added)
  const done = added.leftOut ? 'restore-removed-done' : 'restore-done'
  return gains ? t(done, { gains }) : t(`${done}Nothing`)
}

async function restore(bundle: Bundle, withRemovedPlay: boolean): Promise<void> {
  // A linked phone may have brought some of it since the preview.
  const added = await additionsOf(bundle, withRemovedPlay)
  if (isRefusal(added)) return showRefusal(added.refused)
  const table = await importBundle({ ...bundle, update: added.update })
  go(tableHref(table.id), 'replace')
  notify({ says: summaryOf(added) })
}

function LatestEntries({
  table,
  game,
  entries,
}: {
  table: Table
  game?: Game
  entries: LogEntry[]
}): VNode | null {
  if (!game || entries.length === 0) return null
  return (
    <ol class="list history">
      {entries.slice(-ENTRIES_SHOWN).map((entry) => (
        <li key={entry.id} class="quiet">
          {describeEntry({ table, game }, entry).says}
        </li>
      ))}
    </ol>
  )
}

function Preview({ bundle, additions, game }: { bundle: Bundle; additions: Additions; game?: Game }): VNode {
  const { merged, isNew, entries, sheets, leftOut } = additions
  const withLeftOut = useSignal(false)
  return (
    <Dialog title={t('restore-title', { table: merged.meta.value?.name ?? '' })}>
      {(!leftOut || entries.length + sheets > 0) && <p>{previewOf(additions)}</p>}
      <LatestEntries table={merged} game={game} entries={entries} />
      {leftOut && (
        <>
          <p class="problem">
            {t('restore-removed-holds', { gains: gainsOf(leftOut) ?? [t('restore-ledgerChanges')] })}
          </p>
          <LatestEntries table={merged} game={game} entries={leftOut.entries} />
          <Switch on={withLeftOut.value} onToggle={() => (withLeftOut.value = !withLeftOut.value)}>
            {t('restore-removed-include')}
          </Switch>
        </>
      )}
      {!leftOut && <p class="quiet">{isNew ? t('restore-isNew') : t('restore-merges')}</p>}
      <Form onSubmit={() => restore(bundle, withLeftOut.value)}>
        <Submit>{t('restore-confirm')}</Submit>
      </Form>
    </Dialog>
  )
}

/** Shows what a backup would add, and adds it only when asked. The page around it renders the dialog. */
export function Restore({ label = t('restore-open'), look }: { label?: string; look?: string }): VNode {
  const loadGame = useContext(GameLoader)
  async function preview(file: File): Promise<void> {
    const bundle = await readTableFile(file)
    if (isRefusal(bundle)) return showRefusal(bundle.refused)
    const additions = await additionsOf(bundle)
    if (isRefusal(additions)) return showRefusal(additions.refused)
    const game = await loadGame(additions.merged.meta.peek()?.game)
    notify()
    openDialog(<Preview bundle={bundle} additions={additions} game={game} />)
  }
  return <OpenFile label={label} look={look} onFile={preview} />
}

/** The whole table as a file, to pass by whatever the phones have. It is the same file as a backup. */
export function TableFile({ table }: { table?: Table }): VNode {
  return (
    <div class="row other-ways">
      {table && (
        <Button look="plain small" onClick={() => saveBackup(table)}>
          {t('sight-sendFile')}
        </Button>
      )}
      <Restore look="plain small" label={t('sight-openFile')} />
      {dialog.value}
    </div>
  )
}
