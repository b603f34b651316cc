import type { VNode } from 'preact'
import { removeTable } from '../../table/shelf.ts'
import type { Table } from '../../table/table.ts'
import { Button } from '../../ui/controls.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { go, href } from '../../ui/route.ts'
import { useSitting } from '../game.ts'
import { deliveries } from '../linking/delivery.ts'
import { text } from '../text/tables.ts'
import { BackupButtons } from './Backup.tsx'

export async function leave({ id }: Table): Promise<void> {
  await removeTable(id)
  go(href('tables'), 'replace')
}

export function Leave(): VNode {
  const { table } = useSitting()
  // A phone that has gone quiet may lack what a third one has played since.
  const copied = deliveries(table).some(({ arrived, link }) => arrived && link === 'linked')
  return (
    <Dialog title={text.table.remove}>
      <p class={copied ? undefined : 'problem'}>{copied ? text.table.othersKeepIt : text.table.lastCopy}</p>
      {table.isGm.value && <p>{text.table.ledgerNeedsCode}</p>}
      <BackupButtons table={table} />
      <Button look="danger" onClick={() => leave(table)}>
        {text.table.removeNow}
      </Button>
    </Dialog>
  )
}
