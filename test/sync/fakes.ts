// Links and connections as the browsers were measured to behave, in memory and under fake timers.
import { randomBytes } from 'node:crypto'

/** One end of a reliable, ordered link. What is sent waits in `outbox` until it is delivered. */
export class FakeLink {
  outbox = []
  inbox = []
  sent = 0
  heardAt = Date.now()

  static pair() {
    const [a, b] = [new FakeLink(), new FakeLink()]
    return [Object.assign(a, { other: b }), Object.assign(b, { other: a })]
  }

  send(message) {
    if (this.closed) return
    this.sent++
    this.outbox.push(message)
  }

  deliver(count = Infinity) {
    for (const message of this.outbox.splice(0, count)) {
      this.other.heardAt = Date.now()
      this.other.inbox.push(message)
      this.other.wake?.()
    }
  }

  async read() {
    while (!this.closed && this.inbox.length === 0) {
      await new Promise((wake) => {
        this.wake = wake
      })
    }
    return this.closed ? undefined : this.inbox.shift()
  }

  silence() {
    return this.closed ? Infinity : Date.now() - this.heardAt
  }

  close() {
    this.closed = true
    this.wake?.()
  }
}

const GIVES_UP_MS = 15_000

/** Connections open when each has dialled the other. One that gives up comes back only by a redial. */
export class FakeAir {
  offers = []
  reaches = (_from, _to) => true
  redialWorks = true
  sparesWork = true

  constructor() {
    setInterval(() => this.carry(), 50)
  }

  offersOf(phone, addresses = [{ host: '10.0.0.1', port: 5000 }]) {
    const fingerprint = new Uint8Array(randomBytes(32))
    return async () => {
      const endpoint = {
        fingerprint,
        ufrag: randomBytes(3).toString('base64'),
        password: randomBytes(18).toString('base64'),
        addresses,
      }
      const offer = { phone, endpoint, link: new FakeLink(), madeAt: Date.now() }
      offer.opened = new Promise((open) => {
        offer.open = open
      })
      offer.dial = async (theirs) => {
        if (offer.dialled) throw new Error('A connection can be dialled once')
        offer.dialled = theirs.password
        offer.triedAt = Date.now()
        if (!this.sparesWork && Date.now() - offer.madeAt > 10_000) offer.dialled = 'nobody'
      }
      offer.redial = () => {
        if (this.redialWorks && offer.dialled) offer.triedAt = Date.now()
      }
      this.offers.push(offer)
      return offer
    }
  }

  heldBy(phone) {
    return this.offers.filter((offer) => offer.phone === phone && !offer.link.closed)
  }

  carry() {
    const byPassword = new Map(this.offers.map((offer) => [offer.endpoint.password, offer]))
    for (const offer of this.offers) {
      const other = byPassword.get(offer.dialled)
      if (
        offer.link.closed ||
        other?.dialled !== offer.endpoint.password ||
        !this.reaches(offer.phone, other.phone)
      )
        continue
      if (Date.now() - Math.max(offer.triedAt, other.triedAt) > GIVES_UP_MS) continue
      if (other.link.closed) {
        if (offer.link.other) offer.link.close()
        continue
      }
      offer.triedAt = Date.now()
      if (!offer.link.other) {
        Object.assign(offer.link, { other: other.link, heardAt: Date.now() })
        offer.open()
      }
      offer.link.deliver()
    }
  }
}
