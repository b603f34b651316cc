import type { VNode } from 'preact'
import { ShowCode } from '#features/gm-access/RecoveryCode.tsx'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Due } from '#ui/Due.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { BackupButtons } from './Backup.tsx'

export const InstallFirst = (): VNode => (
  <Due title={t('safari-installFirst')}>
    <p>
      {t('safari-why')} {t('safari-how')}
    </p>
  </Due>
)

export function MoveToApp(): VNode {
  const { table } = useTableContext()
  return (
    <Dialog title={t('safari-move')} subtitle={t('safari-why')}>
      <p>{t('safari-steps-save')}</p>
      <BackupButtons table={table} />
      <p>{t('safari-steps-install', { how: t('safari-how') })}</p>
      <p>{t('safari-steps-restore')}</p>
      <p>{table.isGm.value ? t('safari-steps-openLedger') : t('safari-steps-claim')}</p>
      {table.ledger && <Button onClick={() => openDialog(<ShowCode />)}>{t('keys-showCode')}</Button>}
    </Dialog>
  )
}
