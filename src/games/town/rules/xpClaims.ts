import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import { derivedFromBoth, type Fact, type GmView, type Move, nextKey, signedMove, sum } from '#sdk/rules.ts'
import { CLAIMED_XP, claimedAccount, HELD_XP, MYTHOS, recountAccount, XP } from './accounts.ts'
import type { CommandResult } from './commandResult.ts'
import { rituals } from './rituals.ts'

/*
 * A key cannot stop a feat paying twice: an award may be granted in the open journal on one GM's phone
 * and held in the ledger on another, and the open journal must not know of the ledger. So each payment
 * records a claim on what it pays for. Claims that overlap count once, and `recountXp` brings both
 * journals to that figure.
 */

const PAYMENTS = ['grantXp', 'holdXp', 'waiveXp'] as const

/** An amount can give the ledger away, so the GM may hold an award and release several as one sum. */
export type Payment = (typeof PAYMENTS)[number]

const Claim = v.object({
  /** What is counted: a thing's creep, the group's harm, or a feat that has just one point. */
  count: v.string(),
  /** How much of it had been paid for, as this phone knew, and how much more this payment covers. */
  from: v.number(),
  points: v.number(),
  /** The XP is for the last `earning` of those points. Creep that has been spent earns none. */
  earning: v.number(),
  xp: v.number(),
  payment: v.picklist(PAYMENTS),
  /** For a grant, the key and the Lamport time of its open half. */
  key: v.optional(v.string()),
  at: v.optional(v.number()),
  /** The ritual that it was paid for teaching. */
  ritual: v.optional(v.string()),
})
type Claim = v.InferOutput<typeof Claim>
/** The points of a count that one payment is for. */
export type Cover = Pick<Claim, 'count' | 'from' | 'points' | 'earning' | 'xp'>

/** What the open entry with this key paid, and for which feat if that pays once. Both are public. */
const Paid = v.object({ xp: v.number(), feat: v.optional(v.string()) })
const Marker = v.object({})

/** Claims that are the same in every way are one record. */
export const claimFact = (claim: Claim): Fact => ['claim', Object.values(claim).join(':'), claim]

export const paidFact = (key: string, paid: v.InferOutput<typeof Paid>): Fact => ['paid', key, paid]

export const releaseFact = (key: string): Fact => ['release', key, {}]

export const coverOnce = (feat: string, xp: number): Cover => ({
  count: feat,
  from: 0,
  points: 1,
  earning: 1,
  xp,
})

interface Count {
  /** How many points have been paid for. */
  size: number
  /** For each point, the most that was granted for it, and the most that was granted or held. */
  granted: Map<number, number>
  earned: Map<number, number>
  /** The first point that no teaching has claimed. */
  untaught: number
}

interface Tally {
  counts: Map<string, Count>
  /** By key, how much more the open journal should have paid. Negative where it paid twice. */
  owed: Map<string, number>
  /** Negative if a correction took more than there was. */
  held: number
}

/**
 * Whether a claim still counts. A grant counts while its open entry does. If that was undone and the grant
 * made again, the new entry is later than the old claim.
 */
function stillCounts({ journal }: GmView, { count, key, at = 0, ritual }: Claim): boolean {
  if (ritual && !rituals(journal).has(ritual)) return false
  if (key) return (journal.settledAt(key) ?? Infinity) <= at
  // Older grants have a key and no `paid` record.
  return !journal.settled(count) || journal.record('paid', count, Paid) !== undefined
}

/** Raises what these points are worth, and says by how much in all. */
function raise(worth: Map<number, number>, end: number, { earning, xp }: Claim): number {
  let raised = 0
  for (let point = end - earning; point < end; point++) {
    const more = Math.max(0, xp / earning - (worth.get(point) ?? 0))
    worth.set(point, (worth.get(point) ?? 0) + more)
    raised += more
  }
  return raised
}

