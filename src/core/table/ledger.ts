import * as v from 'valibot'
import type { DerivedKey } from '#core/crypto/encryption.ts'
import { decrypt, encrypt } from '#core/crypto/encryption.ts'
import { isSealedWith, ledgerKeyFrom, seal, unseal } from '#core/crypto/sealing.ts'
import { type Bytes, utf8 } from '#core/encoding/bytes.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { Pages } from '#core/table/pages.ts'
import { resume, writeCheckpoint } from './checkpoints.ts'

/** A key that came after the table's first. `earlier` is the codes that it inherits, sealed with it. */
export const LaterKey = v.object({ earlier: v.string() })

/** The codes that this code inherits from earlier GMs, oldest first, and then the code itself. */
export async function withEarlierCodes(code: string, open: Journal): Promise<string[]> {
  const key = await ledgerKeyFrom(code)
  const later = open.record('ledgerKey', key.name, LaterKey)
  const earlier = later && (await unseal(later.earlier, key))
  return [...(earlier ? earlier.split(' ') : []), code]
}

const idsOf = (keys: DerivedKey[]): string => keys.map(({ name }) => name).join()

/** The GM's secret journal. It is decrypted only in this phone's memory, and has its own Lamport clock. */
export class Ledger {
  private readonly sealedLocally = new Set<unknown>()

  private constructor(
    readonly journal: Journal,
    /** The last is the one that seals. */
    readonly codes: string[],
    private readonly keys: DerivedKey[],
    private readonly pages: Pages,
  ) {}

  /**
   * `checkpoint` is used only if it was made with the same keys, because it skipped entries that it had no
   * key for.
   */
  static async open(recoveryCodes: string[], pages: Pages, checkpoint?: Bytes): Promise<Ledger> {
    const keys = await Promise.all(recoveryCodes.map(ledgerKeyFrom))
    const plain = checkpoint && (await decrypt(checkpoint, keys.at(-1) as DerivedKey).catch(() => undefined))
    const [totals, entries = '[]', ids] = new TextDecoder().decode(plain).split('\n')
    const { journal, unread } = resume(ids === idsOf(keys) ? totals : undefined, pages, () =>
      JSON.parse(entries),
    )
    const ledger = new Ledger(journal, recoveryCodes, keys, pages)
    await ledger.read(unread)
    return ledger
  }

  /**
   * Seals with the newest key. The caller adds the entry to the journal once the result is in the
   * document.
   */
  async seal(entry: string): Promise<string> {
    const item = await seal(entry, this.keys.at(-1) as DerivedKey)
    this.sealedLocally.add(item)
    return item
  }

  /** Unseals new items of the document, and adds them to the journal. */
  async read(items: unknown[]): Promise<void> {
    this.journal.add(await this.unseal(items.filter((item) => !this.sealedLocally.delete(item))))
  }

  /**
   * It includes the decrypted entries, because a rule that looks far back cannot wait for them to be
   * unsealed.
   */
  checkpoint(tail: number): Promise<Bytes> {
    const parts = [
      writeCheckpoint(this.journal, this.pages, tail),
      JSON.stringify(this.journal.texts()),
      idsOf(this.keys),
    ]
    return encrypt(utf8(parts.join('\n')), this.keys.at(-1) as DerivedKey)
  }

  /** Items that this ledger has no key for belong to another GM. */
  private unseal(items: unknown[]): Promise<(string | undefined)[]> {
    return Promise.all(
      this.keys.flatMap((key) =>
        items.filter((item) => isSealedWith(item, key)).map((item) => unseal(item, key)),
      ),
    )
  }
}
