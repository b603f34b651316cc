import { signal } from '@preact/signals'
import { isRefusal, type Refusal, refuse } from '#core/journal/action.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import type { Address } from './address.ts'
import {
  type Connection,
  createConnection,
  type NewConnection,
  OPEN_AFTER_SIGNAL_MS,
  REDIAL_MS,
} from './connection.ts'
import {
  endpointTag,
  type PairingCode,
  type RejoinAnswer,
  readPairingCode,
  tableTag,
  type UnreadableCode,
  writePairingCode,
} from './pairingCode.ts'
import { type Endpoint, listens } from './sdp.ts'
import { canSignal } from './signalMessage.ts'

type WrongCode = 'ownCode' | 'pairingCodeUsed' | 'pairingCodeStale' | 'otherTable' | 'neitherIsMember'

export type Stage =
  | { at: 'preparing' | 'noNetwork' }
  /** While `signalling`, one scan may be enough. At `scanned`, the other phone must scan this code. */
  | { at: 'showing' | 'signalling' | 'scanned' | 'connecting' | 'unreachable'; code: string }

export interface PairingOptions {
  /** The id of this phone's table, unless it is joining one. */
  table?: string
  onOpen(connection: Connection, theirTableTag: string): void
  /** Whoever scans this phone's code is let in, with no scan back. */
  inviting?: boolean
  /** To list in the code, from a phone that has lost its links. */
  rejoinAnswers?(): Promise<RejoinAnswer[]>
  /** Dials the connection behind one of this phone's rejoin offers, if the answer is to that. */
  onRejoinAnswer?(answer: RejoinAnswer): void
  newConnection?: NewConnection
}

const CONNECT_TIMEOUT_MS = 8000
/** After this the second scan is asked for, though the signal may still get through. */
const SIGNAL_TIMEOUT_MS = 4000

// A code opens only one connection. These are the ICE passwords of those that this page has shown and used.
const shown = new Set<string>()
const used = new Set<string>()

/**
 * Opens a connection from a scanned code. If that code listens, a port signal carries this phone's back.
 * Otherwise the other phone scans this one.
 */
