import { digest } from 'lib0/hash/sha256'
import { randomBytes, toText, utf8 } from '#core/encoding/bytes.ts'

// A ticket follows a pairing code or an invitation, and lets whoever scans it ask for the ledger. It is a
// digest of the public key of the device that shows it, and then as many random bytes.

const PART_BYTES = 12

export const shortDigest = (text: string): string => toText(digest(utf8(text)).slice(0, PART_BYTES))

export const newTicket = (publicKey: string): string =>
  shortDigest(publicKey) + toText(randomBytes(PART_BYTES))

export const isIssuedBy = (ticket: string, publicKey: string): boolean =>
  ticket.startsWith(shortDigest(publicKey))

/** Earlier releases skip it, and join as a player. */
export const withTicket = (link: string, ticket: string): string => `${link}/gm/${ticket}`

export const ticketIn = (text: string): string | undefined => text.match(/\/gm\/([\w-]{32})(?![\w-])/)?.[1]
