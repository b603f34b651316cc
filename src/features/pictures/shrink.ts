import { MAX_PICTURE_BYTES, MAX_PICTURE_SIDE } from '#core/attachments/pictures.ts'
import type { Bytes } from '#core/encoding/bytes.ts'
import { isRefusal, type Refusal, refuse } from '#core/journal/action.ts'
import { type BadPicture, blankCanvas, decodePicture, jpegWithin } from './redraw.ts'

/** Below this quality, a smaller picture looks better than a coarser one. */
const LEAST_TENTHS = 6
const SIDES = [1, 0.75, 0.5, 0.25].map((share) => share * MAX_PICTURE_SIDE)

/** The whole of a picture, upright, as a JPEG within a table's limits. */
export async function shrink(file: Blob): Promise<Bytes | Refusal<BadPicture>> {
  const picture = await decodePicture(file)
  if (isRefusal(picture)) return picture
  try {
    for (const side of SIDES) {
      const scale = Math.min(1, side / Math.max(picture.width, picture.height))
      const scaled = (length: number): number => Math.max(1, Math.round(length * scale))
      const pen = blankCanvas(scaled(picture.width), scaled(picture.height))
      pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height)
      const jpeg = await jpegWithin(pen.canvas, MAX_PICTURE_BYTES, LEAST_TENTHS)
      if (jpeg) return jpeg
    }
    return refuse('damaged')
  } finally {
    picture.close()
  }
}
