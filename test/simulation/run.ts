import assert from 'node:assert/strict'
import FakeTimers from '@sinonjs/fake-timers'
import { describeEntry } from '#play/describeEvent.ts'
import { isUndoable } from '#play/perform.ts'
import { isBeyondReach } from '#play/undoWarning.tsx'
import { seeded, withSeededIds } from '../support/random.ts'
import { contextOf } from '../support/recaps.ts'
import { undoButton } from '../support/undoing.ts'
import { audit } from './audit.ts'
import { TOWN } from './moves.ts'
import { SimulatedNetwork } from './network.ts'
import { resetStorage, SimulatedPhone } from './phone.ts'
import { auditUnwarnedUndo, auditWarnedUndo, lookAt } from './undoAudit.ts'

const START = Date.UTC(2026, 9, 31, 19)
const PHONES = 6
const GM_PHONES = 2
const STEPS = 220

class Evening {
  actions = []
  warnings = 0

  constructor(random, clock, game, theme) {
    Object.assign(this, { random, game, theme })
    this.phones = Array.from(
      { length: PHONES },
      (_, n) => new SimulatedPhone(random, `phone${n}`, n < GM_PHONES),
    )
    this.network = new SimulatedNetwork(random, clock, this.phones)
  }

  async act(phone, choose) {
    const action = choose(this.game.situation(phone.store, phone.member, this.random))
    if (!action) return false
    const { id } = await phone.table.act(() => action.result)
    await phone.settled()
    this.actions.push({ ...action, id })
    this.check(phone, false)
    return true
  }

  /** Makes the entries that a GM's phone makes by itself. Returns whether there were any. */
  async automate(phone) {
    let entries = 0
    while (phone.isGm && (await this.act(phone, this.game.doBookkeeping)))
      assert(++entries < 200, 'the bookkeeping never ends')
    return entries > 0
  }

  /** `settled` is true at the end, when all are in sync and the GM's phones have done their bookkeeping. */
  check({ store }, settled) {
    for (const invariant of this.game.invariants ?? [])
      invariant({ journal: store.journal, ledger: store.ledger.peek()?.journal, settled })
  }

  /** Mostly a recent action, and sometimes any. It also takes back the doubles that this phone has seen. */
  async undo(phone) {
    const { game, random, actions } = this
    // Such a game's warning allows for what the GM's phone then does by itself.
    if (game.warnsOfBookkeeping) await this.automate(phone)
    const { view } = phone
    const entryOf = ({ id }) => view.journal.entry(id) ?? view.ledger?.entry(id)
    const target = random.pick(random.chance(0.5) ? actions.slice(-8) : actions)
    const entry = entryOf(target)
    if (entry?.status !== 'counted' || target.undoes || !isUndoable(game.definition, view.journal, entry))
      return
    if (!view.ledger && entry.by !== phone.member) return
    const context = contextOf(view, game.definition)
    const { plan, withIt, warning, result } = undoButton(view, game.definition, target.id)
    if (isBeyondReach(context, plan.goesWith)) return

    const taken = [target, ...actions.filter(({ id }) => withIt.includes(id))]
    const doubles = actions.filter(
      (action) => action.once && taken.some(({ once }) => once === action.once) && entryOf(action),
    )
    const sealedDoubles = actions.filter(
      (action) =>
        action.sealedOnce &&
        [...taken, ...doubles].some(({ sealedOnce }) => sealedOnce === action.sealedOnce) &&
        entryOf(action),
    )
    const sealed = view.ledger ? [...taken, ...doubles, ...sealedDoubles] : []
    const undoes = { open: [...taken, ...doubles].map(({ id }) => id), sealed: sealed.map(({ id }) => id) }
    const textsNow = () => view.journal.entries.map(({ text }) => text)
    const [before, openBefore] = [lookAt(game, view), textsNow()]
    // Of a duplicate, only the sealed half can still count.
    const countingHalf = (action) =>
      entryOf(action).status === 'counted' ? entryOf(action) : view.ledger.entry(action.id)
    const says = new Map(
      taken.map((action) => [action.id, describeEntry(context, countingHalf(action)).says]),
    )
    const named = Object.keys(before.figures).map((account) => [
      account,
      game.definition.accountName(context.table, account),
    ])
    const depth = actions.length - actions.indexOf(target)

    await this.act(phone, () => ({ name: depth > 40 ? 'deep undo' : 'undo', result, undoes }))
    if (game.warnsOfBookkeeping) await this.automate(phone)
    if (warning) {
      this.warnings++
      const accountName = (account) =>
        new Map(named).get(account) ?? game.definition.accountName(context.table, account)
      const after = lookAt(game, view)
      auditWarnedUndo({
        target: target.id,
        before,
        after,
        warning: Object.values(warning).flat(),
        says,
        accountName,
      })
    } else if (view.journal.entry(target.id))
      auditUnwarnedUndo(game, { undone: entry, openBefore, openAfter: textsNow(), ledger: view.ledger })
  }

