import { Download } from 'lucide-preact'
import type { VNode } from 'preact'
import { sameName } from '../../../../rules/input.ts'
import { download, OpenFile } from '../../../../screens/files/files.tsx'
import { textOf } from '../../../../screens/files/fileText.ts'
import { Button, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { notify } from '../../../../ui/Notice.tsx'
import { closeDialog, openDialog } from '../../../../ui/openDialog.ts'
import { type Filed, type Lore, OPEN_KINDS, ofKind, written } from '../../rules/lore.ts'
import { loreFile, MAX_LORE_BYTES, readLore, respelt } from '../../rules/loreFile.ts'
import { bookFor, isWritten } from '../../rules/writing.ts'
import { text as lore } from '../../text/lore.ts'
import { useGm } from '../useTale.ts'
import { shelve } from './shelve.ts'

function Preview({ read }: { read: Lore[] }): VNode {
  const { table, gm } = useGm()
  const entries = respelt(read, table.ledger ? written(table.ledger) : [])
  const sealed = entries.filter(({ kind }) => !table.ledger && !OPEN_KINDS.includes(kind))
  const repeats = (entry: Lore): boolean =>
    entries.find(({ kind, name }) => kind === entry.kind && sameName(name, entry.name)) !== entry
  const known = entries.filter(
    (entry) => !sealed.includes(entry) && (isWritten(bookFor(gm, entry), entry) || repeats(entry)),
  )
  const fresh = entries.filter((entry) => !sealed.includes(entry) && !known.includes(entry))
  const groups: [string, Lore[]][] = [
    ...Object.entries(lore.kinds).map(([kind, { all }]): [string, Lore[]] => [
      all,
      fresh.filter((entry) => entry.kind === kind),
    ]),
    [lore.file.known, known],
    [lore.file.sealed, sealed],
  ]
  async function add(): Promise<void> {
    closeDialog()
    notify({ says: lore.file.added(await shelve(table, fresh)) })
  }
  return (
    <Dialog title={lore.file.preview}>
      {groups.map(
        ([title, group]) =>
          group.length > 0 && (
            <Section key={title} title={title}>
              <p>{group.map(({ name }) => name).join(' · ')}</p>
            </Section>
          ),
      )}
      {fresh.length ? (
        <Button look="primary" onClick={add}>
          {lore.file.add(fresh.length)}
        </Button>
      ) : (
        <p>{lore.file.nothingNew}</p>
      )}
    </Dialog>
  )
}

async function open(file: File): Promise<void> {
  const decoded = await textOf(file, MAX_LORE_BYTES)
  const read = 'refused' in decoded ? decoded : readLore(decoded.text)
  if ('entries' in read) return openDialog(<Preview read={read.entries} />)
  const says =
    read.refused === 'badEntry'
      ? lore.file.badEntry(read.nth, read.name, read.field)
      : lore.file.problems[read.refused]
  notify({ says, tone: 'refusal' })
}

/** Saves what a table has written, and brings in what another has. */
export function Carrying(): VNode {
  const { table, gm, tale } = useGm()
  const known = ofKind(written(tale), ...OPEN_KINDS)
  const secret = written(gm.ledger)
  const save = (entries: Filed[]): void =>
    download(
      new File([loreFile(entries)], lore.file.name(table.charter.value?.name ?? ''), {
        type: 'application/json',
      }),
    )
  return (
    <Section title={lore.file.title}>
      {known.length > 0 && (
        <Button icon={Download} onClick={() => save(known)}>
          {lore.file.save}
        </Button>
      )}
      {secret.length > 0 && (
        <>
          <Button icon={Download} onClick={() => save([...known, ...secret])}>
            {lore.file.saveAll}
          </Button>
          <p class="quiet">{lore.file.secrets}</p>
        </>
      )}
      <OpenFile label={lore.file.open} onFile={open} />
    </Section>
  )
}
