import { refuse, signedMove } from '../../../journal/action.ts'
import { sum } from '../../../journal/dice.ts'
import { accountsOf, poolAccount, REST, SPENT, STORY, savedAccount, venomAccount } from './accounts.ts'
import { bodyFact, conditionOf, VENOM_FAILURES } from './condition.ts'
import type { CHOICES } from './deeds.ts'
import { type Due, GM, needsWits, type Paid, type Stake } from './dues.ts'
import { playsWith } from './houseRules.ts'
import { heroPointsOf, trackOf } from './mouse.ts'
import { dueOf, lapse, owe, settle } from './owing.ts'
import { BEST, type Level, OVERWHELMING, raised } from './results.ts'
import { spendFocus } from './rolling.ts'
import { type Effects, openly, type Ruling, type Tale, together } from './ruling.ts'

// What follows from a roll, and the choices that come between.

export type Choice = (typeof CHOICES)[number]

/** A roll's result, from the side of the mouse who began it. */
export interface Outcome {
  of: string
  who: string
  level: Level
  stake: Stake
}

export const spendHero = (who: string, points = 1): Effects => ({
  moves: [[poolAccount('hero', who), SPENT, points]],
})

/** Back to 1 HP, and awake. Two casters who were apart revive a mouse once. */
export const revived = (tale: Tale, who: string, dooms: string[]): Effects =>
  together(bodyFact(who, { out: null }), {
    key: `saved:${dooms[0]}`,
    moves: [
      ...dooms.map((doom) => signedMove(STORY, savedAccount(doom), 1)),
      [REST, accountsOf('hp', who).now, Math.max(0, 1 - trackOf(tale, 'hp', who).now)],
    ],
  })

function consequencesOf(tale: Tale, { of, who, level, stake }: Outcome): Effects | false {
  switch (stake.kind) {
    case 'check':
      return false
    // A tie misses. A hit is one die, and one more for each overwhelming step.
    case 'attack':
      return (
        level > 0 && owe(who, { of, kind: 'damage', target: stake.target, brawn: stake.brawn, dice: level })
      )
    case 'dodge':
      return level < 0 && owe(GM, { of, kind: 'wound', who, band: stake.target, dice: -level })
    case 'revival':
      return (
        level >= 0 &&
        conditionOf(tale, stake.target).dooms.length > 0 &&
        revived(tale, stake.target, stake.dooms)
      )
    case 'treat':
      return level >= 0 && bodyFact(stake.target, { venom: null })
    case 'venom':
      return (
        level < 0 &&
        together(
          { moves: [[STORY, venomAccount(stake.venom), 1]] },
          conditionOf(tale, who).venomFailures + 1 >= VENOM_FAILURES && lapse(tale, who, needsWits),
        )
      )
  }
}

type Offer = Omit<Due<'choice'>, 'kind'>

/** Where a choice leads, as the chooser sees it. They may be the side that answered. */
export function outcomeFor(
  { who, level, stake, opposed }: Offer,
  chooser: string,
  choice: Choice,
): { level: Level; over: Stake['kind']; opposed: boolean } {
  const own = chooser === who
  const before = own ? level : 0 - level
  return {
    level: choice === 'keep' ? before : choice === 'drop' ? before - 1 : raised(before),
    over: !own && stake.kind === 'attack' ? 'dodge' : stake.kind,
    opposed,
  }
}

/** `spent` is what the roll's own entry has yet to take. */
export function choicesFor(
  tale: Tale,
  chooser: string,
  offer: Offer,
  { moves = [] }: Effects = {},
): Choice[] {
  const taken = (account: string): number =>
    sum(moves.map(([from, , points]) => (from === account ? points : 0)))
  const canRise = offer.twelve && (chooser === offer.who ? offer.level : -offer.level) < BEST
  const hero = heroPointsOf(tale, chooser) - taken(poolAccount('hero', chooser))
  const focus = trackOf(tale, 'focus', chooser).now - taken(accountsOf('focus', chooser).now)
  const open: [Choice, boolean][] = [
    ['hero', canRise && hero > 0],
    ['focus', canRise && focus > 0 && playsWith(tale, 'focusRaises')],
    ['drop', offer.refund !== undefined && offer.level >= OVERWHELMING],
  ]
  return open.flatMap(([choice, allowed]) => (allowed ? [choice] : []))
}

interface Afterwards {
  /** The mouse who rolled a natural 12. */
  lucky?: string
  /** What dropping a step would give back. */
  refund?: Paid
  spent?: Effects
  opposed?: boolean
}

/** The consequences at once, unless there is a choice to make first. */
export function conclude(
  tale: Tale,
  outcome: Outcome,
  { lucky, refund, spent, opposed = false }: Afterwards,
): Effects {
  const chooser = lucky ?? outcome.who
  const offer = { ...outcome, twelve: lucky !== undefined, refund, opposed }
  return together(
    spent,
    choicesFor(tale, chooser, offer, spent).length
      ? owe(chooser, { kind: 'choice', ...offer })
      : consequencesOf(tale, outcome),
  )
}

const refunded = (who: string, { fatigue, hero }: Paid): Effects => ({
  moves: [
    [SPENT, accountsOf('fatigue', who).now, fatigue],
    [SPENT, poolAccount('hero', who), hero],
  ],
})

/** On a natural 12 a Hero Point raises the result. An overwhelming large magick can drop a step to cost nothing. */
export function choose(tale: Tale, { who, of, choice }: { who: string; of: string; choice: Choice }): Ruling {
  const due = dueOf(tale, who, 'choice', of)
  if (!due) return refuse('nothingDue')
  if (choice !== 'keep' && !choicesFor(tale, who, due).includes(choice))
    return refuse(({ hero: 'noHeroPoint', focus: 'noFocus', drop: 'nothingDue' } as const)[choice])
  const told = outcomeFor(due, who, choice)
  const level = who === due.who ? told.level : 0 - told.level
  return openly(
    { kind: 'choose', who, of, choice, ...told },
    settle(tale, who, due),
    choice === 'hero' && spendHero(who),
    choice === 'focus' && spendFocus(who),
    choice === 'drop' && due.refund && refunded(who, due.refund),
    consequencesOf(tale, { ...due, level }),
  )
}
