import { bareJpeg, MAX_PORTRAIT_BYTES, PORTRAIT_SIDE } from '#core/content/portraits.ts'
import { type Refusal, refuse } from '#core/journal/action.ts'

const MAX_FILE_BYTES = 30e6
const MAX_PIXELS = 65e6
/** Behind a transparent picture: both black and white lines show on it. */
const BACKDROP = '#b3a68c'

export type BadPicture = 'huge' | 'heic' | 'damaged' | 'notAPicture'

/** An image element learns the size without decoding, which could take all of a phone's memory. */
const pixelsIn = (file: Blob): Promise<number> =>
  new Promise((done, fail) => {
    const [reader, image] = [new FileReader(), new Image()]
    reader.onerror = image.onerror = fail
    reader.onload = () => (image.src = reader.result as string)
    image.onload = () => done(image.width * image.height)
    // Under any picture's type, a browser goes by the bytes and not by the file's name.
    reader.readAsDataURL(file.slice(0, file.size, 'image/png'))
  })

async function causeOf(file: Blob): Promise<BadPicture> {
  const start = await file.slice(0, 12).text().catch(String)
  if (/ftyp(he|mif)/.test(start)) return 'heic'
  // A JPEG's first bytes are not text.
  return /^(\ufffd{3}|.PNG|GIF8)|WEBP|ftypavi/.test(start) ? 'damaged' : 'notAPicture'
}

/** A small upright square, drawn afresh so that nothing but pixels comes with it. */
export async function thumbnailOf(file: Blob): Promise<Uint8Array | Refusal<BadPicture>> {
  let picture: ImageBitmap
  try {
    if (file.size > MAX_FILE_BYTES || (await pixelsIn(file)) > MAX_PIXELS) return refuse('huge')
    picture = await createImageBitmap(file)
  } catch {
    return refuse(await causeOf(file))
  }
  const { width, height } = picture
  const [crop, side] = [Math.min(width, height), PORTRAIT_SIDE]
  const canvas = new OffscreenCanvas(side, side)
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D
  pen.fillStyle = BACKDROP
  pen.fillRect(0, 0, side, side)
  pen.imageSmoothingQuality = 'high'
  // In a tall picture, the face is above the middle.
  pen.drawImage(picture, (width - crop) / 2, (height - crop) / 4, crop, crop, 0, 0, side, side)
  picture.close()
  // JPEG, because Safari's canvas cannot write WebP.
  for (let tenths = 9; tenths >= 0; tenths--) {
    const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: tenths / 10 })
    const jpeg = bareJpeg(new Uint8Array(await blob.arrayBuffer()), side)
    if (jpeg && jpeg.length <= MAX_PORTRAIT_BYTES) return jpeg
  }
  return refuse('damaged')
}
