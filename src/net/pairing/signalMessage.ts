import { base64 } from '@scure/base'
import { equalFlat } from 'lib0/array'
import { type Bytes, utf8 } from '#core/encoding/bytes.ts'
import { type Endpoint, listens } from './sdp.ts'

// What a port signal says: the sender's fingerprint, its ICE credentials, whether it listens too, and a MAC.

const FINGERPRINT_BYTES = 32
const UFRAG_LENGTH = 4
const PASSWORD_LENGTH = 24
const BODY_BYTES = FINGERPRINT_BYTES + ((UFRAG_LENGTH + PASSWORD_LENGTH) * 3) / 4 + 1
const MAC_BYTES = 8
export const DIGITS = 2 * (BODY_BYTES + MAC_BYTES)

/**
 * True of libwebrtc, which Chromium and Safari use. Firefox's credentials are longer, and it does not answer
 * ICE checks before it has a remote description, so it can neither send a signal nor listen for one.
 */
export const canSignal = ({ ufrag, password }: Endpoint): boolean =>
  ufrag.length === UFRAG_LENGTH && password.length === PASSWORD_LENGTH

/** The key is the listener's ICE password, which only a phone that was given its code has. */
async function macOf(body: Bytes, listener: Endpoint): Promise<Bytes> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' }
  const key = await crypto.subtle.importKey(
    'raw',
    utf8(`port signal ${listener.password}`),
    algorithm,
    false,
    ['sign'],
  )
  return new Uint8Array(await crypto.subtle.sign('HMAC', key, body), 0, MAC_BYTES)
}

/** The message, as hexadecimal digits. */
export async function writeSignal(sender: Endpoint, listener: Endpoint): Promise<number[]> {
  const credentials = base64.decode(sender.ufrag + sender.password)
  const body = Uint8Array.of(...sender.fingerprint, ...credentials, Number(listens(sender)))
  return [...body, ...(await macOf(body, listener))].flatMap((byte) => [byte >> 4, byte & 15])
}

/** Undefined unless the digits are whole, in order and meant for this listener. The sender has no addresses. */
export async function readSignal(digits: number[], listener: Endpoint): Promise<Endpoint | undefined> {
  if (digits.length !== DIGITS) return undefined
  const bytes = Uint8Array.from(
    { length: DIGITS / 2 },
    (_, n) => 16 * (digits[2 * n] ?? 0) + (digits[2 * n + 1] ?? 0),
  )
  const body = bytes.subarray(0, BODY_BYTES)
  if (!equalFlat([...(await macOf(body, listener))], [...bytes.subarray(BODY_BYTES)])) return undefined
  const credentials = base64.encode(body.subarray(FINGERPRINT_BYTES, -1))
  return {
    fingerprint: body.subarray(0, FINGERPRINT_BYTES),
    ufrag: credentials.slice(0, UFRAG_LENGTH),
    password: credentials.slice(UFRAG_LENGTH),
    addresses: [],
    // Which ports is not sent: only the DTLS role depends on them.
    ports: body.at(-1) ? [[]] : [],
  }
}
