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
const SIGNAL_MS = 500

/** Connections open when each has dialled the other. One that gives up comes back only by a redial. */
export class FakeNetwork {
  connections = []
  reaches = (_from, _to) => true
  redialWorks = true
  standbyWorks = true
  /** Whether a port signal gets through. */
  signalWorks = true
  signals = 0

  constructor() {
    setInterval(() => this.carry(), 50)
  }

  connectionsOf(phone, addresses = [{ host: '10.0.0.1', port: 5000 }]) {
    const fingerprint = new Uint8Array(randomBytes(32))
    return async (onSignal) => {
      const endpoint = {
        fingerprint,
        ufrag: randomBytes(3).toString('base64'),
        password: randomBytes(18).toString('base64'),
        addresses,
        ports: onSignal ? [Array(16).fill(6000)] : [],
      }
      const connection = { phone, endpoint, onSignal, link: new FakeLink(), madeAt: Date.now() }
      connection.opened = new Promise((open) => {
        connection.open = open
      })
      connection.answered = new Promise((answer) => {
        connection.answer = answer
      })
      connection.signal = async (wanted = () => true) => {
        await new Promise((sent) => setTimeout(sent, SIGNAL_MS))
        const listener = this.connections.find(({ endpoint }) => endpoint.password === connection.dialled)
        if (!listener || !wanted()) return false
        this.signals++
        if (this.signalWorks && !listener.dialled && !listener.dead)
          listener.onSignal({ ...endpoint, addresses: [] })
        await new Promise((waited) => setTimeout(waited, SIGNAL_MS))
        return Boolean(connection.link.other)
      }
      connection.dial = async (theirs) => {
        if (connection.dialled) throw new Error('A connection can be dialled once')
        connection.dialled = theirs.password
        connection.triedAt = Date.now()
        if (!this.standbyWorks && Date.now() - connection.madeAt > 10_000) connection.dialled = 'nobody'
      }
      connection.redial = () => {
        if (this.redialWorks && connection.dialled) connection.triedAt = Date.now()
      }
      this.connections.push(connection)
      return connection
    }
  }

  /** As when an iPhone is locked: they carry nothing more, and nobody is told. */
  killSockets(phone) {
    for (const connection of this.heldBy(phone)) connection.dead = true
  }

  heldBy(phone) {
    return this.connections.filter((connection) => connection.phone === phone && !connection.link.closed)
  }

  carry() {
    const byPassword = new Map(
      this.connections.map((connection) => [connection.endpoint.password, connection]),
    )
    for (const connection of this.connections) {
      const other = byPassword.get(connection.dialled)
      if (!other || connection.link.closed || connection.dead || other.dead) continue
      if (!this.reaches(connection.phone, other.phone)) continue
      if (!other.link.closed && Date.now() - connection.triedAt < GIVES_UP_MS) connection.answer()
      if (other.dialled !== connection.endpoint.password) continue
      if (Date.now() - Math.max(connection.triedAt, other.triedAt) > GIVES_UP_MS) continue
      if (other.link.closed) {
        if (connection.link.other) connection.link.close()
        continue
      }
      connection.triedAt = Date.now()
      if (!connection.link.other) {
        Object.assign(connection.link, { other: other.link, heardAt: Date.now() })
        connection.open()
      }
      connection.link.deliver()
    }
  }
}
