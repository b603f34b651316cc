import {
  type Action,
  everyCharacter,
  type GmView,
  isAmount,
  isRefusal,
  type Journal,
  type Move,
  nextKey,
  type Refusal,
  refuse,
} from '#sdk/rules.ts'
import {
  CLAIMED_XP,
  claimedAccount,
  HARM,
  HELD_XP,
  investigatedAccount,
  MYTHOS,
  SURVIVED,
  TALLY,
  TRACK_KINDS,
  XP,
} from './accounts.ts'
import type { CommandResult, Why } from './commandResult.ts'
import { creatures } from './creatures.ts'
import { creepyEvents } from './creepyEvents.ts'
import type { TownEvent, XpReason } from './events.ts'
import { playsWith } from './houseRules.ts'
import { spentFrom, trueCreep } from './ledger.ts'
import { studiedAlong } from './remains.ts'
import { Threat } from './spending.ts'
import { mergedInto, things } from './things.ts'
import { trackOf } from './town.ts'
import {
  type Cover,
  claimedOf,
  claimFact,
  coverOnce,
  type Payment,
  paidFact,
  paidFeats,
  paidFor,
  releaseFact,
  tallyClaims,
} from './xpClaims.ts'

/** The largest award that the GM can type in. */
export const MAX_AWARD = 100_000

/** Something that the group did to earn XP. */
export type Feat =
  | { reason: 'sighting'; subject: string; dice: number }
  | { reason: 'investigating' | 'studying' | 'ritual'; subject: string; spentSinceAsked?: number }
  | { reason: 'surviving' }
  | { reason: 'other'; xp: number }

export interface Award {
  reason: XpReason
  subject?: string
  xp: number
  /** The key of a feat that pays only once. */
  once?: string
  /** The counted points that it pays for. A typed amount has none. */
  covers: Cover[]
}

/** What a feat is worth now. */
export function awardFor(gm: GmView, feat: Feat): Award | Refusal<Why> {
  // A granted award names its subject, so that has to be something that the players know of.
  if (
    'subject' in feat &&
    ![things, creatures, creepyEvents].some((known) => known(gm.journal).has(feat.subject))
  )
    return refuse('noSuchThing')
  const award = {
    ...worth(gm, feat),
    reason: feat.reason,
    subject: 'subject' in feat ? feat.subject : undefined,
  }
  const merged = award.subject ? mergedInto(gm.journal, award.subject).map(({ id }) => id) : []
  const along = feat.reason === 'studying' ? studiedAlong(gm, feat.subject) : []
  const feats = award.once ? [award.once, ...[...merged, ...along].map((id) => `${feat.reason}:${id}`)] : []
  if (feats.some(paidFeats(gm))) return refuse('alreadyDone')
  if (feat.reason === 'other') return isAmount(award.xp, MAX_AWARD) ? award : refuse('badAmount')
  return award.xp > 0 ? award : refuse('nothingDue')
}

type Worth = Pick<Award, 'xp' | 'once' | 'covers'>

const oneTime = (once: string, xp: number): Worth => ({ xp, once, covers: [coverOnce(once, xp)] })

/** Covers the next `points` of a count. Only the last `earning` of them pay, at `each` XP. */
const coverNext = (gm: GmView, count: string, points: number, earning: number, each: number): Cover => ({
  count,
  from: claimedOf(gm, count),
  points,
  earning,
  xp: earning * each,
})

function worth(gm: GmView, feat: Feat): Worth {
  switch (feat.reason) {
    case 'sighting':
      return oneTime(`sighting:${feat.subject}`, 100 * feat.dice)
    case 'studying':
      return oneTime(`studying:${feat.subject}`, 100)
    case 'ritual': {
      const xp = 100 * (trueCreep(gm, feat.subject) + (feat.spentSinceAsked ?? 0))
      return { xp, covers: [coverNext(gm, `rituals:${feat.subject}`, 1, 1, xp)] }
    }
    case 'investigating': {
      const count = investigatedAccount(feat.subject)
      const holds = trueCreep(gm, feat.subject)
      const added = holds + spentFrom(gm, feat.subject) - paidFor(gm, count)
      const cover = coverNext(gm, count, added, Math.min(holds + (feat.spentSinceAsked ?? 0), added), 50)
      return { xp: cover.xp, covers: [cover] }
    }
    case 'surviving':
      return surviving(gm)
    case 'other':
      return { xp: feat.xp, covers: [] }
  }
}

function harmSoFar(journal: Journal): { lost: number; rolled: number } {
  const tracks = [...everyCharacter(journal).keys()].flatMap((who) =>
    TRACK_KINDS.map((kind) => trackOf(journal, kind, who)),
  )
  return {
    lost: tracks.reduce((sum, track) => sum + (track.lost[HARM] ?? 0), 0),
    rolled: journal.pool(HARM),
  }
}

const wayPaid = (journal: Journal): 'lost' | 'rolled' =>
  playsWith(journal, 'xpForPointsRolled') ? 'rolled' : 'lost'

