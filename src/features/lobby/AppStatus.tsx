import { Download, RefreshCw } from 'lucide-preact'
import type { VNode } from 'preact'
import { t } from '#i18n/index.ts'
import { Button } from '#ui/controls.tsx'
import { installation } from '#ui/installation.ts'
import { notify } from '#ui/Notice.tsx'

export function AppStatus(): VNode {
  const { offline, onlineOnly, install, update } = installation.value
  async function accept(): Promise<void> {
    const why = await update?.()
    if (why) notify({ says: t(`tables-notUpdated-${why}`), tone: 'refusal' })
  }
  return (
    <div class="installation">
      {update && (
        <Button look="small" icon={RefreshCw} onClick={accept}>
          {t('tables-update')}
        </Button>
      )}
      {install && (
        <Button look="small" icon={Download} onClick={install}>
          {t('tables-install')}
        </Button>
      )}
      <p class="quiet">{update ? t('tables-updateDropsLinks') : offline && t('tables-offlineReady')}</p>
      {onlineOnly && <p class="quiet">{t('tables-onlineOnly')}</p>}
    </div>
  )
}
