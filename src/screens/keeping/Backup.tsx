import { Download, Share2 } from 'lucide-preact'
import type { VNode } from 'preact'
import { writeBackup } from '../../table/backup.ts'
import type { Table } from '../../table/table.ts'
import { Button } from '../../ui/controls.tsx'
import { notify } from '../../ui/Notice.tsx'
import { download } from '../files/files.tsx'
import { text } from '../text/keeping.ts'

// Chrome's share sheet refuses JSON and archives, and takes text.
const asFile = (name: string, contents: string): File => new File([contents], name, { type: 'text/plain' })

async function backupOf(table: Table): Promise<File> {
  const [name, now] = [table.charter.peek()?.name ?? '', new Date()]
  return asFile(text.backup.fileName(name, now), await writeBackup(table, text.backup.preface(name, now)))
}

export async function saveBackup(table: Table): Promise<void> {
  download(await backupOf(table))
  notify({ says: text.backup.made })
}

async function shareBackup(table: Table): Promise<void> {
  try {
    await navigator.share({ files: [await backupOf(table)] })
    notify({ says: text.backup.made })
  } catch (error) {
    // Closing the share sheet is no failure.
    if ((error as Error).name !== 'AbortError') notify({ says: text.backup.notShared, tone: 'refusal' })
  }
}

/** Works from memory, so it serves when storage does not. */
export function BackupButtons({ table }: { table: Table }): VNode {
  return (
    <div class="row fill">
      <Button look="small" icon={Download} onClick={() => saveBackup(table)}>
        {text.backup.save}
      </Button>
      {navigator.canShare?.({ files: [asFile('backup.txt', '')] }) && (
        <Button look="small" icon={Share2} label={text.backup.shareIt} onClick={() => shareBackup(table)}>
          {text.backup.share}
        </Button>
      )}
    </div>
  )
}
