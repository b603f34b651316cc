import * as v from 'valibot'
import type { Room } from '../sync/meetingPoint.ts'
import { box, unbox } from './boxes.ts'
import { toBytes, toText } from './bytes.ts'
import type { Keyring } from './keyring.ts'
import { keyFrom, type NamedKey } from './keys.ts'
import { fromParcel, toParcel } from './parcels.ts'
import type { Table } from './table.ts'

const Note = v.record(v.string(), v.unknown())

const roomKey = (secret: string): Promise<NamedKey> => keyFrom(toBytes(secret), 'room', 128)

/**
 * Where the table meets. The room's name comes from the secret, so a new secret is a new room. The
 * note left in an old one is the keyring's newest boxes, none of which a removed phone can open.
 */
export async function roomOf(table: Table, keyring: Keyring, urls: string[]): Promise<Room> {
  const { secret, formerKeys = [] } = table.seat.peek()
  const key = await roomKey(secret.key)
  const former = (await Promise.all(formerKeys.map(roomKey))).map((old) => ({
    name: old.name,
    note: async () => toText(await box(await toParcel(keyring.newestBoxes()), old)),
  }))
  async function read(note: string): Promise<void> {
    try {
      await keyring.takeUp(await fromParcel(Note, await unbox(toBytes(note), key)))
    } catch {
      // Anyone who knows the room's name can leave rubbish there.
    }
  }
  return { urls, name: key.name, password: secret.key, forwarding: { former, read } }
}
