import { base32crockford } from '@scure/base'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { fingerprint, StandardIrreducible16 } from 'lib0/hash/rabin'
import { isRefusal, type Refusal, refuse } from '../journal/action.ts'
import { type Address, FAMILIES, familyOf } from './address.ts'
import type { Endpoint } from './sdp.ts'

// Capitals, digits and the colon fit a QR code's compact alphanumeric mode.
const PREFIX = 'PORCH'
const VERSION = 2
const MAX_TEXT_LENGTH = 4000
const ICE_LETTERS = /^[A-Za-z0-9+/]{4,256}$/

/** What one phone shows and another scans. It holds nothing that opens the table. */
export interface Card extends Endpoint {
  /** The start of the table's id, or nothing on a phone that wants to join one. */
  table: string
  /** The tag of the card that this phone has scanned, or 0. */
  answers: number
  /** From a phone that has lost its links: its way in at each other phone's door. */
  knocks: Knock[]
}

/** A connection that has already dialled the door with this tag. It shares the card's fingerprint. */
export interface Knock extends Endpoint {
  door: number
}

export type Unreadable = 'notACard' | 'cardDamaged' | 'cardNewer'

const checksum = (bytes: Uint8Array): number => {
  const [high = 0, low = 0] = fingerprint(StandardIrreducible16, bytes)
  return high * 256 + low
}

export const tableTag = (table: string): string => table.slice(0, 5)
export const cardTag = ({ ufrag, password }: Endpoint): number =>
  checksum(new TextEncoder().encode(ufrag + password)) || 1

function writeWayIn(out: encoding.Encoder, { ufrag, password, addresses }: Endpoint): void {
  encoding.writeVarString(out, ufrag)
  encoding.writeVarString(out, password)
  encoding.writeUint8(out, addresses.length)
  for (const address of addresses) {
    const family = familyOf(address)
    encoding.writeUint8(out, family)
    encoding.writeUint8Array(out, FAMILIES[family]?.pack(address.host) as Uint8Array)
    encoding.writeUint16(out, address.port)
  }
}

export function writeCard({
  table = '',
  answers = 0,
  knocks = [],
  ...endpoint
}: Endpoint & Partial<Card>): string {
  const out = encoding.createEncoder()
  encoding.writeVarString(out, table)
  encoding.writeUint16(out, answers)
  encoding.writeUint8Array(out, endpoint.fingerprint)
  writeWayIn(out, endpoint)
  encoding.writeUint8(out, knocks.length)
  for (const knock of knocks) {
    encoding.writeUint16(out, knock.door)
    // The knock is already on its way to every address of the door, so one of its own is enough.
    writeWayIn(out, { ...knock, addresses: knock.addresses.slice(0, 1) })
  }
  encoding.writeUint16(out, checksum(encoding.toUint8Array(out)))
  return `${PREFIX}${VERSION}:${base32crockford.encode(encoding.toUint8Array(out))}`
}

/** Reads a card as it comes out of a chat app too: in any case, wrapped, quoted or among words. */
export function readCard(text: string): Card | Refusal<Unreadable> {
  const found = text.slice(0, MAX_TEXT_LENGTH).match(new RegExp(`${PREFIX}(\\d+)\\s*:(.*)`, 'is'))
  if (!found) return refuse('notACard')
  if (Number(found[1]) !== VERSION) return refuse('cardNewer')
  try {
    // A card says how long it is, so whatever follows it can be read as padding.
    const letters = (found[2] ?? '').replace(/[^\da-tv-z]/gi, '')
    return unpack(base32crockford.decode(letters.padEnd(Math.ceil(letters.length / 8) * 8, '0')))
  } catch {
    return refuse('cardDamaged')
  }
}

function unpack(bytes: Uint8Array): Card | Refusal<'cardDamaged'> {
  const from = decoding.createDecoder(bytes)
  const readAddress = (): Address => {
    const family = FAMILIES[decoding.readUint8(from)]
    if (!family) throw new RangeError('Unknown address family')
    return {
      host: family.unpack(decoding.readUint8Array(from, family.size)),
      port: decoding.readUint16(from),
    }
  }
  const table = decoding.readVarString(from)
  const answers = decoding.readUint16(from)
  const fingerprint = decoding.readUint8Array(from, 32)
  const readList = <T>(read: () => T): T[] => Array.from({ length: decoding.readUint8(from) }, read)
  const readWayIn = (): Endpoint => ({
    fingerprint,
    ufrag: decoding.readVarString(from),
    password: decoding.readVarString(from),
    addresses: readList(readAddress),
  })
  const endpoint = readWayIn()
  const knocks = readList(() => ({ door: decoding.readUint16(from), ...readWayIn() }))
  const intact =
    checksum(bytes.subarray(0, from.pos)) === decoding.readUint16(from) &&
    [endpoint, ...knocks].every(
      ({ ufrag, password }) => ICE_LETTERS.test(ufrag) && ICE_LETTERS.test(password),
    )
  return intact ? { ...endpoint, table, answers, knocks } : refuse('cardDamaged')
}

/** A card that came over a link or from storage, where there is nobody to tell what was wrong with it. */
export function endpointIn(text: string): Endpoint | undefined {
  const card = readCard(text)
  return isRefusal(card) ? undefined : card
}
