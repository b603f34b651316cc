import { decrypt, encrypt, keyFrom } from '#core/crypto/encryption.ts'
import { type Bytes, randomBytes, toBytes, toText } from '#core/encoding/bytes.ts'
import { readJpeg } from '#core/encoding/jpeg.ts'
import { isRefusal, type Refusal, refuse } from '#core/journal/action.ts'
import type { Table } from '#core/table/table.ts'
import { attachmentsOf } from './attachments.ts'
import { everReferenced, stillReferenced } from './references.ts'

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

export const hashIn = (picture: PictureRef): string => picture.split('.')[0] as string

/**
 * Those that the GM prepared, took out again and never showed, oldest first. One that this ledger never had may
 * be another GM's, so it stays.
 */
function unusedPictures(table: Table): string[] {
  const { ledger, journal } = table
  if (!ledger) return []
  const [prepared, shown] = [stillReferenced(ledger), everReferenced(journal)]
  const listed = attachmentsOf(table).listed.peek()
  return [...everReferenced(ledger)].filter(
    (hash) => listed.has(hash) && !prepared.has(hash) && !shown.has(hash),
  )
}

const excessWith = (table: Table, more: number): number =>
  attachmentsOf(table).listed.peek().size + more - MOST_PICTURES

/** A refusal, unless the table has room for this many more pictures. Unused ones would give way. */
export function checkRoomForPictures(table: Table, count: number): Refusal<'tooManyPictures'> | undefined {
  const excess = excessWith(table, count)
  return count > 0 && excess > 0 && excess > unusedPictures(table).length
    ? refuse('tooManyPictures')
    : undefined
}

/** Stores a JPEG without its metadata. It rejects if the phone is full. */
export async function storePicture(
  table: Table,
  jpeg: Uint8Array,
): Promise<{ picture: PictureRef } | Refusal<BadJpeg | 'tooManyPictures'>> {
  const bare = checkRoomForPictures(table, 1) ?? withoutMetadata(jpeg)
  if (isRefusal(bare)) return bare
  const [attachments, key] = [attachmentsOf(table), randomBytes(KEY_BYTES)]
  const hash = await attachments.add(await encrypt(bare, await keyFrom(key, 'picture')))
  const excess = excessWith(table, 0)
  if (excess > 0) for (const unused of unusedPictures(table).slice(0, excess)) attachments.drop(unused)
  return { picture: `${hash}.${toText(key)}` }
}

/**
 * The JPEG, or undefined if this phone lacks it, which moves it to the front of the queue. It is checked again
 * here, because another phone made it.
 */
export async function readPicture(table: Table, picture: PictureRef): Promise<Bytes | undefined> {
  const [hash = '', key = ''] = picture.split('.')
  const encrypted = await attachmentsOf(table).read(hash)
  if (!encrypted) return void attachmentsOf(table).want(hash)
  try {
    const jpeg = withoutMetadata(await decrypt(encrypted, await keyFrom(toBytes(key), 'picture')))
    return isRefusal(jpeg) ? undefined : jpeg
  } catch {
    return undefined
  }
}
