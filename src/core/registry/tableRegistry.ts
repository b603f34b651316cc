import { computed, effect } from '@preact/signals'
import { setIfUndefined } from 'lib0/map'
import { openIfUnlocked } from '#core/access/lock.ts'
import { boundariesAt } from '#core/content/boundaries.ts'
import { newRecoveryCode } from '#core/crypto/recoveryCode.ts'
import { ledgerKeyFrom } from '#core/crypto/sealing.ts'
import { randomBytes, toText } from '#core/encoding/bytes.ts'
import { newId } from '#core/journal/action.ts'
import { loadCheckpoints, saveCheckpoints } from '#core/storage/checkpoints.ts'
import { loadChunks } from '#core/storage/chunks.ts'
import {
  addMembership,
  eraseTable,
  type LocalMembership,
  loadMemberships,
  MEMBERSHIP_FORMAT,
} from '#core/storage/localMembership.ts'
import { onTabMessage, postToTabs } from '#core/storage/tabs.ts'
import { asNewcomer, type Credentials, type Identity, newIdentity } from '#core/table/membership.ts'
import { Table } from '#core/table/table.ts'
import { tableCreated } from '#core/table/tableMeta.ts'

// A table stays open until the page closes, so looking at another one does not drop its links.
const opened = new Map<string, Promise<Table>>()

async function load(membership: LocalMembership): Promise<Table> {
  const table = new Table(
    membership,
    ...(await Promise.all([loadChunks(membership.table), loadCheckpoints(membership.table)])),
  )
  table.doc.on('destroy', saveCheckpointsWhenIdle(table))
  table.doc.on('destroy', copyLabel(table))
  // A full phone cannot store that it is locked, so each tab is told.
  table.doc.on(
    'destroy',
    onTabMessage(table.id, (message) => message === 'locked' && table.store.closeLedger()),
  )
  await openIfUnlocked(table)
  return table
}

export const openTable = (membership: LocalMembership): Promise<Table> =>
  setIfUndefined(opened, membership.table, () =>
    load(membership).catch((error: unknown) => {
      opened.delete(membership.table)
      throw error
    }),
  )

export const alreadyOpen = (id: string): Promise<Table> | undefined => opened.get(id)

export const openTables = (): Promise<Table[]> => Promise.all(opened.values())

/** Erases a table without telling other tabs. */
export async function discardTable(id: string): Promise<void> {
  const table = opened.get(id)
  opened.delete(id)
  await (await table)?.close()
  await eraseTable(id)
}

export async function removeTable(id: string): Promise<void> {
  await discardTable(id)
  postToTabs(id, 'removed')
}

const CHECKPOINT_AFTER_MS = 2500

/** Stores fresh checkpoints whenever play pauses. Returns a function that stops it. */
function saveCheckpointsWhenIdle({ id, store }: Table): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const save = async (): Promise<void> => saveCheckpoints(id, await store.freshCheckpoints())
  const sizes = computed(() => `${store.journal.size} ${store.ledger.value?.journal.size}`)
  const stop = sizes.subscribe(() => {
    clearTimeout(timer)
    // Failing to store a cache costs only time.
    timer = setTimeout(() => save().catch(() => undefined), CHECKPOINT_AFTER_MS)
  })
  return () => {
    stop()
    clearTimeout(timer)
  }
}

/** Copies the table's name and this phone's role into the membership. Returns a function that stops it. */
const copyLabel = (table: Table): (() => void) =>
  effect(() => {
    const meta = table.meta.value
    const gm = table.isGm.value
    const { label } = table.membership.peek()
    if (!meta || (meta.name === label?.name && gm === Boolean(label.gm))) return
    // The label is only a copy, and the next start writes it again.
    table.changeMembership({ label: { game: meta.game, name: meta.name, gm } }).catch(() => undefined)
  })

/** Opens the stored table whose id matches, if there is one. */
export async function findTable(matches: (id: string) => boolean): Promise<Table | undefined> {
  const membership = (await loadMemberships()).memberships.find(({ table }) => matches(table))
  return membership && openTable(membership)
}

/** Stores a new membership, and opens its table. */
export async function addTable(
  identity: Identity,
  place: Pick<LocalMembership, 'table' | 'secret'> & Partial<LocalMembership>,
): Promise<Table> {
  const membership: LocalMembership = {
    format: MEMBERSHIP_FORMAT,
    recoveryCodes: [],
    openedAt: Date.now(),
    ...identity,
    ...place,
  }
  await addMembership(membership)
  return openTable(membership)
}

/** Starts a table with this phone as its GM. */
export async function createTable(game: string, name: string, practice = false): Promise<Table> {
  const [identity, code] = await Promise.all([newIdentity(), newRecoveryCode()])
  const ledger = (await ledgerKeyFrom(code)).name
  const secret = { epoch: 1, key: toText(randomBytes(32)) }
  const table = await addTable(identity, { table: newId(), secret, recoveryCodes: [code], practice })
  await table.act(() => tableCreated({ game, name, ledger }, asNewcomer(identity)))
  return table
}

/**
 * Opens the table if this phone has it, and adds it if not. Credentials alone never change the secret of a
 * table that has arrived: see `access/keyring.ts`.
 */
export async function joinWith(credentials: Credentials, identity?: Identity): Promise<Table> {
  const { table: id, secret, meetingPoint } = credentials
  const table = await findTable((each) => each === id)
  if (!table) return addTable(identity ?? (await newIdentity()), { table: id, secret, meetingPoint })
  boundariesAt(table)
  if (!table.meta.peek() || table.membership.peek().secret.key === secret.key)
    await table.changeMembership({
      secret,
      meetingPoint: meetingPoint ?? table.membership.peek().meetingPoint,
    })
  return table
}
