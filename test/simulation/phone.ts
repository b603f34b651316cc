import 'fake-indexeddb/auto'
import assert from 'node:assert/strict'
import { IDBFactory } from 'fake-indexeddb'
import * as Y from 'yjs'
import { loadCheckpoints, saveCheckpoints } from '#core/storage/checkpoints.ts'
import { loadChunks } from '#core/storage/chunks.ts'
import { store } from '#core/storage/database.ts'
import { Table } from '#core/table/table.ts'
import { Mesh } from '#net/transport/mesh.ts'

const RECOVERY_CODE = '000G40R40M30E209185GR38E1YZ0'

/** A real table, with its storage and its mesh. All share one IndexedDB, each under its member's name. */
export class SimulatedPhone {
  /** Messages pass only between phones on one island. */
  island = 0

  constructor(random, member, isGm) {
    Object.assign(this, { random, member, isGm })
  }

  async start() {
    const { member } = this
    const membership = { table: member, member, recoveryCodes: [] }
    this.table = new Table(membership, await loadChunks(member), await loadCheckpoints(member))
    // Yjs does not take this from the seeded source.
    this.table.doc.clientID = this.random.int(1, 2 ** 31 - 1)
    this.mesh = new Mesh(this.table.doc)
    if (this.isGm) await this.store.openLedger([RECOVERY_CODE])
  }

  get store() {
    return this.table.store
  }

  get view() {
    return { journal: this.store.journal, ledger: this.store.ledger.peek()?.journal }
  }

  /** The same on two phones when they hold the same updates. */
  get stateVector() {
    return Buffer.from(Y.encodeStateVector(this.table.doc)).toString('hex')
  }

  /** Each step ends with this, so that how long a write or a decryption takes cannot change a run. */
  async settled() {
    await this.store.settled()
    assert(await this.table.persistence.stored(), 'a write failed')
  }

  /** With a short tail, nearly every rule has to look behind the checkpoint. */
  async checkpoint(tail) {
    await saveCheckpoints(this.member, await this.store.freshCheckpoints(tail, 1))
  }

  /** Closes the table, with its links, and opens it again from storage. */
  async restart(game) {
    const [held, outlook] = [this.stateVector, game.outlook(this.view)]
    await this.table.close()
    await this.start()
    assert.equal(this.stateVector, held, 'a restart lost an update')
    assert.deepEqual(game.outlook(this.view), outlook, 'a restart changed what is due')
  }
}

/** Starts an empty IndexedDB. The fake one keeps every past transaction, and so grows slower with each evening. */
export async function resetStorage() {
  await store('readonly', ({ transaction }) => transaction.db.close())
  globalThis.indexedDB = new IDBFactory()
}
