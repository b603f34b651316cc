import { Journal } from '../journal/journal.ts'
import type { Line } from '../journal/line.ts'
import { isSealedWith, type LedgerKey, ledgerKeyFrom, seal, unseal } from './sealing.ts'

/** The GM's journal, in the clear in this phone's memory only. Its clock is its own. */
export class Ledger {
  readonly journal = new Journal()
  private readonly sealedHere = new Set<unknown>()

  private constructor(private readonly keys: LedgerKey[]) {}

  static async open(recoveryCodes: string[]): Promise<Ledger> {
    return new Ledger(await Promise.all(recoveryCodes.map(ledgerKeyFrom)))
  }

  /** Seals with the newest key. The caller adds the entry to the journal when it stores the line. */
  async seal(entry: string): Promise<string> {
    const line = await seal(entry, this.keys.at(-1) as LedgerKey)
    this.sealedHere.add(line)
    return line
  }

  /** Opens the lines that this ledger has a key for. The rest belong to another GM. */
  async read(lines: unknown[]): Promise<Line[]> {
    const unread = lines.filter((line) => !this.sealedHere.delete(line))
    const opening = this.keys.flatMap((key) =>
      unread.filter((line) => isSealedWith(line, key)).map((line) => unseal(line, key)),
    )
    return this.journal.add(await Promise.all(opening))
  }
}
