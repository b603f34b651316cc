import type { VNode } from 'preact'
import { isRefusal } from '../journal/action.ts'
import { readTableFile, takeIn } from '../table/bundle.ts'
import type { Table } from '../table/table.ts'
import { Button } from '../ui/controls.tsx'
import { notify } from '../ui/Notice.tsx'
import { go } from '../ui/route.ts'
import { saveBackup } from './Backup.tsx'
import { OpenFile } from './files.tsx'
import { tableHref } from './paths.ts'
import { text as keeping } from './text/keeping.ts'
import { text } from './text/links.ts'

async function open(file: File): Promise<void> {
  const bundle = await readTableFile(file)
  if (isRefusal(bundle)) return notify({ says: keeping.restore.refusals[bundle.refused], tone: 'refusal' })
  go(tableHref((await takeIn(bundle)).id), 'replace')
  notify({ says: text.sight.fileTaken })
}

/** The whole table as a file, to pass by whatever the phones have. It is the same file as a backup. */
export function TableFile({ table }: { table?: Table }): VNode {
  return (
    <div class="row other-ways">
      {table && (
        <Button look="plain small" onClick={() => saveBackup(table)}>
          {text.sight.sendFile}
        </Button>
      )}
      <OpenFile look="plain small" label={text.sight.openFile} onFile={open} />
    </div>
  )
}
