import * as v from 'valibot'
import { decryptWith, encryptFor } from '#core/crypto/encryption.ts'
import { padded } from '#core/crypto/sealing.ts'
import { toBytes, toText } from '#core/encoding/bytes.ts'
import { Whisper } from '#core/rules/story/whispers.ts'
import type { Table } from '#core/table/table.ts'

// Nearly every whisper fits one block, so an envelope's length says little.
const BLOCK_BYTES = 1024
const MAX_ENVELOPE_LENGTH = 100_000

/** `to` is a member. At a practice table, all of them share one phone's key. */
const addressed = { to: v.string(), whisper: Whisper }
/** The id of the ledger's first key. Someone who takes a table over begins another ledger. */
const ledger = v.string()

/** What an envelope holds. */
const Letter = v.variant('kind', [
  // From a player's phone: to each of the GM's, and to itself.
  v.object({ kind: v.literal('forGm'), ...addressed, ledger }),
  v.object({ kind: v.literal('ownCopy'), ...addressed, ledger, sentTo: v.array(v.string()) }),
  // From the GM's, once it is in the ledger. For a player's own whisper, `filed` is the receipt.
  v.object({ kind: v.picklist(['filed', 'earlier']), ...addressed }),
])
export type Letter = v.InferOutput<typeof Letter>

/** Undefined if that member has no phone at the table, or no usable key. */
export async function envelopeOf(
  { members, membership }: Table,
  letter: Letter,
): Promise<string | undefined> {
  const { practice, deviceKeys } = membership.peek()
  const member = members.peek().get(letter.to)
  if (!member || member.removed || member.left) return undefined
  const plain = padded(JSON.stringify(letter), BLOCK_BYTES)
  return encryptFor(plain, practice ? deviceKeys.public : member.publicKey).then(toText, () => undefined)
}

/** Undefined if it is for another phone, or damaged. */
export async function openEnvelope(
  envelope: unknown,
  keys: { private: string },
): Promise<Letter | undefined> {
  if (typeof envelope !== 'string' || envelope.length > MAX_ENVELOPE_LENGTH) return undefined
  try {
    return v.parse(Letter, JSON.parse(new TextDecoder().decode(await decryptWith(toBytes(envelope), keys))))
  } catch {
    return undefined
  }
}
