import { decrypt, encrypt, keyFrom } from '#core/crypto/encryption.ts'
import { type Bytes, randomBytes, toBytes, toText } from '#core/encoding/bytes.ts'
import { readJpeg } from '#core/encoding/jpeg.ts'
import { isRefusal, type Refusal, refuse } from '#core/journal/action.ts'
import type { Table } from '#core/table/table.ts'
import { attachmentsOf } from './attachments.ts'

// Each picture is encrypted under a key of its own, so every phone can carry it unread.

/** `<hash>.<key>`. Whoever has it can see the picture, so it stays in the ledger until that is shown. */
export type PictureRef = string

export const MAX_PICTURE_BYTES = 300_000
export const MAX_PICTURE_SIDE = 1600
export const MOST_PICTURES = 100

const KEY_BYTES = 16
const END_OF_JPEG = [0xff, 0xd9]

export type BadJpeg = 'notAJpeg' | 'pictureTooLarge'

function withoutMetadata(bytes: Uint8Array): Bytes | Refusal<BadJpeg> {
  if (bytes.length > MAX_PICTURE_BYTES) return refuse('pictureTooLarge')
  const jpeg = readJpeg(bytes)
  const isWhole = END_OF_JPEG.every((byte, n) => bytes.at(n - END_OF_JPEG.length) === byte)
  if (!jpeg?.width || !jpeg.height || !isWhole) return refuse('notAJpeg')
  return Math.max(jpeg.width, jpeg.height) > MAX_PICTURE_SIDE ? refuse('pictureTooLarge') : jpeg.bare
}

/** Why `storePicture` would refuse these bytes, if it would. */
export function checkPicture(jpeg: Uint8Array): Refusal<BadJpeg> | undefined {
  const bare = withoutMetadata(jpeg)
  return isRefusal(bare) ? bare : undefined
}

/** A refusal, unless the table has room for this many more pictures. */
export const checkRoomForPictures = (table: Table, count: number): Refusal<'tooManyPictures'> | undefined =>
  count > 0 && attachmentsOf(table).listed().length + count > MOST_PICTURES
    ? refuse('tooManyPictures')
    : undefined

/** Stores a JPEG without its metadata. It rejects if the phone is full. */
export async function storePicture(
  table: Table,
  jpeg: Uint8Array,
): Promise<{ picture: PictureRef } | Refusal<BadJpeg | 'tooManyPictures'>> {
  const bare = checkRoomForPictures(table, 1) ?? withoutMetadata(jpeg)
  if (isRefusal(bare)) return bare
  const key = randomBytes(KEY_BYTES)
  const hash = await attachmentsOf(table).add(await encrypt(bare, await keyFrom(key, 'picture')))
  return { picture: `${hash}.${toText(key)}` }
}

/** The JPEG, once this phone has it. It is checked again here, because another phone made it. */
export async function readPicture(table: Table, picture: PictureRef): Promise<Bytes | undefined> {
  const [hash = '', key = ''] = picture.split('.')
  const encrypted = await attachmentsOf(table).read(hash)
  try {
    const jpeg =
      encrypted && withoutMetadata(await decrypt(encrypted, await keyFrom(toBytes(key), 'picture')))
    return jpeg && !isRefusal(jpeg) ? jpeg : undefined
  } catch {
    return undefined
  }
}
