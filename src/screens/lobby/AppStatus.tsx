import { Download, RefreshCw } from 'lucide-preact'
import type { VNode } from 'preact'
import { Button } from '../../ui/controls.tsx'
import { notify } from '../../ui/Notice.tsx'
import { text } from '../text/tables.ts'
import { installation } from './installation.ts'

export function AppStatus(): VNode {
  const { offline, install, update } = installation.value
  async function accept(): Promise<void> {
    const why = await update?.()
    if (why) notify({ says: text.tables.notUpdated[why], tone: 'refusal' })
  }
  return (
    <div class="installation">
      {update && (
        <Button look="small" icon={RefreshCw} onClick={accept}>
          {text.tables.update}
        </Button>
      )}
      {install && (
        <Button look="small" icon={Download} onClick={install}>
          {text.tables.install}
        </Button>
      )}
      <p class="quiet">{update ? text.tables.updateDropsLinks : offline && text.tables.offlineReady}</p>
    </div>
  )
}
