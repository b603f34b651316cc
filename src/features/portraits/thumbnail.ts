import { MAX_PORTRAIT_BYTES, PORTRAIT_SIDE } from '#core/content/portraits.ts'
import { isRefusal, type Refusal, refuse } from '#core/journal/action.ts'
import { type BadPicture, blankCanvas, decodePicture, jpegWithin } from '#features/pictures/redraw.ts'

/** A small upright square. */
export async function thumbnailOf(file: Blob): Promise<Uint8Array | Refusal<BadPicture>> {
  const picture = await decodePicture(file)
  if (isRefusal(picture)) return picture
  const { width, height } = picture
  const [crop, side] = [Math.min(width, height), PORTRAIT_SIDE]
  const pen = blankCanvas(side, side)
  // In a tall picture, the face is above the middle.
  pen.drawImage(picture, (width - crop) / 2, (height - crop) / 4, crop, crop, 0, 0, side, side)
  picture.close()
  return (await jpegWithin(pen.canvas, MAX_PORTRAIT_BYTES)) ?? refuse('damaged')
}
