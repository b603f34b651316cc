import assert from 'node:assert/strict'
import { setImmediate } from 'node:timers/promises'
import { HEARTBEAT_MS } from '#net/transport/link.ts'
import { FakeLink } from '../net/fakes.ts'

const MAX_HEARTBEATS_TO_AGREE = 12

/**
 * In-memory links between the phones' meshes. As on a data channel, each is reliable and ordered while
 * it lasts. A link can lag, stall and revive, or drop with all that was on its way.
 */
export class SimulatedNetwork {
  /** Both directions of each link, as `{ from, to, link }`. What `from` sends waits in `link.outbox`. */
  ends = []

  constructor(random, clock, phones) {
    Object.assign(this, { random, clock, phones })
  }

  get open() {
    this.ends = this.ends.filter(({ link }) => {
      if (link.other.closed) link.close()
      return !link.closed
    })
    return this.ends
  }

  connect(one, other) {
    if (one === other || this.open.some(({ from, to }) => from === one && to === other)) return
    const [here, there] = FakeLink.pair()
    this.ends.push({ from: one, to: other, link: here }, { from: other, to: one, link: there })
    one.mesh.add(here)
    other.mesh.add(there)
  }

  /** Hands a phone the messages that wait for it: all of them, or as many as `count` says of each link. */
  async deliverTo(phone, count = ({ length }) => length) {
    const waiting = this.open.filter(
      ({ from, to, link }) => to === phone && from.island === to.island && link.outbox.length > 0,
    )
    if (waiting.length === 0) return false
    for (const { link } of waiting) link.deliver(count(link.outbox))
    await setImmediate()
    await phone.settled()
    return true
  }

  deliverSomeTo(phone) {
    const { random } = this
    return this.deliverTo(phone, ({ length }) => (random.chance(0.8) ? length : random.int(0, length)))
  }

  /** Delivers until these phones have nothing left to say. */
  async drain(phones = this.phones) {
    for (let busy = true, rounds = 0; busy; rounds++) {
      assert(rounds < 50, 'messages go round for ever')
      busy = false
      for (const phone of phones) busy = (await this.deliverTo(phone)) || busy
    }
  }

  /** Links a phone to another on its island, and lets the two catch up. */
  async reconnect(phone) {
    const other = this.random.pick(this.phones.filter(({ island }) => island === phone.island))
    this.connect(phone, other)
    await this.drain([phone, other])
  }

  /** Scatters the phones over some islands. Each link that this cuts either drops or stalls. */
  partition(islands) {
    for (const phone of this.phones) phone.island = this.random.int(1, islands)
    for (const { from, to, link } of this.open)
      if (from.island !== to.island && this.random.chance(0.15)) link.close()
  }

  /** Time passes: heartbeats are sent, stalled links go quiet, and idle phones compact their storage. */
  async wait(ms) {
    this.clock.tick(ms)
    for (const phone of this.phones) await phone.settled()
  }

  /** Heals the network, with no more links than a chain needs, and waits until all hold the same. */
  async converge() {
    const { phones } = this
    for (const [n, phone] of phones.entries()) {
      phone.island = 0
      this.connect(phone, phones[n + 1] ?? phone)
    }
    await this.drain()
    for (let beats = 0; new Set(phones.map(({ stateVector }) => stateVector)).size > 1; beats++) {
      assert(beats < MAX_HEARTBEATS_TO_AGREE, 'linked phones never agree')
      await this.wait(HEARTBEAT_MS)
      await this.drain()
    }
  }
}
