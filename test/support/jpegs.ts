// JPEG files, made a segment at a time.
import { randomBytes } from 'node:crypto'

export const segment = (marker, ...parts) => {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)))
  return Buffer.concat([Buffer.from([0xff, marker, (body.length + 2) >> 8, body.length + 2]), body])
}

/** The shape of a JPEG, with `filling` where its pixels would be. */
export const hollowJpeg = (side, filling, ...extras) =>
  Uint8Array.from(
    Buffer.concat([
      Buffer.from([0xff, 0xd8]),
      ...extras,
      segment(0xc0, [8, side >> 8, side, side >> 8, side, 1, 1, 0x11, 0]),
      segment(0xda, [1, 1, 0, 0, 63, 0]),
      Buffer.from(filling),
    ]),
  )

/** A whole one, of about this many bytes. No two are the same. */
export const noiseJpeg = (bytes = 100, side = 800, ...extras) =>
  hollowJpeg(side, Buffer.concat([randomBytes(bytes), Buffer.of(0xff, 0xd9)]), ...extras)

/** 48° 51′ 29″, as EXIF writes it. */
export const LATITUDE = Buffer.from('000000300000000100000033000000010000001d00000001', 'hex')

/** As a phone held upright saves it: on its side, with a turn, a place and a comment. */
export function withMetadata(jpeg) {
  const tiff = [
    '4d4d002a00000008',
    '0002 011200030000000100060000 882500040000000100000026 00000000',
    '0002 00010002000000024e000000 000200050000000300000044 00000000',
  ]
  const exif = segment(0xe1, 'Exif\0\0', Buffer.from(tiff.join('').replaceAll(' ', ''), 'hex'), LATITUDE)
  return Buffer.concat([jpeg.subarray(0, 2), exif, segment(0xfe, 'Taken at home'), jpeg.subarray(2)])
}

/** Red on the left and blue on the right, until it is turned a quarter clockwise. */
export const takePhoto = async ({ page }) =>
  withMetadata(
    Buffer.from(
      await page.evaluate(() => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 1600, height: 1200 })
        const pen = canvas.getContext('2d')
        for (const [left, colour] of [
          [0, '#f00'],
          [800, '#00f'],
        ]) {
          pen.fillStyle = colour
          pen.fillRect(left, 0, 800, 1200)
        }
        return canvas.toDataURL('image/jpeg').split(',')[1]
      }),
      'base64',
    ),
  )
