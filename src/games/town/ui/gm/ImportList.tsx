import { useComputed, useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useDraft, useGm } from '#sdk'
import { type BadList, editsSchema, MAX_LIST_BYTES, type NamesIn, readList } from '#sdk/lists.ts'
import { isRefusal } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { OpenFile, saveFile } from '#ui/files/files.tsx'
import { textOf } from '#ui/files/fileText.ts'
import { Field } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { LIST_KINDS, vocabulary } from '../../content/vocabulary.ts'
import { t } from '../../messages.ts'
import { ListPreview } from './ListPreview.tsx'
import { ledgerFile } from './ledgerFile.ts'

const labelOf = (choice: NamesIn): string =>
  choice === 'headings' || choice === 'lines'
    ? t(`list-namesIn-${choice}`)
    : t('list-namesIn-column', { label: choice.replace('column:', '') })

function ImportList(): VNode {
  const typed = useDraft('list')
  const edits = useDraft('list/mends', {}, editsSchema(LIST_KINDS))
  const namesIn = useDraft('list/names')
  const badFile = useSignal<BadList | undefined>(undefined)
  const read = useComputed(() =>
    typed.value
      ? readList(typed.value, vocabulary, (namesIn.value || undefined) as NamesIn | undefined)
      : undefined,
  ).value
  const problem = badFile.value ?? (read && isRefusal(read) ? (read as BadList) : undefined)
  const list = read && 'entries' in read ? read : undefined

  function write(words: string): void {
    badFile.value = undefined
    typed.value = words
  }

  function clear(): void {
    for (const draft of [typed, edits, namesIn]) draft.clear()
  }

  async function open(file: File): Promise<void> {
    const decoded = await textOf(file, MAX_LIST_BYTES)
    const tried = 'text' in decoded ? readList(decoded.text, vocabulary) : decoded
    // A file that holds no list does not replace what was typed.
    if (isRefusal(tried)) badFile.value = tried as BadList
    else if ('text' in decoded) {
      namesIn.clear()
      write(decoded.text)
    }
  }

  return (
    <Dialog title={t('list-title')} subtitle={t('list-explain')}>
      <div class="list-source">
        <Field
          label={t('list-paste')}
          placeholder={t('list-example')}
          rows={4}
          maxLength={MAX_LIST_BYTES}
          value={typed.value}
          onInput={write}
        />
      </div>
      <OpenFile label={t('list-open')} look="small" onFile={open} />
      {problem && (
        <p class="problem" role="alert">
          {t(`list-flaw-${problem.refused}`, { row: problem.row ?? 0 })}
        </p>
      )}
      {list && list.choices.length > 0 && (
        <div class="field list-columns">
          <label for="names-in">{t('list-namesIn-label')}</label>
          <select
            id="names-in"
            value={list.choices.find((each) => each === namesIn.value) ?? ''}
            onChange={({ currentTarget }) => (namesIn.value = currentTarget.value)}
          >
            <option value="">{t('list-namesIn-found')}</option>
            {list.choices.map((choice) => (
              <option key={choice} value={choice}>
                {labelOf(choice)}
              </option>
            ))}
          </select>
        </div>
      )}
      {list && <ListPreview entries={list.entries} edits={edits} onAdded={clear} />}
    </Dialog>
  )
}

export function ImportAndExport(): VNode {
  const { table, gm } = useGm()
  function save(): void {
    saveFile(ledgerFile(gm, table.meta.peek()?.name ?? ''), () =>
      notify({ says: t('ledgerFile-made'), tone: 'sealed' }),
    )
  }
  return (
    <>
      <Button look="plain" onClick={() => openDialog(<ImportList />)}>
        {t('list-title')}
      </Button>
      <Button look="plain" onClick={save}>
        {t('ledgerFile-save')}
      </Button>
    </>
  )
}
