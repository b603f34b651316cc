import * as v from 'valibot'
import type { Keyring } from '#core/access/keyring.ts'
import { noteLeftOut } from '#core/access/leftOut.ts'
import { type DerivedKey, decrypt, encrypt, keyFrom } from '#core/crypto/encryption.ts'
import { type Bytes, toBytes, toText } from '#core/encoding/bytes.ts'
import { decode, encode } from '#core/encoding/encode.ts'
import type { Table } from '#core/table/table.ts'
import type { SignalingSocket } from './yWebrtc.ts'

// A room's name comes from the table's secret, so a removal, which changes the secret, moves the table to
// a new room. A member who was away still comes to the old one, and is sent a forwarding notice there.

// One notice answers all the activity in this time.
const DEBOUNCE_MS = 500

/** The keyring's copies of the newest secret, none of which a removed phone can decrypt, and `removed`: a list of members. */
const Notice = v.record(v.string(), v.unknown())

/** Notices have a topic of their own, so that one never prompts another. The suffix is sent, and never changes. */
const noticeTopic = ({ name }: DerivedKey): string => `${name}/on`

/** Its name is the room's, and it encrypts the notices for that room. */
export const roomKey = (secret: string): Promise<DerivedKey> => keyFrom(toBytes(secret), 'room', 128)

export interface Rooms {
  secret: string
  current: DerivedKey
  former: DerivedKey[]
}

export async function roomsOf(table: Table): Promise<Rooms> {
  const { secret, formerKeys = [] } = table.membership.peek()
  return {
    secret: secret.key,
    current: await roomKey(secret.key),
    former: await Promise.all(formerKeys.map(roomKey)),
  }
}

export async function writeNotice(room: DerivedKey, table: Table, keyring: Keyring): Promise<Bytes> {
  const removed = [...table.members.peek().values()].filter(({ removed }) => removed).map(({ id }) => id)
  return encrypt(await encode({ ...keyring.newestCopies(), removed }), room)
}

/** Takes the new secret from a notice in the current room, or else notes that this phone is left out. */
export async function followNotice(
  notice: Bytes | string,
  { secret, current }: Rooms,
  table: Table,
  keyring: Keyring,
): Promise<void> {
  try {
    const encrypted = typeof notice === 'string' ? toBytes(notice) : notice
    const { removed, ...copies } = await decode(Notice, await decrypt(encrypted, current))
    await keyring.adopt(copies)
    const membership = table.membership.peek()
    if (membership.secret.key !== secret) return
    await noteLeftOut(
      table,
      Array.isArray(removed) && removed.includes(membership.member) ? 'removed' : 'unknown',
    )
  } catch {
    // Anyone who knows the room's name can publish rubbish there.
  }
}

/** Sends notices to the former rooms, and acts on those sent to the current one. Returns a function that stops it. */
export function exchangeNotices(
  { send, listeners }: SignalingSocket,
  rooms: Rooms,
  table: Table,
  keyring: Keyring,
): () => void {
  const { current, former } = rooms
  const topics = [noticeTopic(current), ...former.map(({ name }) => name)]
  let timer: ReturnType<typeof setTimeout> | undefined

  async function publish(): Promise<void> {
    timer = undefined
    for (const room of former)
      send({
        type: 'publish',
        topic: noticeTopic(room),
        data: toText(await writeNotice(room, table, keyring)),
      })
  }

  function publishSoon(): void {
    timer ??= setTimeout(publish, DEBOUNCE_MS)
  }

  const listener = {
    onConnect(): void {
      send({ type: 'subscribe', topics })
      publish()
    },
    onPublish(topic: string, data: string): void {
      if (topic === noticeTopic(current)) followNotice(data, rooms, table, keyring)
      else if (topics.includes(topic)) publishSoon()
    },
  }
  listeners.add(listener)
  listener.onConnect()
  // A phone that is let back in is already waiting in the old room, and does not announce itself again.
  const stopWatching = keyring.watch(publishSoon)
  return () => {
    stopWatching()
    clearTimeout(timer)
    send({ type: 'unsubscribe', topics })
    listeners.delete(listener)
  }
}
