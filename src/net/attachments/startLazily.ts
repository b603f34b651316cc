import { effect } from '@preact/signals'
import { manifestOf } from '#core/attachments/manifest.ts'
import type { Table } from '#core/table/table.ts'
import type { SideChannels } from '#net/transport/sideChannels.ts'

/** By then the table has been drawn. */
const DELAY_MS = 1000

/** Loads the code that syncs attachments, once the table has any. */
export function syncAttachmentsLazily(table: Table, channels: SideChannels): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  async function start(): Promise<void> {
    const loaded = await import('./attachmentSync.ts').catch(() => undefined)
    // A failed download is not reported, because that would show a player that there is a picture.
    if (!loaded) timer = undefined
    else if (!table.doc.isDestroyed) new loaded.AttachmentSync(table, channels)
  }
  const stop = effect(() => {
    channels.open.value
    if (manifestOf(table).size > 0) timer ??= setTimeout(start, DELAY_MS)
  })
  table.doc.on('destroy', () => {
    stop()
    clearTimeout(timer)
  })
}