export class Pairing {
  readonly stage = signal<Stage>({ at: 'preparing' })
  private readonly table: string
  /** The one whose code is on screen. */
  private connection: Connection | undefined
  private dialled: Endpoint | undefined
  private rejoinAnswers: RejoinAnswer[] = []
  private findingNetwork = false
  private closed = false
  private readonly queue = new SerialQueue()
  private readonly retryTimer = setInterval(() => this.retry(), REDIAL_MS)
  private stageTimer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly options: PairingOptions) {
    this.table = tableTag(options.table ?? '')
  }

  /** Both phones' candidates, for `diagnose`. */
  get addresses(): { mine: Address[]; theirs: Address[] } {
    return { mine: this.connection?.endpoint.addresses ?? [], theirs: this.dialled?.addresses ?? [] }
  }

  /** Shows the first code. Ask for the camera before this: with that permission, browsers give real addresses. */
  start(): Promise<unknown> {
    return this.queue.run(() => ('code' in this.stage.peek() ? undefined : this.replaceConnection()))
  }

  restart(): Promise<unknown> {
    return this.queue.run(() => this.replaceConnection())
  }

  /** Takes the other phone's code, as scanned or pasted. */
  accept(text: string): Promise<Refusal<UnreadableCode | WrongCode> | undefined> {
    return this.queue.run(async () => {
      const code = readPairingCode(text)
      if (isRefusal(code)) return code
      if (code.password === this.dialled?.password) return this.checkAnswered(code)
      const wrong = this.whatIsWrong(code)
      if (wrong) return refuse(wrong)
      for (const answer of code.rejoinAnswers) this.options.onRejoinAnswer?.(answer)

      // A connection can be dialled once, so a second code needs a new one.
      if (this.dialled || !this.connection) await this.replaceConnection()
      const { connection } = this
      if (!connection) return undefined
      if (code.answers && code.answers !== endpointTag(connection.endpoint)) return refuse('pairingCodeStale')
      await this.dial(connection, code, code.table)
      if (listens(code) && !code.answers && canSignal(connection.endpoint)) {
        this.show('signalling')
        this.after(SIGNAL_TIMEOUT_MS, () => this.show('scanned'))
        connection.answered.then(() => connection.signal())
      } else this.show('scanned')
      return this.checkAnswered(code)
    })
  }

  /** Closes the connection, unless it has opened. */
  close(): Promise<unknown> {
    this.closed = true
    clearInterval(this.retryTimer)
    return this.queue.run(() => this.dropConnection())
  }

  private async dial(connection: Connection, theirs: Endpoint, theirTableTag: string): Promise<void> {
    await connection.dial(theirs)
    this.dialled = theirs
    connection.opened.then(() => {
      clearTimeout(this.stageTimer)
      used.add(theirs.password)
      this.connection = undefined
      this.options.onOpen(connection, theirTableTag)
    })
  }

  /** Someone has scanned this phone's code. */
  private async onSignal(sender: Endpoint, listener: Connection): Promise<void> {
    if (listener !== this.connection || this.dialled) return
    await this.dial(listener, sender, this.table)
    this.show('connecting')
    this.after(OPEN_AFTER_SIGNAL_MS, () => this.restart())
  }

  /** Keeps trying while the other phone has not scanned yet, or this one has no network. */
  private retry(): void {
    this.connection?.redial()
    if (this.stage.peek().at !== 'noNetwork' || this.findingNetwork) return
    this.findingNetwork = true
    this.start().finally(() => {
      this.findingNetwork = false
    })
  }

  private whatIsWrong(code: PairingCode): WrongCode | undefined {
    if (shown.has(code.password)) return 'ownCode'
    if (used.has(code.password)) return 'pairingCodeUsed'
    if (!code.table && !this.table) return 'neitherIsMember'
    return code.table && this.table && code.table !== this.table ? 'otherTable' : undefined
  }

  /** Once their code answers ours, both phones have scanned, and any further delay is the network's. */
  private checkAnswered(code: PairingCode): Refusal<'pairingCodeStale'> | undefined {
    if (!code.answers || !this.connection) return undefined
    if (code.answers !== endpointTag(this.connection.endpoint)) return refuse('pairingCodeStale')
    if (['signalling', 'scanned'].includes(this.stage.peek().at)) {
      this.show('connecting')
      this.after(CONNECT_TIMEOUT_MS, () => this.show('unreachable'))
    }
    return undefined
  }

  private async replaceConnection(): Promise<void> {
    this.dropConnection()
    if (this.closed) return
    const { inviting, rejoinAnswers, newConnection = createConnection } = this.options
    const connection: Connection = await newConnection(
      inviting ? (sender) => this.queue.run(() => this.onSignal(sender, connection)) : undefined,
    )
    this.connection = connection
    shown.add(connection.endpoint.password)
    if (connection.endpoint.addresses.length === 0) {
      this.dropConnection()
      this.stage.value = { at: 'noNetwork' }
      return
    }
    this.rejoinAnswers = (await rejoinAnswers?.()) ?? []
    this.show('showing')
  }

  private dropConnection(): void {
    clearTimeout(this.stageTimer)
    this.connection?.link.close()
    this.connection = undefined
    this.dialled = undefined
  }

  private after(delay: number, next: () => void): void {
    clearTimeout(this.stageTimer)
    this.stageTimer = setTimeout(next, delay)
  }

  private show(at: Extract<Stage, { code: string }>['at']): void {
    const { connection, table, rejoinAnswers } = this
    if (!connection) return
    const answers = this.dialled ? endpointTag(this.dialled) : 0
    this.stage.value = {
      at,
      code: writePairingCode({ ...connection.endpoint, table, answers, rejoinAnswers }),
    }
  }
}
