import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { attachmentsOf } from '#core/attachments/attachments.ts'
import { hashIn, type PictureRef, readPicture } from '#core/attachments/pictures.ts'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import './pictures.css'

/** An address for an `img`. It is null while the picture is missing, and undefined until that is known. */
function useAddress(picture: PictureRef): string | null | undefined {
  const { table } = useTableContext()
  const [found, setFound] = useState<{ picture: PictureRef; address: string | null }>()
  useEffect(() => {
    let address: string | undefined
    let wanted = true
    async function look(): Promise<void> {
      if (address) return
      const jpeg = await readPicture(table, picture)
      if (!wanted || address) return
      address = jpeg && URL.createObjectURL(new Blob([jpeg], { type: 'image/jpeg' }))
      setFound({ picture, address: address ?? null })
    }
    const stop = attachmentsOf(table).held.subscribe(() => void look())
    return () => {
      wanted = false
      stop()
      if (address) URL.revokeObjectURL(address)
    }
  }, [table, picture])
  return found?.picture === picture ? found.address : undefined
}

/** As wide as its container. It says that it is on its way until it arrives. */
export function Picture({ of, alt }: { of: PictureRef; alt: string }): VNode {
  const { table } = useTableContext()
  const address = useAddress(of)
  if (address) return <img class="picture" src={address} alt={alt} />
  const why = attachmentsOf(table).isDropped(hashIn(of)) ? 'dropped' : 'onItsWay'
  return <p class="picture awaited">{address === null && t(`picture-${why}`)}</p>
}
