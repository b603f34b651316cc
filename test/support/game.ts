// Play through the screens, with a tally kept on the side to hold every phone's storage against.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import * as Y from 'yjs'
import { join, rollCharacter, sheetOf, startTable } from './flows.ts'

export const NAMES = ['Ann', 'Bea', 'Cal', 'Dev', 'Eli', 'Fay', 'Gus']
const START = 3
export const PATIENCE_MS = 90_000

/** Tries a check until it passes, and fails with its last complaint. */
export async function eventually(check, patience = PATIENCE_MS) {
  for (const end = Date.now() + patience; ; await sleep(250)) {
    try {
      return await check()
    } catch (error) {
      if (Date.now() > end) throw error
    }
  }
}

export async function storedDocument(phone, table = '') {
  const chunks = await phone.page.evaluate(async (from) => {
    const result = (request) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)))
    const database = await result(indexedDB.open('porchlight'))
    const stored = await result(
      database
        .transaction('tables')
        .objectStore('tables')
        .getAll(IDBKeyRange.bound(from, `${from}~`)),
    )
    database.close()
    return stored.map((chunk) => chunk.toBase64())
  }, `chunk/${table}`)
  const doc = new Y.Doc()
  doc.transact(() => {
    for (const chunk of chunks) Y.applyUpdate(doc, Buffer.from(chunk, 'base64'))
  })
  return doc
}

/** The creep that each character has had and given, summed from what the phone has stored, without the app's code. */
export async function storedCreep(phone) {
  const doc = await storedDocument(phone)
  const creep = {}
  for (const page of [...doc.share.keys()].filter((name) => name.startsWith('journal/'))) {
    for (const [from, to, points] of doc
      .getArray(page)
      .toArray()
      .flatMap((line) => JSON.parse(line).moves ?? [])) {
      for (const [account, way] of [
        [from, 'gave'],
        [to, 'got'],
      ]) {
        const name = account.startsWith('creep:') && doc.getMap(`words/${account.slice(6)}`).get('name')
        if (!name) continue
        creep[name] ??= { got: 0, gave: 0 }
        creep[name][way] += points
      }
    }
  }
  return creep
}

export class Game {
  creep = {}
  players = []

  static async start(gm) {
    await startTable(gm, 'Millbrook')
    return Object.assign(new Game(), { gm })
  }

  /** Each phone is paired with the one before it, and no other. */
  static async inAChain([gm, ...players]) {
    const game = await Game.start(gm)
    for (const player of players) {
      await join(player, game.phones.at(-1))
      await game.seat(player)
    }
    return game
  }

  get phones() {
    return [this.gm, ...this.players]
  }

  async seat(phone) {
    phone.plays = NAMES[this.players.length]
    await rollCharacter(phone, phone.plays, [6, 6, START])
    this.creep[phone.plays] = { got: START, gave: 0 }
    this.players.push(phone)
  }

  async handOff(from, to) {
    const closed = (timeout) => from.page.locator('dialog').waitFor({ state: 'detached', timeout })
    await from.tap('Give creep', to.plays)
    // A busy browser that has just woken can drop a touch. If it did not, the tally shows the second point.
    await closed(20_000).catch(() => from.tap(to.plays).then(() => closed()))
    await from.page.locator('.mark[data-saving=saved]').waitFor()
    this.creep[from.plays].gave++
    this.creep[to.plays].got++
  }

  async unsettle(to) {
    await this.gm.tap('Creep', `1 creep to ${to.plays}`)
    await this.gm.page.locator('dialog').waitFor({ state: 'detached' })
    await this.gm.page.locator('.mark[data-saving=saved]').waitFor()
    this.creep[to.plays].got++
  }

  /** Each of these players hands a point to the next. */
  async round(players = this.players) {
    for (const [n, from] of players.entries()) {
      if ((await sheetOf(from)).creep > 0) await this.handOff(from, players[(n + 1) % players.length])
    }
  }

  /** Every point is where the tally says, in the storage of each of these phones and on its sheet. */
  agreed(phones = this.phones) {
    return eventually(async () => {
      for (const phone of phones) {
        assert.deepEqual(await storedCreep(phone), this.creep, `${phone.plays ?? 'The GM'} has other totals`)
        const own = this.creep[phone.plays]
        if (own) assert.equal((await sheetOf(phone)).creep, own.got - own.gave)
      }
    })
  }

  /** The fault is real: this phone lacks something that was played. */
  async behind(phone) {
    assert.notDeepEqual(await storedCreep(phone), this.creep)
  }
}
