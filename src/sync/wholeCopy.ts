import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { equalityDeep } from 'lib0/function'
import * as Y from 'yjs'
import type { Bytes } from './frames.ts'
import type { Link } from './link.ts'
import { message, question, WHOLE } from './messages.ts'

const FROM_THE_START = question(new Y.Doc())
const KEPT_MS = 5000

/** Text that goes ahead of the document, to save its reader work. */
export interface Foreword {
  write(): string
  read(words: string): void
}

/** The start of an answer, and the state that it brings a phone to. */
interface Opening {
  bytes: Bytes
  state: Uint8Array
}

/**
 * Yjs encodes each change afresh for its listeners, which takes as long as applying it did. When the
 * document held nothing, these updates are that change, so the listeners are given them instead.
 */
function applyWhole(doc: Y.Doc, updates: Uint8Array[], origin: Link): void {
  const { clients, pendingStructs, pendingDs } = doc.store
  const wasEmpty = clients.size === 0 && !pendingStructs && !pendingDs
  function apply(transaction: Y.Transaction): void {
    for (const update of updates) Y.applyUpdate(doc, update)
    if (!wasEmpty) return
    doc.once('afterTransactionCleanup', () => {
      transaction.beforeState = transaction.afterState
      for (const update of updates) doc.emit('update', [update, origin, doc, transaction])
    })
  }
  Y.transact(doc, apply, origin, false)
}

/** The quick way to give a long campaign to a phone that has none of it. */
export class WholeCopy {
  private ready: Opening | undefined
  private expiry: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly doc: Y.Doc,
    private readonly foreword?: Foreword,
  ) {}

  /** Does the encoding while people are still lining up their phones. */
  prepare(): void {
    clearTimeout(this.expiry)
    this.ready ??= this.opening()
  }

  /** Not at once: a newcomer asks just after the pairing screen has gone. */
  release(): void {
    clearTimeout(this.expiry)
    this.expiry = setTimeout(() => {
      this.ready = undefined
    }, KEPT_MS)
  }

  /** Answers a request for everything, or takes such an answer. Returns false for any other message. */
  attend(link: Link, bytes: Bytes): boolean {
    const { doc } = this
    if (equalityDeep(bytes, FROM_THE_START)) {
      const { bytes: opening, state } = this.ready ?? this.opening()
      const since = encoding.encode((out) =>
        encoding.writeVarUint8Array(out, Y.encodeStateAsUpdate(doc, state)),
      )
      const answer = new Uint8Array(opening.length + since.length)
      answer.set(opening)
      answer.set(since, opening.length)
      link.send(answer)
      return true
    }
    if (bytes[0] !== WHOLE) return false
    const from = decoding.createDecoder(bytes.subarray(1))
    const words = decoding.readVarString(from)
    this.foreword?.read(words)
    const updates: Uint8Array[] = []
    while (decoding.hasContent(from)) updates.push(decoding.readVarUint8Array(from))
    applyWhole(doc, updates, link)
    return true
  }

  private opening(): Opening {
    const bytes = message(WHOLE, (out) => {
      encoding.writeVarString(out, this.foreword?.write() ?? '')
      encoding.writeVarUint8Array(out, Y.encodeStateAsUpdate(this.doc))
    })
    return { bytes, state: Y.encodeStateVector(this.doc) }
  }
}
