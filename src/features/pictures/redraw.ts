import type { Bytes } from '#core/encoding/bytes.ts'
import { readJpeg } from '#core/encoding/jpeg.ts'
import { type Refusal, refuse } from '#core/journal/action.ts'

// A chosen file is drawn afresh, so that nothing but pixels comes with it.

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

/** The picture in a file, upright. The caller closes it. */
export async function decodePicture(file: Blob): Promise<ImageBitmap | Refusal<BadPicture>> {
  try {
    if (file.size > MAX_FILE_BYTES || (await pixelsIn(file)) > MAX_PIXELS) return refuse('huge')
    return await createImageBitmap(file)
  } catch {
    return refuse(await causeOf(file))
  }
}

export function blankCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D
  pen.fillStyle = BACKDROP
  pen.fillRect(0, 0, width, height)
  pen.imageSmoothingQuality = 'high'
  return pen
}

/** The best quality that fits, down to `leastTenths`. It is JPEG because Safari's canvas cannot write WebP. */
export async function jpegWithin(
  canvas: OffscreenCanvas,
  maxBytes: number,
  leastTenths = 0,
): Promise<Bytes | undefined> {
  for (let tenths = 9; tenths >= leastTenths; tenths--) {
    const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: tenths / 10 })
    const jpeg = readJpeg(new Uint8Array(await blob.arrayBuffer()))?.bare
    if (jpeg && jpeg.length <= maxBytes) return jpeg
  }
  return undefined
}