/** Points of harm that were paid for, or skipped, and then undone. */
export const harmOverpaid = (gm: GmView): number =>
  Math.max(0, paidFor(gm, SURVIVED[wayPaid(gm.journal)]) - harmSoFar(gm.journal)[wayPaid(gm.journal)])

/** Both ways of counting are covered, so that changing the house rule never pays for old harm. */
function surviving(gm: GmView): Worth {
  const [harm, paying] = [harmSoFar(gm.journal), wayPaid(gm.journal)]
  const unpaid = (way: keyof typeof harm): number => Math.max(0, harm[way] - paidFor(gm, SURVIVED[way]))
  return {
    xp: 100 * unpaid(paying),
    covers: (['lost', 'rolled'] as const).map((way) =>
      coverNext(gm, SURVIVED[way], unpaid(way), way === paying ? unpaid(way) : 0, 100),
    ),
  }
}

/** Counts all the harm so far as paid for, with no award. */
export const writeOffHarm = (gm: GmView): Move[] =>
  surviving(gm).covers.map(({ count, points }) => [TALLY, count, points])

/** The open entry that carries an award, and the ritual that it teaches, if any. */
export interface OpenEntry {
  key: string
  ritual?: string
}

/** The open and sealed entries for an award. Only a grant has an open one. */
export function settle(gm: GmView, award: Award, payment: Payment, openEntry?: OpenEntry): Action<TownEvent> {
  const { journal, ledger } = gm
  const { once, covers, ...shown } = award
  const { reason, subject = '', xp } = shown
  const event: TownEvent = { kind: payment, ...shown }
  const granted = payment === 'grantXp'
  if (covers.length === 0)
    return granted
      ? { open: { event, moves: [[MYTHOS, XP, xp]] } }
      : { sealed: { event, moves: [[MYTHOS, HELD_XP, payment === 'holdXp' ? xp : 0]] } }

  const key = openEntry?.key ?? once ?? nextKey(journal, `${reason}:${subject}`)
  const openHalf = granted ? { key, at: journal.nextTime } : {}
  const counted = once ? [] : covers.map(({ count, points }): Move => [claimedAccount(count), count, points])
  return {
    open: granted
      ? { event, key, moves: [[MYTHOS, XP, xp]], facts: [paidFact(key, { xp, feat: once })] }
      : undefined,
    sealed:
      granted && key === once
        ? undefined
        : {
            event,
            // The key may still be taken by an earlier claim that no longer counts.
            key: once && !ledger.settled(once) ? once : undefined,
            moves: [...counted, [CLAIMED_XP, HELD_XP, payment === 'holdXp' ? xp : 0]],
            facts: covers.map((cover) =>
              claimFact({ ...cover, payment, ...openHalf, ritual: openEntry?.ritual }),
            ),
          },
  }
}

export function pay(gm: GmView, feat: Feat, payment: Payment): CommandResult {
  const award = awardFor(gm, feat)
  return isRefusal(award) ? award : settle(gm, award, payment)
}

export const heldXp = (gm: GmView): number => Math.max(0, tallyClaims(gm).held)

/** Grants all held XP as one sum. If two offline phones release, one counts, and what it left out stays held. */
export function releaseXp(gm: GmView): CommandResult {
  const xp = heldXp(gm)
  if (xp <= 0) return refuse('nothingHeld')
  const event: TownEvent = { kind: 'releaseXp', xp }
  const key = nextKey(gm.journal, 'releaseXp')
  return {
    open: { event, key, moves: [[MYTHOS, XP, xp]], facts: [paidFact(key, { xp })] },
    sealed: { event, moves: [[HELD_XP, CLAIMED_XP, xp]], facts: [releaseFact(key)] },
  }
}

/** Sightings or studies of creepy events and creatures that are not yet paid or skipped, the latest first. */
export function unpaidFeats(gm: GmView, reason: 'sighting' | 'studying'): (Feat & { subject: string })[] {
  const { journal, ledger } = gm
  const isPaid = paidFeats(gm)
  const wasSeen = (id: string): boolean =>
    creatures(journal).has(id) ? !creatures(journal).get(id)?.unseen : creepyEvents(journal).has(id)
  return [...ledger.records('menace', Threat).values()]
    .filter(({ id }) => wasSeen(id) && !isPaid(`${reason}:${id}`))
    .filter(({ id }) => reason === 'sighting' || studiedAlong(gm, id).length === 0)
    .map(({ id, dice }) => ({ id, dice, seen: journal.since('creature', id) || journal.since('event', id) }))
    .sort((a, b) => b.seen - a.seen)
    .map(({ id: subject, dice }) => (reason === 'sighting' ? { reason, subject, dice } : { reason, subject }))
}

/** Whether the group has survived harm, or sighted something, that the GM has yet to pay or skip. */
export const isXpOwed = (gm: GmView): boolean =>
  !isRefusal(awardFor(gm, { reason: 'surviving' })) || unpaidFeats(gm, 'sighting').length > 0
