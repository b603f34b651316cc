import { type Draft, refuse, signedMove } from '../../../journal/action.ts'
import type { Move } from '../../../journal/entry.ts'
import type { Journal } from '../../../journal/journal.ts'
import { creepAccount, dutyAccount, investigatedAccount, spentAccount, tiesAccount } from './accounts.ts'
import type { TownDeed } from './deeds.ts'
import { anyThing, type GmView, secretsOf, unrevealed } from './ledger.ts'
import type { Ruling } from './ruling.ts'
import { isKnown, knownThings, type Thing, things } from './town.ts'

export interface Double {
  thing: Thing
  into: Thing
  /** Settled in the ledger when the GM says that they are not the same. */
  key: string
}

const likenesses = new WeakMap<Thing, string>()

/** A name without its case, accents, punctuation or article. */
function likeness(thing: Thing): string {
  const plain =
    likenesses.get(thing) ??
    (thing.name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/^the /, '')
      .replace(/[^\p{L}\p{N}]/gu, '') ||
      thing.name)
  likenesses.set(thing, plain)
  return plain
}

/** Two things with one name. The older is kept, and a known one before a secret one. */
export function findDouble(gm: GmView): Double | undefined {
  const first = new Map<string, Thing>()
  for (const thing of [
    ...knownThings(gm.town).sort((a, b) => Number(a.removed) - Number(b.removed)),
    ...unrevealed(gm),
  ]) {
    const into = first.get(likeness(thing))
    const key = `distinct:${thing.id}:${into?.id}`
    if (!into) first.set(likeness(thing), thing)
    else if (!gm.ledger.settled(key)) return { thing, into, key }
  }
  return undefined
}

/** Sums two things into one. If a phone that was apart gives to the one that went, it comes back to be merged again. */
export function merge(gm: GmView, { thing, into }: { thing: string; into: string }): Ruling {
  const { town, ledger } = gm
  const known = (id: string): boolean => isKnown(town, things(town).get(id))
  if (thing === into || !anyThing(gm, thing) || !anyThing(gm, into)) return refuse('noSuchThing')
  // What the players know cannot vanish into what they do not.
  if (known(thing) && !known(into)) return merge(gm, { thing: into, into: thing })

  const carry = (journal: Journal, accounts: ((id: string) => string)[]): Move[] =>
    accounts.map((account) => signedMove(account(thing), account(into), journal.pool(account(thing))))
  const [gone, kept] = [secretsOf(gm, thing), secretsOf(gm, into)]
  const secrets = {
    note: [kept.note, gone.note].filter(Boolean).join('\n\n'),
    alias: kept.alias || gone.alias,
    lair: kept.lair || gone.lair,
    mark: kept.mark === 'neither' ? gone.mark : kept.mark,
  }
  const deed: TownDeed = { kind: 'merge', thing, into }
  const open: Draft<TownDeed> = {
    deed,
    moves: carry(town, [creepAccount, tiesAccount]),
    facts: [['thing', thing, { removed: true }]],
  }
  return {
    open: known(thing) ? open : undefined,
    sealed: {
      deed,
      moves: carry(ledger, [creepAccount, spentAccount, investigatedAccount, dutyAccount]),
      facts: [
        ['thing', thing, { removed: true }],
        ['secret', into, secrets],
        ['secret', thing, { note: '' }],
      ],
    },
  }
}
