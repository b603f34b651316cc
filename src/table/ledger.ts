import * as v from 'valibot'
import type { Journal } from '../journal/journal.ts'
import type { Pages } from './pages.ts'
import { placeIn, resume, writeCheckpoint } from './resume.ts'
import { isSealedWith, type LedgerKey, ledgerKeyFrom, seal, unseal } from './sealing.ts'

/** A key that came after the table's first. `earlier` is the codes that it inherits, sealed with it. */
export const LaterKey = v.object({ earlier: v.string() })

/** A code comes last, after those of the GMs who handed the ledger down to it. */
export async function withEarlierCodes(code: string, open: Journal): Promise<string[]> {
  const key = await ledgerKeyFrom(code)
  const later = open.record('ledgerKey', key.name, LaterKey)
  const earlier = later && (await unseal(later.earlier, key))
  return [...(earlier ? earlier.split(' ') : []), code]
}

/** The GM's journal, in the clear in this phone's memory only. Its clock is its own. */
export class Ledger {
  private readonly sealedHere = new Set<unknown>()

  private constructor(
    readonly journal: Journal,
    private readonly keys: LedgerKey[],
    private readonly pages: Pages,
  ) {}

  /** `checkpoint` is sealed with the newest key, so one made before that key came is not used. */
  static async open(recoveryCodes: string[], pages: Pages, checkpoint?: string): Promise<Ledger> {
    const keys = await Promise.all(recoveryCodes.map(ledgerKeyFrom))
    const { journal, unread } = resume(
      checkpoint && (await unseal(checkpoint, keys.at(-1) as LedgerKey)),
      pages,
    )
    const ledger = new Ledger(journal, keys, pages)
    await ledger.read(unread)
    return ledger
  }

  /** Seals with the newest key. The caller adds the entry to the journal when it stores the line. */
  async seal(entry: string): Promise<string> {
    const line = await seal(entry, this.keys.at(-1) as LedgerKey)
    this.sealedHere.add(line)
    return line
  }

  /** Returns whether any line was news. */
  async read(lines: unknown[]): Promise<boolean> {
    const entries = await this.unseal(lines.filter((line) => !this.sealedHere.delete(line)))
    this.journal.add(entries)
    if (this.journal.stale) await this.readWhole()
    return entries.length > 0
  }

  async readWhole(): Promise<void> {
    this.journal.rebuild(await this.unseal(this.pages.all()))
  }

  checkpoint(): Promise<string> {
    return seal(writeCheckpoint(this.journal, placeIn(this.pages)), this.keys.at(-1) as LedgerKey)
  }

  /** Lines that this ledger has no key for belong to another GM. */
  private unseal(lines: unknown[]): Promise<(string | undefined)[]> {
    return Promise.all(
      this.keys.flatMap((key) =>
        lines.filter((line) => isSealedWith(line, key)).map((line) => unseal(line, key)),
      ),
    )
  }
}
