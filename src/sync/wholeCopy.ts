import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { equalityDeep } from 'lib0/function'
import * as Y from 'yjs'
import type { Bytes } from './frames.ts'
import type { Link } from './link.ts'
import { message, question, WHOLE } from './messages.ts'

const FROM_THE_START = question(new Y.Doc())

/** Text that goes ahead of the document, to save its reader work. */
export interface Foreword {
  write(): string
  read(words: string): void
}

/** The quick way to give a long campaign to a phone that has none of it. */
export class WholeCopy {
  private ready: { update: Uint8Array; state: Uint8Array } | undefined

  constructor(
    private readonly doc: Y.Doc,
    private readonly foreword?: Foreword,
  ) {}

  /** Does the encoding while people are still lining up their phones. */
  prepare(): void {
    this.ready ??= { update: Y.encodeStateAsUpdate(this.doc), state: Y.encodeStateVector(this.doc) }
  }

  discard(): void {
    this.ready = undefined
  }

  /** Answers a request for everything, or takes such an answer. Returns false for any other message. */
  attend(link: Link, bytes: Bytes): boolean {
    const { doc, ready } = this
    if (equalityDeep(bytes, FROM_THE_START)) {
      const answer = message(WHOLE, (out) => {
        encoding.writeVarString(out, this.foreword?.write() ?? '')
        if (ready) encoding.writeVarUint8Array(out, ready.update)
        encoding.writeVarUint8Array(out, Y.encodeStateAsUpdate(doc, ready?.state))
      })
      this.discard()
      link.send(answer)
      return true
    }
    if (bytes[0] !== WHOLE) return false
    const from = decoding.createDecoder(bytes.subarray(1))
    const words = decoding.readVarString(from)
    this.foreword?.read(words)
    const apply = (): void => {
      while (decoding.hasContent(from)) Y.applyUpdate(doc, decoding.readVarUint8Array(from))
    }
    Y.transact(doc, apply, link, false)
    return true
  }
}
