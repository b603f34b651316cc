import { FolderOpen, type LucideIcon } from 'lucide-preact'
import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { withoutIsolates } from '#i18n/bidi.ts'
import { t } from '#i18n/index.ts'
import { Button } from '../controls.tsx'
import { failsAs } from '../failure/explain.ts'
import { inInstalledIosApp } from '../ios.ts'
import { notify } from '../Notice.tsx'

// Time for the browser to ask where to put it.
const DOWNLOAD_MS = 60_000

/** Gives false if the share sheet was closed, which is no failure. */
export const share = (what: ShareData): Promise<boolean> =>
  navigator.share(what).then(
    () => true,
    (error: Error) => (error.name === 'AbortError' ? false : failsAs('share')(error)),
  )

/** The installed iOS app saves nothing from a download, so there the file goes to the share sheet. */
export async function saveFile(file: File, onSaved?: () => void): Promise<void> {
  const name = withoutIsolates(file.name)
  if (!inInstalledIosApp()) {
    const href = URL.createObjectURL(file)
    Object.assign(document.createElement('a'), { href, download: name }).click()
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
    onSaved?.()
  } else if (!navigator.userActivation.isActive) {
    // The sheet opens only just after a tap, and a long campaign's file takes longer than that to make.
    notify({ says: t('ui-fileReady'), offer: { label: t('app-save'), take: () => saveFile(file, onSaved) } })
  } else {
    notify()
    if (await share({ files: [new File([file], name, { type: file.type })] })) onSaved?.()
  }
}

interface Props {
  label: string
  look?: string
  icon?: LucideIcon
  accept?: string
  disabled?: boolean
  onFile: (file: File) => Promise<void>
}

export function OpenFile({ label, look, icon = FolderOpen, accept, disabled, onFile }: Props): VNode {
  const input = useRef<HTMLInputElement>(null)
  async function take(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0]
    // Emptied after, so that the same file can be chosen again.
    if (file) await onFile(file).finally(() => Object.assign(picker, { value: '' }))
  }
  return (
    <>
      <Button look={look} icon={icon} disabled={disabled} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </>
  )
}
