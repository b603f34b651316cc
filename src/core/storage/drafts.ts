import { xchacha20poly1305 } from '@noble/ciphers/chacha.js'
import { managedNonce } from '@noble/ciphers/utils.js'
import { signal } from '@preact/signals'
import { base64urlnopad } from '@scure/base'
import { digest } from 'lib0/hash/sha256'
import { decodeUtf8, encodeUtf8 } from 'lib0/string'

const prefixOf = (table: string): string => `porchlight:draft/${table}/`
const keysUnder = (prefix: string): string[] =>
  Object.keys(localStorage).filter((key) => key.startsWith(prefix))

/**
 * What has been typed and not yet sent, by name. Only a synchronous write is sure to beat a reload,
 * so drafts are in localStorage, and are encrypted without WebCrypto. Their names are hidden too.
 */
export class Drafts {
  /** What storage had no room for, which lasts only as long as the page. */
  readonly unstored = signal<ReadonlyMap<string, unknown>>(new Map())
  private readonly cipher

  /** Drafts stored under one secret cannot be found or read under another. */
  constructor(
    private readonly table: string,
    private readonly secret: string,
  ) {
    this.cipher = managedNonce(xchacha20poly1305)(digest(encodeUtf8(`draft key ${secret}`)))
  }

  get(name: string): unknown {
    return this.unstored.peek().get(name) ?? this.read(this.keyOf(name))?.[1]
  }

  /** Every draft whose name starts this way, whichever tab wrote it. */
  under(start: string): [name: string, value: unknown][] {
    const stored = keysUnder(prefixOf(this.table)).map((key) => this.read(key))
    const all = new Map([...stored.filter((draft) => draft !== undefined), ...this.unstored.peek()])
    return [...all].filter(([name]) => name.startsWith(start))
  }

  /** With no value, the draft is forgotten. */
  set(name: string, value?: unknown): void {
    const unstored = new Map(this.unstored.peek())
    unstored.delete(name)
    try {
      if (value === undefined) localStorage.removeItem(this.keyOf(name))
      else localStorage.setItem(this.keyOf(name), this.encrypt([name, value]))
    } catch {
      unstored.set(name, value)
    }
    if (unstored.size || this.unstored.peek().size) this.unstored.value = unstored
  }

  private keyOf(name: string): string {
    return prefixOf(this.table) + base64urlnopad.encode(digest(encodeUtf8(`${name} ${this.secret}`)))
  }

  private encrypt(draft: [name: string, value: unknown]): string {
    return base64urlnopad.encode(this.cipher.encrypt(encodeUtf8(JSON.stringify(draft))))
  }

  /** Undefined if there is none, or it is under another secret, or it is damaged. */
  private read(key: string): [name: string, value: unknown] | undefined {
    const stored = localStorage.getItem(key)
    try {
      return stored ? JSON.parse(decodeUtf8(this.cipher.decrypt(base64urlnopad.decode(stored)))) : undefined
    } catch {
      return undefined
    }
  }
}

export function eraseDrafts(table: string): void {
  for (const key of keysUnder(prefixOf(table))) localStorage.removeItem(key)
}
