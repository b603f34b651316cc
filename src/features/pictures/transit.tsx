import type { VNode } from 'preact'
import { picturesOnlyHere, picturesToCome } from '#core/attachments/progress.ts'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'

// These tell the GM not to put a device away yet. Nobody else sees them.

export function PicturesToCome(): VNode | undefined {
  const count = picturesToCome(useTableContext().table)
  return count ? <p class="quiet">{t('picture-toCome', { count })}</p> : undefined
}

export function PicturesToSend({ table }: { table: Table }): VNode | undefined {
  const count = picturesOnlyHere(table)
  return count ? <p class="problem">{t('picture-toSend', { count })}</p> : undefined
}
