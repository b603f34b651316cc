import type { VNode } from 'preact'
import { isolate } from '#i18n/bidi.ts'
import { useGm } from '#sdk'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { textOf } from '#ui/files/fileText.ts'
import { notify } from '#ui/Notice.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { newAmong } from '../../rules/adventure.ts'
import { type Lore, type LoreOrScene, OPEN_KINDS, writtenLore } from '../../rules/lore.ts'
import { MAX_LORE_BYTES, readLore } from '../../rules/loreFile.ts'
import { addLore } from './addLore.ts'
import { ForEveryone, problemText } from './files.tsx'

const isOpen = (entry: LoreOrScene): entry is Lore => OPEN_KINDS.some((kind) => kind === entry.kind)

function Preview({ read }: { read: LoreOrScene[] }): VNode {
  const { table, journal } = useGm()
  const open = read.filter(isOpen)
  const fresh = newAmong(open, writtenLore(journal))
  const groups: [string, LoreOrScene[]][] = [
    [t('loreFile-known'), open.filter((entry) => !fresh.includes(entry))],
    [t('loreFile-sealed'), read.filter((entry) => !isOpen(entry))],
  ]
  async function add(): Promise<void> {
    closeDialog()
    notify({ says: t('loreFile-added', { count: await addLore(table, fresh) }) })
  }
  return (
    <Dialog title={t('loreFile-preview')}>
      <ForEveryone lore={fresh} />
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

/** Shows what a lore file would add, or why it cannot be read. */
export async function importFile(file: File): Promise<void> {
  const decoded = await textOf(file, MAX_LORE_BYTES)
  const read = 'refused' in decoded ? decoded : readLore(decoded.text)
  if ('entries' in read) openDialog(<Preview read={read.entries} />)
  else notify({ says: problemText(read), tone: 'refusal' })
}
