import { batch } from '@preact/signals'
import * as v from 'valibot'
import * as Y from 'yjs'
import { takeNewerSecret } from '#core/access/keyring.ts'
import { attachmentsOf } from '#core/attachments/attachments.ts'
import { MOST_ATTACHMENTS } from '#core/attachments/hashes.ts'
import { type Bytes, splitBytes, toBytes, toText } from '#core/encoding/bytes.ts'
import { decode, encode, Raw } from '#core/encoding/encode.ts'
import { shareOfLimits, TooLarge } from '#core/encoding/limits.ts'
import { type Refusal, refuse } from '#core/journal/action.ts'
import { joinWith } from '#core/registry/tableRegistry.ts'
import { Id, registerSelf, Secret } from '#core/table/membership.ts'
import type { Table } from '#core/table/table.ts'

const PREFIX = 'PORCHTABLE'
/** A file with attachments is version 2, so that a release which would lose them refuses it. */
const VERSIONS = { plain: 1, withAttachments: 2 }
const LINE_BYTES = 57
/** A file is written and read in slices, because it can be larger than a phone has memory for twice. */
const SLICE_BYTES = LINE_BYTES * 16 * 1024
/** Room for the largest table in base64, and for the readable part above it. */
export const MAX_FILE_BYTES = 512 * 1024 * 1024

/**
 * A table, or the part of it past some state vector, with the credentials to join it. The ledger stays
 * sealed.
 */
export const Bundle = v.object({
  table: Id,
  secret: Secret,
  update: Raw,
  /** The member whose phone made it. An earlier version does not say. */
  by: v.optional(Id),
  attachments: v.optional(v.pipe(v.array(Raw), v.maxLength(MOST_ATTACHMENTS))),
})
export type Bundle = v.InferOutput<typeof Bundle>

export type BadFile = 'fileTooLarge' | 'notATableFile' | 'fileNewer' | 'fileDamaged'

/** Throws `TooLarge` rather than make one that would be refused. */
async function encodeBundle(table: Table, attachments: Bytes[]): Promise<Bytes> {
  const { secret, member: by } = table.membership.peek()
  const update = Y.encodeStateAsUpdate(table.doc)
  if (shareOfLimits(update) > 1) throw new TooLarge('Table too large')
  return encode({ table: table.id, secret, update, by, ...(attachments.length > 0 && { attachments }) })
}

/** Merges it into the table if this phone has that, and adds the table if not. */
export async function importBundle({ update, attachments = [], ...credentials }: Bundle): Promise<Table> {
  const table = await joinWith(credentials)
  await takeNewerSecret(table, credentials, update)
  batch(() => {
    Y.applyUpdate(table.doc, update)
    // What is in a file did not just happen, so none of it is announced.
    table.store.recent.value = []
  })
  await registerSelf(table)
  await table.persistence.stored()
  for (const bytes of attachments) await attachmentsOf(table).receive(bytes.slice())
  return table
}

/** Text, because phones will share that where they refuse other kinds of file. */
export async function writeTableFile(table: Table): Promise<string> {
  const attachments = await attachmentsOf(table).readAll()
  const version = attachments.length > 0 ? VERSIONS.withAttachments : VERSIONS.plain
  const slices = splitBytes(await encodeBundle(table, attachments), SLICE_BYTES)
  return `${PREFIX}${version}:\n${slices.map((slice) => toText(slice).replace(/.{1,76}/g, '$&\n')).join('')}.\n`
}

/** One character for each byte, so that a place in the text is a place in the file. */
const sliceOf = async (file: Blob, from: number, to: number): Promise<string> =>
  new TextDecoder('latin1').decode(await file.slice(from, to).arrayBuffer())

const HEADING = new RegExp(`${PREFIX}(\\d{1,9}):`, 'g')
const LONGEST_HEADING = PREFIX.length + 10

/** The last one, because a name in the readable part could look like a heading. */
async function findHeading(file: Blob): Promise<{ version: number; end: number } | undefined> {
  for (let to = file.size; to > 0; to -= SLICE_BYTES) {
    const from = Math.max(0, to - SLICE_BYTES)
    const found = [...(await sliceOf(file, from, to + LONGEST_HEADING)).matchAll(HEADING)].at(-1)
    if (found) return { version: Number(found[1]), end: from + found.index + found[0].length }
  }
  return undefined
}

/** The bytes of the base64 that runs from here to a full stop. */
async function readBlock(file: Blob, start: number): Promise<Bytes> {
  const block = new Uint8Array(Math.ceil(((file.size - start) * 3) / 4))
  let filled = 0
  let letters = ''
  for (let from = start, ended = false; !ended; from += SLICE_BYTES) {
    const [slice = '', after] = (await sliceOf(file, from, from + SLICE_BYTES)).split('.', 2)
    ended = after !== undefined || from + SLICE_BYTES >= file.size
    letters += slice.replace(/[^\w-]+/g, '')
    const whole = ended ? letters.length : letters.length - (letters.length % 4)
    const bytes = toBytes(letters.slice(0, whole))
    block.set(bytes, filled)
    filled += bytes.length
    letters = letters.slice(whole)
  }
  return block.subarray(0, filled)
}

/** Why a table could not be read. A file that the phone cannot read at all is no fault of its contents. */
export function refusalFor(error: unknown): Refusal<'fileTooLarge' | 'fileDamaged'> {
  if (error instanceof DOMException && /^Not(Readable|Found)Error$/.test(error.name)) throw error
  return refuse(error instanceof TooLarge ? 'fileTooLarge' : 'fileDamaged')
}

/** Also accepts a file that mail or an editor has rewrapped, or put text around. */
export async function readTableFile(file: Blob): Promise<Bundle | Refusal<BadFile>> {
  if (file.size > MAX_FILE_BYTES) return refuse('fileTooLarge')
  const heading = await findHeading(file)
  if (!heading) return refuse('notATableFile')
  if (!Object.values(VERSIONS).includes(heading.version)) return refuse('fileNewer')
  return readBlock(file, heading.end)
    .then((block) => decode(Bundle, block))
    .catch(refusalFor)
}
