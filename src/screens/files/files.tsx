import { FolderOpen } from 'lucide-preact'
import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { Button } from '../../ui/controls.tsx'

// Time for the browser to ask where to put it.
const DOWNLOAD_MS = 60_000

export function download(file: File): void {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: file.name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
}

interface Props {
  label: string
  look?: string
  onFile: (file: File) => Promise<void>
}

export function OpenFile({ label, look, onFile }: Props): VNode {
  const input = useRef<HTMLInputElement>(null)
  async function take(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0]
    // Emptied after, so that the same file can be chosen again.
    if (file) await onFile(file).finally(() => Object.assign(picker, { value: '' }))
  }
  return (
    <>
      <Button look={look} icon={FolderOpen} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" hidden onChange={({ currentTarget }) => take(currentTarget)} />
    </>
  )
}