  async step() {
    const { random, phones, network, game, theme } = this
    const phone = random.pick(phones)
    const roll = random.int(1, 100)
    if (roll <= 58)
      await this.act(
        phone,
        (at) =>
          game.chooseMove(at, { rare: true, theme }) ?? game.chooseMove(at, { theme }) ?? game.chooseMove(at),
      )
    else if (roll <= 63) await this.undo(phone)
    else if (roll <= 82) await network.deliverSomeTo(phone)
    else if (roll <= 85) await network.wait(random.int(500, 5000))
    else if (roll <= 88) await phone.checkpoint(random.int(0, 6))
    else if (roll <= 93) await network.reconnect(phone)
    else if (roll <= 97) network.partition(1 + (roll % 3))
    else {
      await phone.restart(game)
      if (random.chance(0.7)) await network.reconnect(phone)
    }
  }

  async play() {
    const { phones, network, game } = this
    for (const phone of phones) await phone.start()
    for (const move of game.opening) await this.act(phones[0], move)
    for (const phone of phones.slice(GM_PHONES)) await this.act(phone, game.newCharacter)
    await this.act(phones.at(-1), game.newCharacter)
    await network.converge()

    for (let step = 0; step < STEPS; step++) await this.step()
    await network.converge()
    // Both GM phones answer what they find, each before it hears the other, until neither finds any more.
    for (let round = 0; (await this.automate(phones[0])) | (await this.automate(phones[1])); round++) {
      assert(round < 10, 'two GM phones never finish their bookkeeping')
      await network.converge()
    }
    await this.random.pick(phones).restart(game)
  }

  audit() {
    const { phones, actions, game } = this
    const journals = phones.map(({ view }) => view.journal)
    const ledgers = phones.slice(0, GM_PHONES).map(({ view }) => view.ledger)
    audit(journals, actions, 'open', game)
    audit(ledgers, actions, 'sealed', game)
    for (const phone of phones) this.check(phone, true)
  }
}

/**
 * Plays one seeded evening through the real table, storage and mesh, on a bad network and a fake clock.
 * Throws if any invariant is broken.
 */
export async function simulate(seed, { game = TOWN, tamper = () => undefined } = {}) {
  const clock = FakeTimers.install({
    now: START,
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  })
  const evening = new Evening(seeded(seed), clock, game, game.themes[seed % 10])
  const { phones, actions } = evening
  try {
    await withSeededIds(seeded(seed + 2 ** 30), () => evening.play())
    tamper(evening)
    evening.audit()
    return { actions, journal: phones[0].view.journal, warnings: evening.warnings }
  } catch (error) {
    throw new Error(`Run ${seed}: ${error.message}`, { cause: error })
  } finally {
    for (const phone of phones) await phone.table?.close()
    clock.uninstall()
    await resetStorage()
  }
}
