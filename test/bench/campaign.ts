import { createHash } from 'node:crypto'
import * as Y from 'yjs'
import { newRecoveryCode } from '#core/crypto/recoveryCode.ts'
import { ledgerKeyFrom } from '#core/crypto/sealing.ts'
import { asNewcomer, newIdentity } from '#core/table/membership.ts'
import { Pages } from '#core/table/pages.ts'
import { admit, tableCreated } from '#core/table/tableMeta.ts'
import { TableStore } from '#core/table/tableStore.ts'
import { TableTexts } from '#core/table/tableTexts.ts'
import { seeded, withSeededIds } from '../support/random.ts'
import { town } from './town.ts'

const PLAYERS = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay', 'Gus', 'Hana', 'Ivo', 'Jo', 'Kit', 'Lou']
const ENTRIES_AN_EVENING = 200
const UNCOMPACTED_CHUNKS = 20

/**
 * A campaign of so many entries, open and sealed, from seeded play through the real rules.
 * Returns its stored chunks, and a seat for the GM (first) and for each player.
 */
export function playCampaign(entries, seed, { game = town, party = 4, things = 0 } = {}) {
  const { chooseMove, newCharacter, opening, situation } = game.moves
  const random = seeded(seed)
  return withSeededIds(random, async () => {
    const identities = await Promise.all(['gm', ...PLAYERS.slice(0, party)].map(newIdentity))
    const [gm, ...players] = identities.map(({ member }) => member)
    const code = await newRecoveryCode()
    const scratch = new Y.Doc()
    const store = new TableStore(scratch, 'all')
    await store.openLedger([code])
    const ledger = store.ledger.peek().journal
    const size = () => store.journal.entries.length + ledger.entries.length

    // Played on one document for speed, then laid out as five phones would have written it.
    const layout = new Layout(scratch)
    const at = (member) => {
      const seen = situation(store, member, random, { mostXp: 150, mortal: false })
      return member === gm ? seen : { ...seen, gm: { journal: seen.journal } }
    }
    async function play(member, result) {
      const outcome = await store.act(member, () => result)
      if (outcome.refused) throw new Error(`Refused: ${outcome.refused}`)
      layout.write(member, size() > entries - UNCOMPACTED_CHUNKS)
    }

    await play(
      gm,
      tableCreated(
        { game: game.id, name: 'Millbrook', ledger: (await ledgerKeyFrom(code)).name },
        asNewcomer(identities[0]),
      ),
    )
    for (const [n, member] of players.entries()) {
      await play(gm, admit(asNewcomer(identities[n + 1])))
      const { who, result } = newCharacter(at(member))
      await play(member, result)
      new TableTexts(layout.phone(member).doc).setField(who, 'name', PLAYERS[n])
    }
    for (let nth = 0; nth <= things; nth++) await play(gm, game.thing(at(gm), nth))

    for (let evening = 0; size() < entries; ) {
      if (size() >= evening * ENTRIES_AN_EVENING) {
        evening++
        layout.reloadAll()
        await play(gm, opening[0](at(gm)).result)
      }
      const member = random.chance(0.4) ? gm : random.pick(players)
      const move = chooseMove(at(member))
      if (move) await play(member, move.result)
    }
    await game.setTheScene(at(gm), (result) => play(gm, result))

    const table = `${game.id}${entries}x${seed}`
    const seats = identities.map((identity) => ({
      format: 1,
      table,
      ...identity,
      secret: { epoch: 1, key: 'A'.repeat(43) },
      recoveryCodes: identity.member === gm ? [code] : [],
      codeWrittenDown: true,
      label: { game: game.id, name: 'Millbrook' },
      openedAt: 1,
    }))
    return { table, seats, chunks: layout.chunks() }
  })
}

class Layout {
  phones = new Map()
  early = new Y.Doc()
  late = []

  constructor(scratch) {
    this.readers = ['journal', 'sealed'].map((book) => new Pages(scratch, book, 'reader'))
  }

  phone(member) {
    if (!this.phones.has(member)) {
      const doc = new Y.Doc()
      doc.on('update', (update) => (this.isLate ? this.late.push(update) : Y.applyUpdate(this.early, update)))
      this.phones.set(member, {
        doc,
        pages: ['journal', 'sealed'].map((book) => new Pages(doc, book, member)),
      })
    }
    return this.phones.get(member)
  }

  write(member, isLate) {
    this.isLate = isLate
    const { doc, pages } = this.phone(member)
    doc.transact(() => {
      for (const [n, reader] of this.readers.entries())
        for (const line of reader.takeNew()) pages[n].append(line)
    })
  }

  reloadAll() {
    this.phones.clear()
  }

  chunks() {
    return [Y.encodeStateAsUpdate(this.early), ...this.late]
  }
}

/** Puts a campaign into the storage of a phone that has opened the app. */
export function install(phone, { table, chunks }, seat) {
  const encoded = chunks.map((chunk) => [
    Buffer.from(chunk).toString('base64'),
    createHash('sha256').update(chunk).digest().readUint32BE(),
  ])
  return phone.page.evaluate(
    async ([id, stored, updates]) => {
      const request = indexedDB.open('porchlight')
      await new Promise((done) => request.addEventListener('success', done))
      const store = request.result.transaction('tables', 'readwrite').objectStore('tables')
      store.put(stored, `seat/${id}`)
      for (const [n, [update, checksum]] of updates.entries()) {
        store.put(
          Uint8Array.from(atob(update), (letter) => letter.charCodeAt(0)),
          `chunk/${id}/${n}.${checksum}`,
        )
      }
      await new Promise((done) => store.transaction.addEventListener('complete', done))
      request.result.close()
    },
    [table, seat, encoded],
  )
}
