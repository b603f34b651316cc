import * as Y from 'yjs'
import { undo } from '../../src/journal/action.ts'
import { Books } from '../../src/table/books.ts'
import { seeded, withSeededIds } from '../support/random.ts'
import { audit } from './audit.ts'
import { TOWN } from './moves.ts'

const RECOVERY_CODE = '000G40R40M30E209185GR38E1YZ0'
const PHONES = 6
const GM_PHONES = 2
const STEPS = 220

/** The real books on a real Y.Doc. Storage and the network are lists of updates. */
class SimulatedPhone {
  stored = []
  inbox = []
  island = 0

  constructor(table, member, isGm) {
    Object.assign(this, { table, member, isGm })
  }

  async start() {
    this.doc = new Y.Doc()
    this.doc.clientID = ++this.table.starts
    for (const update of this.stored) Y.applyUpdate(this.doc, update)
    this.books = new Books(this.doc, this.member)
    if (this.isGm) await this.books.openLedger([RECOVERY_CODE])
    this.doc.on('update', (update, _origin, _doc, { local }) => {
      this.stored.push(update)
      if (!local) return
      for (const other of this.table.phones)
        if (other !== this && other.island === this.island) other.inbox.push(update)
    })
  }

  catchUpWith(other) {
    Y.applyUpdate(this.doc, Y.encodeStateAsUpdate(other.doc, Y.encodeStateVector(this.doc)))
  }
}

class SimulatedTable {
  starts = 0
  actions = []

  constructor(random, game, theme) {
    Object.assign(this, { random, game, theme })
    this.phones = Array.from(
      { length: PHONES },
      (_, n) => new SimulatedPhone(this, `phone${n}`, n < GM_PHONES),
    )
  }

  async act(phone, choose) {
    await phone.books.settled()
    const action = choose(this.game.situation(phone.books, phone.member, this.random))
    if (!action) return
    const { id } = await phone.books.act(phone.member, () => action.ruling)
    this.actions.push({ ...action, id })
  }

  /** Taking something back also takes back the doubles of it that this phone has seen. */
  takeBack({ books: { journal }, member }, ledger) {
    const target = this.random.pick(this.actions.slice(-8))
    const lineOf = ({ id }) => journal.line(id) ?? ledger?.line(id)
    const line = lineOf(target)
    if (line?.standing !== 'counted' || target.undoes || !this.game.canUndo(journal, line)) return undefined
    if (!ledger && line.entry.by !== member) return undefined
    const withIt = this.game.undoneWith?.(journal, target.id) ?? []
    const taken = [target, ...this.actions.filter(({ id }) => withIt.includes(id))]
    const doubles = this.actions.filter(
      (action) => action.once && taken.some(({ once }) => once === action.once) && lineOf(action),
    )
    const sealed = ledger ? [...taken, ...doubles.filter((double) => !double.alwaysSealed)] : []
    return {
      name: 'undo',
      ruling: undo(target.id, journal, ledger, withIt),
      undoes: { open: [...taken, ...doubles].map(({ id }) => id), sealed: sealed.map(({ id }) => id) },
    }
  }

  async step() {
    const { random, phones, game, theme } = this
    const phone = random.pick(phones)
    const roll = random.int(1, 100)
    if (roll <= 58)
      await this.act(
        phone,
        (at) =>
          game.chooseMove(at, { rare: true, theme }) ?? game.chooseMove(at, { theme }) ?? game.chooseMove(at),
      )
    else if (roll <= 63) await this.act(phone, (at) => this.takeBack(phone, at.gm.ledger))
    else if (roll <= 88) this.deliver(phone)
    else if (roll <= 93)
      phone.catchUpWith(random.pick(phones.filter(({ island }) => island === phone.island)))
    else if (roll <= 97) for (const each of phones) each.island = random.int(0, roll % 3)
    else {
      phone.inbox = []
      await phone.start()
    }
  }

  /** Out of order; some twice, some later, some never. */
  deliver(phone) {
    for (let left = phone.inbox.length; left > 0; left--) {
      const [update] = phone.inbox.splice(this.random.int(0, phone.inbox.length - 1), 1)
      if (this.random.chance(0.9)) Y.applyUpdate(phone.doc, update)
      if (this.random.chance(0.15)) phone.inbox.push(update)
    }
  }

  async gather() {
    const [hub, ...others] = this.phones
    for (const other of others) hub.catchUpWith(other)
    for (const other of others) other.catchUpWith(hub)
    for (const phone of this.phones) await phone.books.settled()
  }
}

/** Plays one seeded evening on a bad network. Throws if the books are wrong at the end. */
export function simulate(seed, { game = TOWN, tamper = () => undefined } = {}) {
  const random = seeded(seed)
  return withSeededIds(random, async () => {
    const table = new SimulatedTable(random, game, game.themes[seed % 10])
    const { phones, actions } = table
    for (const phone of phones) await phone.start()
    for (const move of game.opening) await table.act(phones[0], move)
    for (const phone of phones.slice(GM_PHONES)) await table.act(phone, game.newCharacter)
    await table.gather()

    for (let step = 0; step < STEPS; step++) await table.step()
    await table.gather()
    await random.pick(phones).start()

    tamper(table)
    const journals = phones.map(({ books }) => books.journal)
    audit(journals, actions, 'open', game)
    audit(
      phones.slice(0, GM_PHONES).map(({ books }) => books.ledger.peek().journal),
      actions,
      'sealed',
      game,
    )
    return { actions, journal: journals[0] }
  }).catch((error) => {
    throw new Error(`Run ${seed}: ${error.message}`, { cause: error })
  })
}
