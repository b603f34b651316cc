import * as v from 'valibot'
import { type Draft, isRefusal, type Refusal, refuse } from '../../../journal/action.ts'
import type { Move } from '../../../journal/entry.ts'
import { isAmount } from '../../../rules/input.ts'
import { everyCharacter } from '../../../rules/party.ts'
import { HARM, HELD_XP, investigatedAccount, MYTHOS, SURVIVED, TALLY, TRACK_KINDS, XP } from './accounts.ts'
import type { TownDeed, XpReason } from './deeds.ts'
import { playsWith } from './houseRules.ts'
import { type GmView, spentFrom, trueCreep } from './ledger.ts'
import type { Ruling, Why } from './ruling.ts'
import { events } from './saves.ts'
import { creatures, things, trackOf } from './town.ts'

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
  /** For a feat that pays once. */
  key?: string
  /** For a feat that pays again only for what is new: the ledger's count of what has been paid for. */
  tally?: Move[]
}

/** What a feat is worth now. */
export function awardFor(gm: GmView, feat: Feat): Award | Refusal<Why> {
  // A granted award names its subject, so that has to be something that the players know of.
  if ('subject' in feat && ![things, creatures, events].some((known) => known(gm.town).has(feat.subject)))
    return refuse('noSuchThing')
  const award = {
    ...worth(gm, feat),
    reason: feat.reason,
    subject: 'subject' in feat ? feat.subject : undefined,
  }
  if (award.key && (gm.town.settled(award.key) || gm.ledger.settled(award.key))) return refuse('alreadyDone')
  if (award.xp <= 0 && feat.reason !== 'other') return refuse('nothingDue')
  return isAmount(award.xp, MAX_AWARD) ? award : refuse('badAmount')
}

function worth(gm: GmView, feat: Feat): Pick<Award, 'xp' | 'key' | 'tally'> {
  switch (feat.reason) {
    case 'sighting':
      return { xp: 100 * feat.dice, key: `sighting:${feat.subject}` }
    case 'studying':
      return { xp: 100, key: `studying:${feat.subject}` }
    case 'ritual':
      return { xp: 100 * (trueCreep(gm, feat.subject) + (feat.spentSinceAsked ?? 0)) }
    case 'investigating': {
      const account = investigatedAccount(feat.subject)
      const holds = trueCreep(gm, feat.subject)
      const added = holds + spentFrom(gm, feat.subject) - gm.ledger.pool(account)
      return {
        xp: 50 * Math.min(holds + (feat.spentSinceAsked ?? 0), added),
        tally: [[TALLY, account, added]],
      }
    }
    case 'surviving':
      return surviving(gm)
    case 'other':
      return { xp: feat.xp }
  }
}

/** Both ways of counting are tallied, so that changing the house rule never pays for old harm. */
export function surviving({ town, ledger }: GmView): Pick<Award, 'xp' | 'tally'> {
  const tracks = [...everyCharacter(town).keys()].flatMap((who) =>
    TRACK_KINDS.map((kind) => trackOf(town, kind, who)),
  )
  const lost = Math.max(
    0,
    tracks.reduce((sum, track) => sum + (track.lost[HARM] ?? 0), 0) - ledger.pool(SURVIVED.lost),
  )
  const rolled = Math.max(0, town.pool(HARM) - ledger.pool(SURVIVED.rolled))
  return {
    xp: 100 * (playsWith(town, 'xpForPointsRolled') ? rolled : lost),
    tally: [
      [TALLY, SURVIVED.lost, lost],
      [TALLY, SURVIVED.rolled, rolled],
    ],
  }
}

/** An amount can betray the ledger, so the GM may hold an award and release several as one sum. */
export type Payment = 'grantXp' | 'holdXp' | 'waiveXp'

export function pay(gm: GmView, feat: Feat, payment: Payment): Ruling {
  const award = awardFor(gm, feat)
  if (isRefusal(award)) return award
  const { key, tally = [], ...told } = award
  const deed: TownDeed = { kind: payment, ...told }
  if (payment === 'grantXp') {
    const sealed: Draft<TownDeed> | undefined = tally.length ? { deed, moves: tally } : undefined
    return { open: { deed, key, moves: [[MYTHOS, XP, award.xp]] }, sealed }
  }
  return { sealed: { deed, key, moves: [...tally, [MYTHOS, HELD_XP, payment === 'holdXp' ? award.xp : 0]] } }
}

export const heldXp = ({ ledger }: GmView): number => ledger.pool(HELD_XP)

export function releaseXp(gm: GmView): Ruling {
  const xp = heldXp(gm)
  if (xp <= 0) return refuse('nothingHeld')
  const deed: TownDeed = { kind: 'releaseXp', xp }
  return { open: { deed, moves: [[MYTHOS, XP, xp]] }, sealed: { deed, moves: [[HELD_XP, MYTHOS, xp]] } }
}

const Menace = v.object({ dice: v.number() })

/** The latest events and creatures that the players have seen, each with what it could earn them. */
export function recentFeats(gm: GmView): Feat[] {
  return [...gm.ledger.records('menace', Menace).values()]
    .slice(-4)
    .reverse()
    .flatMap(({ id: subject, dice }): Feat[] => [
      { reason: 'sighting', subject, dice },
      { reason: 'studying', subject },
    ])
    .filter((feat) => !isRefusal(awardFor(gm, feat)))
}
