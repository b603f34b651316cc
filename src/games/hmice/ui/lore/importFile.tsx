import type { VNode } from 'preact'
import { isolate } from '#i18n/bidi.ts'
import { useGm } from '#sdk'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { textOf } from '#ui/files/fileText.ts'
import { notify } from '#ui/Notice.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { type Lore, OPEN_KINDS, SEALED_KINDS } from '../../rules/lore.ts'
import { type BadLore, MAX_LORE_BYTES, planImport, readLore } from '../../rules/loreFile.ts'
import { addLore } from './addLore.ts'
import { Entry } from './Entry.tsx'

function Preview({ read }: { read: Lore[] }): VNode {
  const { table } = useGm()
  const { fresh, known, sealed } = planImport(table.journal, table.ledger, read)
  const open = fresh.filter(({ kind }) => OPEN_KINDS.includes(kind))
  const groups: [string, Lore[]][] = [
    ...SEALED_KINDS.map((kind): [string, Lore[]] => [
      t('loreFile-intoLedger', { kinds: t(`lore-kind-${kind}-all`) }),
      fresh.filter((entry) => entry.kind === kind),
    ]),
    [t('loreFile-known'), known],
    [t('loreFile-sealed'), sealed],
  ]
  async function add(): Promise<void> {
    closeDialog()
    notify({ says: t('loreFile-added', { count: await addLore(table, fresh) }) })
  }
  return (
    <Dialog title={t('loreFile-preview')}>
      {open.length > 0 && (
        <Section title={t('loreFile-forEveryone')}>
          {open.map((entry, nth) => (
            <Entry key={nth} entry={{ ...entry, id: '' }} />
          ))}
        </Section>
      )}
      {groups.map(
        ([title, group]) =>
          group.length > 0 && (
            <Section key={title} title={title}>
              <p>{group.map(({ name }) => isolate(name)).join(' · ')}</p>
            </Section>
          ),
      )}
      {fresh.length ? (
        <Button look="primary" onClick={add}>
          {t('loreFile-add', { count: fresh.length })}
        </Button>
      ) : (
        <p>{t('loreFile-nothingNew')}</p>
      )}
    </Dialog>
  )
}

function problemText(problem: BadLore): string {
  if (!('nth' in problem)) return t(`loreFile-problem-${problem.refused}`)
  const hasName = problem.name !== ''
  return 'most' in problem
    ? t('loreFile-longEntry', { ...problem, hasName })
    : t('loreFile-badEntry', { ...problem, hasName })
}

/** Shows what a lore file would add, or why it cannot be read. */
export async function importFile(file: File): Promise<void> {
  const decoded = await textOf(file, MAX_LORE_BYTES)
  const read = 'refused' in decoded ? decoded : readLore(decoded.text)
  if ('entries' in read) openDialog(<Preview read={read.entries} />)
  else notify({ says: problemText(read), tone: 'refusal' })
}
