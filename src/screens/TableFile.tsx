import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { isRefusal } from '../journal/action.ts'
import { readTableFile, takeIn, writeTableFile } from '../table/bundle.ts'
import type { Table } from '../table/table.ts'
import { Button } from '../ui/controls.tsx'
import { notify } from '../ui/Notice.tsx'
import { go } from '../ui/route.ts'
import { tableHref } from './paths.ts'
import { text } from './text/links.ts'

async function save(table: Table): Promise<void> {
  const href = URL.createObjectURL(new Blob([await writeTableFile(table)], { type: 'text/plain' }))
  const download = text.sight.fileName(table.charter.peek()?.name ?? '')
  Object.assign(document.createElement('a'), { href, download }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
  notify({ says: text.sight.fileSaved })
}

async function open(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0]
  if (!file) return
  const bundle = await readTableFile(file)
  input.value = ''
  if (isRefusal(bundle)) return notify({ says: text.sight.refusals[bundle.refused], tone: 'refusal' })
  go(tableHref((await takeIn(bundle)).id), 'replace')
  notify({ says: text.sight.fileTaken })
}

/** The whole table as a file, to pass by whatever the phones have. */
export function TableFile({ table }: { table?: Table }): VNode {
  const input = useRef<HTMLInputElement>(null)
  return (
    <div class="row other-ways">
      {table && (
        <Button look="plain small" onClick={() => save(table)}>
          {text.sight.sendFile}
        </Button>
      )}
      <Button look="plain small" onClick={() => input.current?.click()}>
        {text.sight.openFile}
      </Button>
      <input ref={input} type="file" hidden onChange={({ currentTarget }) => open(currentTarget)} />
    </div>
  )
}
