import { signal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { BackupButtons } from '#features/backup/Backup.tsx'
import { MoveToApp } from '#features/backup/SafariTab.tsx'
import { watchStorage } from '#features/backup/watchStorage.ts'
import { accessBanner } from '#features/gm-access/accessBanner.tsx'
import { SafetyReminder } from '#features/safety/SafetyReminder.tsx'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { Button } from '#ui/controls.tsx'
import { Due } from '#ui/Due.tsx'
import { inSafariTab } from '#ui/ios.ts'
import { openDialog } from '#ui/openDialog.ts'

const movePutOff = signal(false)

const Banner = ({ title, children }: { title: string; children: ComponentChildren }): VNode => (
  <div class="keeping" role="alert">
    <Due title={title}>{children}</Due>
  </div>
)

/** Sits above every screen of a table, and speaks only when the campaign needs someone to act. */
export function Banners(): VNode | null {
  const { table } = useTableContext()
  const [unsaved] = useState(() => watchStorage(table))
  const { practice, damageKnown = 0, quartersKnown = 0 } = table.membership.value
  const { damaged } = table.persistence

  if (practice) return null
  if (unsaved.value) {
    return (
      <Banner title={t('unsaved-title')}>
        <p>{t('unsaved-why')}</p>
        <BackupButtons table={table} />
      </Banner>
    )
  }
  if (damaged > damageKnown) {
    return (
      <Banner title={t('damaged-title')}>
        <p>{t('damaged-why')}</p>
        <Button look="small" onClick={() => table.changeMembership({ damageKnown: damaged })}>
          {t('damaged-understood')}
        </Button>
      </Banner>
    )
  }
  const access = accessBanner(table)
  if (access) return <Banner title={access.title}>{access.body}</Banner>
  const quarters = table.ledger ? table.capacity.quarters.value : 0
  if (quarters > quartersKnown) {
    return (
      <Banner
        title={t('filling-title', {
          percent: Math.min(100, Math.floor(100 * table.capacity.fullness.value)),
        })}
      >
        <p>{t('filling-why')}</p>
        <Button look="small" onClick={() => table.changeMembership({ quartersKnown: quarters })}>
          {t('damaged-understood')}
        </Button>
      </Banner>
    )
  }
  if (!inSafariTab() || movePutOff.value) return table.isGm.value ? <SafetyReminder table={table} /> : null
  return (
    <Banner title={t('safari-atRisk')}>
      <div class="row fill">
        <Button look="small" onClick={() => openDialog(<MoveToApp />)}>
          {t('safari-move')}
        </Button>
        <Button look="small plain" onClick={() => (movePutOff.value = true)}>
          {t('safari-later')}
        </Button>
      </div>
    </Banner>
  )
}
