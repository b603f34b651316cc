import { base32crockford } from '@scure/base'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { fingerprint, StandardIrreducible16 } from 'lib0/hash/rabin'
import { utf8 } from '#core/encoding/bytes.ts'
import { isRefusal, type Refusal, refuse } from '#core/journal/action.ts'
import { type Address, FAMILIES, familyOf } from './address.ts'
import { BASE } from './portSignal.ts'
import type { Endpoint } from './sdp.ts'

// Capitals, digits and the colon fit a QR code's compact alphanumeric mode.
const PREFIX = 'PORCH'
const VERSION = 2
// This part comes first, where version 0.2 takes it for other words, and where a code that is cut short keeps it.
const PORTS = 'PORTS:'
const MAX_TEXT_LENGTH = 4000
const ICE_CHARACTERS = /^[A-Za-z0-9+/]{4,256}$/

/** An SDP offer, cut down to fit a QR code. It holds no secret of the table, but one with `ports` lets a phone in. */
export interface PairingCode extends Endpoint {
  /** The table's tag, or empty on a phone that wants to join one. */
  table: string
  /** The tag of the code that this phone has scanned, or 0. */
  answers: number
  /** From a phone that has lost its links: one for each rejoin offer that it has stored. */
  rejoinAnswers: RejoinAnswer[]
}

/** A connection that has already dialled the rejoin offer with this tag. It shares the code's fingerprint. */
export interface RejoinAnswer extends Endpoint {
  offerTag: number
}

export type UnreadableCode = 'notPairingCode' | 'pairingCodeDamaged' | 'pairingCodeNewer'

const checksum = (bytes: Uint8Array): number => {
  const [high = 0, low = 0] = fingerprint(StandardIrreducible16, bytes)
  return high * 256 + low
}

// A tag is a short name, which tells things apart and proves nothing.
export const tableTag = (table: string): string => table.slice(0, 5)
export const endpointTag = ({ ufrag, password }: Endpoint): number => checksum(utf8(ufrag + password)) || 1

function writeIce(out: encoding.Encoder, { ufrag, password, addresses }: Endpoint): void {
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

function writePorts(ports: number[][]): string {
  const out = encoding.createEncoder()
  encoding.writeUint8(out, ports.length)
  for (const port of ports.flat()) encoding.writeUint16(out, port)
  encoding.writeUint16(out, checksum(encoding.toUint8Array(out)))
  return PORTS + base32crockford.encode(encoding.toUint8Array(out))
}

function readPorts(bytes: Uint8Array): number[][] {
  const from = decoding.createDecoder(bytes)
  const ports = Array.from({ length: decoding.readUint8(from) }, () =>
    Array.from({ length: BASE }, () => decoding.readUint16(from)),
  )
  if (checksum(bytes.subarray(0, from.pos)) !== decoding.readUint16(from))
    throw new RangeError('Bad checksum')
  return ports
}

export function writePairingCode({
  table = '',
  answers = 0,
  rejoinAnswers = [],
  ...endpoint
}: Endpoint & Partial<PairingCode>): string {
  const out = encoding.createEncoder()
  encoding.writeVarString(out, table)
  encoding.writeUint16(out, answers)
  encoding.writeUint8Array(out, endpoint.fingerprint)
  writeIce(out, endpoint)
  encoding.writeUint8(out, rejoinAnswers.length)
  for (const answer of rejoinAnswers) {
    encoding.writeUint16(out, answer.offerTag)
    // One address is enough: the other phone learns the rest from the ICE checks that are reaching it.
    writeIce(out, { ...answer, addresses: answer.addresses.slice(0, 1) })
  }
  encoding.writeUint16(out, checksum(encoding.toUint8Array(out)))
  return `${endpoint.ports ? writePorts(endpoint.ports) : ''}${PREFIX}${VERSION}:${base32crockford.encode(encoding.toUint8Array(out))}`
}

/** Also reads a code that has been through a chat app: in any case, wrapped, quoted or among words. */
export function readPairingCode(text: string): PairingCode | Refusal<UnreadableCode> {
  const joined = text.slice(0, MAX_TEXT_LENGTH).replace(/\s/g, '')
  const [, version, body] = joined.match(new RegExp(`${PREFIX}(\\d+):(.*)`, 'i')) ?? []
  const [, ports] = joined.match(new RegExp(`${PORTS}(.*?)(?:${PREFIX}|$)`, 'i')) ?? []
  if (body === undefined) return refuse(ports ? 'pairingCodeDamaged' : 'notPairingCode')
  if (Number(version) !== VERSION) return refuse('pairingCodeNewer')
  try {
    const code = unpack(fromBase32(body))
    if (isRefusal(code) || ports === undefined) return code
    const rejoinAnswers = code.rejoinAnswers.map((answer) => ({ ...answer, ports: [] }))
    return { ...code, rejoinAnswers, ports: readPorts(fromBase32(ports)) }
  } catch {
    return refuse('pairingCodeDamaged')
  }
}

/** A code carries its own lengths, so any words after it are read as padding. */
function fromBase32(text: string): Uint8Array {
  const letters = text.replace(/[^\da-tv-z]/gi, '')
  return base32crockford.decode(letters.padEnd(Math.ceil(letters.length / 8) * 8, '0'))
}

/** A phone's own camera opens this. The in-app scanner finds the code in it. */
export const linkTo = (app: string, code: string): string => new URL(`#/join/by/${code}`, app).href

function unpack(bytes: Uint8Array): PairingCode | Refusal<'pairingCodeDamaged'> {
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
  const readIce = (): Endpoint => ({
    fingerprint,
    ufrag: decoding.readVarString(from),
    password: decoding.readVarString(from),
    addresses: readList(readAddress),
  })
  const endpoint = readIce()
  const rejoinAnswers = readList(() => ({ offerTag: decoding.readUint16(from), ...readIce() }))
  const intact =
    checksum(bytes.subarray(0, from.pos)) === decoding.readUint16(from) &&
    [endpoint, ...rejoinAnswers].every(
      ({ ufrag, password }) => ICE_CHARACTERS.test(ufrag) && ICE_CHARACTERS.test(password),
    )
  return intact ? { ...endpoint, table, answers, rejoinAnswers } : refuse('pairingCodeDamaged')
}

/** For a code that came over a link or from storage, where there is no user to tell why it is unreadable. */
export function endpointIn(text: string): Endpoint | undefined {
  const code = readPairingCode(text)
  return isRefusal(code) ? undefined : code
}
