import { Download, Share2 } from 'lucide-preact'
import type { VNode } from 'preact'
import { picturesToCome } from '#core/attachments/progress.ts'
import { writeBackup } from '#core/backup/backup.ts'
import type { Table } from '#core/table/table.ts'
import { withoutIsolates } from '#i18n/bidi.ts'
import { day } from '#i18n/dates.ts'
import { t } from '#i18n/index.ts'
import { Button } from '#ui/controls.tsx'
import { saveFile, share } from '#ui/files/files.tsx'
import { inInstalledIosApp } from '#ui/ios.ts'
import { notify } from '#ui/Notice.tsx'

// Chrome's share sheet refuses JSON and archives, and takes text.
const asFile = (name: string, contents: string): File =>
  new File([contents], withoutIsolates(name), { type: 'text/plain' })

async function backupOf(table: Table): Promise<File> {
  const [name, now] = [table.meta.peek()?.name ?? '', new Date()]
  return asFile(
    t('backup-fileName', { table: name, day: day(now) }),
    await writeBackup(table, t('backup-preface', { table: name, now })),
  )
}

function sayMade(table: Table): void {
  const count = picturesToCome(table)
  notify({ says: count ? `${t('backup-made')} ${t('backup-lacksPictures', { count })}` : t('backup-made') })
}

export async function saveBackup(table: Table): Promise<void> {
  await saveFile(await backupOf(table), () => sayMade(table))
}

async function shareBackup(table: Table): Promise<void> {
  if (await share({ files: [await backupOf(table)] })) sayMade(table)
}

/** A backup is made from memory, so it works when storage does not. */
export function BackupButtons({ table }: { table: Table }): VNode {
  return (
    <div class="row fill">
      <Button look="small" icon={Download} onClick={() => saveBackup(table)}>
        {t('backup-save')}
      </Button>
      {!inInstalledIosApp() && navigator.canShare?.({ files: [asFile('backup.txt', '')] }) && (
        <Button look="small" icon={Share2} label={t('backup-shareIt')} onClick={() => shareBackup(table)}>
          {t('backup-share')}
        </Button>
      )}
    </div>
  )
}
