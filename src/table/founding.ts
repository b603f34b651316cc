import { newId } from '../journal/action.ts'
import { addSeat, type Seat, STORED_FORMAT } from '../storage/seats.ts'
import { randomBytes, toText } from './bytes.ts'
import { found, type Newcomer } from './charter.ts'
import { CURVE } from './keys.ts'
import { newRecoveryCode } from './recoveryCode.ts'
import { ledgerKeyFrom } from './sealing.ts'
import { openTable } from './shelf.ts'
import type { Table } from './table.ts'

export type Identity = Pick<Seat, 'member' | 'deviceKeys'>

/** Keys are kept as bytes, because some iPhones fail to store a CryptoKey. */
export async function newIdentity(): Promise<Identity> {
  const pair = await crypto.subtle.generateKey(CURVE, true, ['deriveBits'])
  const deviceKeys = {
    public: toText(await crypto.subtle.exportKey('raw', pair.publicKey)),
    private: toText(await crypto.subtle.exportKey('pkcs8', pair.privateKey)),
  }
  return { member: newId(), deviceKeys }
}

export const asNewcomer = ({ member, deviceKeys }: Identity): Newcomer => ({
  id: member,
  publicKey: deviceKeys.public,
})

export async function takeSeat(
  identity: Identity,
  place: Pick<Seat, 'table' | 'secret'> & Partial<Seat>,
): Promise<Table> {
  const seat: Seat = { format: STORED_FORMAT, recoveryCodes: [], openedAt: Date.now(), ...identity, ...place }
  await addSeat(seat)
  return openTable(seat)
}

/** Starts a table with this phone as its GM. */
export async function foundTable(game: string, name: string, practice = false): Promise<Table> {
  const [identity, code] = await Promise.all([newIdentity(), newRecoveryCode()])
  const ledger = (await ledgerKeyFrom(code)).name
  const secret = { epoch: 1, key: toText(randomBytes(32)) }
  const table = await takeSeat(identity, { table: newId(), secret, recoveryCodes: [code], practice })
  await table.act(() => found({ game, name, ledger }, asNewcomer(identity)))
  return table
}
