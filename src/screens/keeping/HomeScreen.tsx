import type { VNode } from 'preact'
import { Button } from '../../ui/controls.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Due } from '../../ui/Due.tsx'
import { openDialog } from '../../ui/openDialog.ts'
import { useSitting } from '../game.ts'
import { ShowCode } from '../keys/gmKeys.tsx'
import { text } from '../text/keeping.ts'
import { text as keys } from '../text/keys.ts'
import { BackupButtons } from './Backup.tsx'

// On an iPhone a tab and the installed app have separate storage, and only the app's is left alone.

/** Only Safari has this property. A Mac has it too, but no touch screen. */
export const inSafariTab = (): boolean =>
  (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0

export const InstallFirst = (): VNode => (
  <Due title={text.safari.installFirst}>
    <p>
      {text.safari.why} {text.safari.how}
    </p>
  </Due>
)

export function MoveToApp(): VNode {
  const { table } = useSitting()
  return (
    <Dialog title={text.safari.move} subtitle={text.safari.why}>
      <p>{text.safari.steps.save}</p>
      <BackupButtons table={table} />
      <p>{text.safari.steps.install(text.safari.how)}</p>
      <p>{text.safari.steps.restore}</p>
      <p>{table.isGm.value ? text.safari.steps.openLedger : text.safari.steps.claim}</p>
      {table.ledger && <Button onClick={() => openDialog(<ShowCode />)}>{keys.showCode}</Button>}
    </Dialog>
  )
}