function computeTally(gm: GmView): Tally {
  const { journal, ledger } = gm
  const paid = journal.records('paid', Paid)
  const counts = new Map<string, Count>()
  // A key that this ledger has recounted is still checked here, even if every claim on it is undone.
  const due = new Map(Array.from(ledger.records('recount', Marker).keys(), (key) => [key, 0]))
  const taught = new Map<string, number>()
  // Starts from the held XP that no claim explains: typed amounts, corrections and older entries.
  let held = ledger.pool(HELD_XP) + ledger.pool(CLAIMED_XP)

  function enter(claim: Claim): void {
    const count = setIfUndefined(
      counts,
      claim.count,
      (): Count => ({ size: 0, granted: new Map(), earned: new Map(), untaught: 0 }),
    )
    // A claim moves down into the place of one that was undone. Two rituals never share a place.
    const place = Math.min(claim.from, count.size)
    const from = claim.ritual
      ? setIfUndefined(taught, claim.ritual, () => Math.max(place, count.untaught))
      : place
    const end = from + claim.points
    count.size = Math.max(count.size, end)
    if (claim.ritual) count.untaught = Math.max(count.untaught, end)
    if (claim.payment !== 'waiveXp') held += raise(count.earned, end, claim)
    if (!claim.key) return
    const granted = raise(count.granted, end, claim)
    held -= granted
    due.set(claim.key, (due.get(claim.key) ?? 0) + granted)
  }

  for (const { id: key, xp, feat } of paid.values())
    if (feat) enter({ ...coverOnce(feat, xp), payment: 'grantXp', key })
  for (const claim of ledger.records('claim', Claim).values()) {
    // A claim that no longer counts is entered as zero, so that its feat and its key are still checked here.
    enter(stillCounts(gm, claim) ? claim : { ...claim, points: 0, earning: 0, ritual: undefined })
  }

  // A release can be reduced but never topped up: paying it from a later award would show that one was held.
  for (const { id: key } of ledger.records('release', Marker).values()) {
    const xp = paid.get(key)?.xp ?? 0
    const released = Math.max(0, Math.min(xp, xp - journal.pool(recountAccount(key)), held))
    held -= released
    due.set(key, released)
  }

  // What was recounted and has been undone since is worth nothing.
  for (const { id: key } of journal.records('recount', Marker).values())
    if (!journal.settled(key)) due.set(key, 0)

  const owed = new Map<string, number>()
  for (const [key, xp] of due) {
    const more = xp - (paid.get(key)?.xp ?? 0) + journal.pool(recountAccount(key))
    // An older entry does not say what it paid, so it is left as it is.
    if (more !== 0 && (paid.has(key) || !journal.settled(key))) owed.set(key, more)
  }
  return { counts, owed, held }
}

const cachedTally = derivedFromBoth((journal, ledger) => computeTally({ journal, ledger }))

export const tallyClaims = ({ journal, ledger }: GmView): Tally => cachedTally(journal, ledger)

/** Where the next claim on a count begins. */
export const claimedOf = (gm: GmView, count: string): number => tallyClaims(gm).counts.get(count)?.size ?? 0

/** How many points have earned their XP. Merges, reconciling and older entries add some with no claim. */
export const paidFor = (gm: GmView, count: string): number =>
  claimedOf(gm, count) + gm.ledger.pool(count) + gm.ledger.pool(claimedAccount(count))

/**
 * Returns a test of whether a once-only feat has been paid. The ledger's key decides only if there is no
 * claim.
 */
export function paidFeats(gm: GmView): (feat: string) => boolean {
  const { counts } = tallyClaims(gm)
  return (feat) => {
    const count = counts.get(feat)
    return gm.journal.settled(feat) || (count ? count.size > 0 : gm.ledger.settled(feat))
  }
}

/**
 * Corrects the group's XP, and then the held XP, to what the claims add up to. It moves only the difference,
 * so a recount made before every entry has arrived is put right by the next.
 */
export function recountXp(gm: GmView): CommandResult | undefined {
  const { journal, ledger } = gm
  const { owed, held } = tallyClaims(gm)
  if (owed.size > 0) {
    const event = { kind: 'recountXp', xp: sum([...owed.values()]) } as const
    const facts = Array.from(owed.keys(), (key): Fact => ['recount', key, {}])
    const moves = Array.from(owed, ([key, xp]): Move => signedMove(recountAccount(key), XP, xp))
    return { open: { event, key: nextKey(journal, 'recountXp'), moves, facts }, sealed: { event, facts } }
  }
  if (held >= 0 && held === ledger.pool(HELD_XP)) return undefined
  return {
    sealed: {
      event: { kind: 'recountHeld', xp: Math.max(0, held) },
      key: nextKey(ledger, 'recountHeld'),
      moves: [
        signedMove(CLAIMED_XP, HELD_XP, held - ledger.pool(HELD_XP)),
        [MYTHOS, HELD_XP, Math.max(0, -held)],
      ],
    },
  }
}
