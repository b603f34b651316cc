import { ImagePlus } from 'lucide-preact'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { checkRoomForPictures, type PictureRef, storePicture } from '#core/attachments/pictures.ts'
import { isRefusal } from '#core/journal/action.ts'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { OpenFile } from '#ui/files/files.tsx'
import { notify } from '#ui/Notice.tsx'
import { shrink } from './shrink.ts'

interface Props {
  label: string
  look?: string
  onChosen: (picture: PictureRef) => unknown
}

/** A button that shrinks and stores a picture, or says why it cannot. */
export function ChoosePicture({ label, look, onChosen }: Props): VNode {
  const { table } = useTableContext()
  const [busy, setBusy] = useState(false)

  async function take(file: File): Promise<unknown> {
    const full = checkRoomForPictures(table, 1)
    if (full) return notify({ says: t(`refusal-${full.refused}`), tone: 'refusal' })
    const jpeg = await shrink(file)
    if (isRefusal(jpeg)) return notify({ says: t(`portrait-${jpeg.refused}`), tone: 'refusal' })
    const stored = await storePicture(table, jpeg)
    if (isRefusal(stored)) return notify({ says: t(`refusal-${stored.refused}`), tone: 'refusal' })
    return onChosen(stored.picture)
  }

  async function onFile(file: File): Promise<void> {
    notify()
    setBusy(true)
    await take(file).finally(() => setBusy(false))
  }

  return (
    <OpenFile label={label} look={look} icon={ImagePlus} accept="image/*" disabled={busy} onFile={onFile} />
  )
}
