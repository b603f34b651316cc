import { type Bytes, toText } from '#core/encoding/bytes.ts'

// What phones and the host agree on about an attachment, which is a ciphertext that is named by its hash.

/** The largest picture, and the overhead of encrypting it. */
export const MAX_ATTACHMENT_BYTES = 300_028
/** Twice a table's limit on pictures, because two devices can each reach that while apart. */
export const MOST_ATTACHMENTS = 200

export const HASH_LENGTH = 43
export const HASH = /^[\w-]{43}$/

export const hashOf = async (bytes: Bytes): Promise<string> =>
  toText(await crypto.subtle.digest('SHA-256', bytes))
