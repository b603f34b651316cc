import type { VNode } from 'preact'
import type { Table } from '../../table/table.ts'
import { Button } from '../../ui/controls.tsx'
import { dialog } from '../../ui/openDialog.ts'
import { text } from '../text/links.ts'
import { saveBackup } from './Backup.tsx'
import { Restore } from './Restore.tsx'

/** The whole table as a file, to pass by whatever the phones have. It is the same file as a backup. */
export function TableFile({ table }: { table?: Table }): VNode {
  return (
    <div class="row other-ways">
      {table && (
        <Button look="plain small" onClick={() => saveBackup(table)}>
          {text.sight.sendFile}
        </Button>
      )}
      <Restore look="plain small" label={text.sight.openFile} />
      {dialog.value}
    </div>
  )
}
