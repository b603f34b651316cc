import type { VNode } from 'preact'
import { picturesOnlyHere } from '#core/attachments/progress.ts'
import { removeTable } from '#core/registry/tableRegistry.ts'
import { sayGoodbye } from '#core/table/membership.ts'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { isHeldElsewhere } from '#play/delivery.ts'
import { useTableContext } from '#play/game.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { go, href } from '#ui/route.ts'
import { BackupButtons } from './Backup.tsx'

export async function leave(table: Table): Promise<void> {
  await sayGoodbye(table)
  await removeTable(table.id)
  go(href('tables'), 'replace')
}

export function Leave(): VNode {
  const { table } = useTableContext()
  const copied = isHeldElsewhere(table) && picturesOnlyHere(table) === 0
  return (
    <Dialog title={t('table-remove')}>
      <p class={copied ? undefined : 'problem'}>{copied ? t('table-othersKeepIt') : t('table-lastCopy')}</p>
      {table.isGm.value && <p>{t('table-ledgerNeedsCode')}</p>}
      <BackupButtons table={table} />
      <Button look="danger" onClick={() => leave(table)}>
        {t('table-removeNow')}
      </Button>
    </Dialog>
  )
}
