import type { Journal } from '#sdk/rules.ts'
import { refuse, signedMove, sum } from '#sdk/rules.ts'
import { accountsOf, poolAccount, REST, SPENT, STORY, savedAccount, venomAccount } from './accounts.ts'
import { type CommandResult, type Effects, openly, together } from './commandResult.ts'
import { bodyFact, conditionOf } from './condition.ts'
import { dueOf } from './dues.ts'
import type { CHOICES } from './events.ts'
import { playsWith } from './houseRules.ts'
import { heroPointsOf, trackOf } from './mouse.ts'
import { type Level, OVERWHELMING, raised, spendFocus } from './rolls.ts'
import type { Actor } from './steps.ts'
import { type Due, GM, owe, type Paid, type Stake, settle } from './steps.ts'

// What follows from a roll, and the choices that come between.

export type Choice = (typeof CHOICES)[number]

/** A roll's result, from the side of the mouse who began it. */
type Outcome = Actor & { level: Level; stake: Stake }

export const spendHero = (who: string, points = 1): Effects => ({
  moves: [[poolAccount('hero', who), SPENT, points]],
})

/** Brings a mouse back to 1 HP, awake. The key makes two offline Revivals count once. */
export const revived = (journal: Journal, who: string, dooms: string[]): Effects =>
  together(bodyFact(who, { out: null }), {
    key: `saved:${dooms[0]}`,
    moves: [
      ...dooms.map((doom) => signedMove(STORY, savedAccount(doom), 1)),
      [REST, accountsOf('hp', who).now, Math.max(0, 1 - trackOf(journal, 'hp', who).now)],
    ],
  })

function consequencesOf(journal: Journal, { of, who, level, stake }: Outcome): Effects | false {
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
        conditionOf(journal, stake.target).dooms.length > 0 &&
        revived(journal, stake.target, stake.dooms)
      )
    case 'treat':
      return level >= 0 && bodyFact(stake.target, { venom: null })
    case 'venom':
      return level < 0 && { moves: [[STORY, venomAccount(stake.venom), 1]] }
  }
}

type Offer = Omit<Due<'choice'>, 'kind'>

/** The result of a choice, from the chooser's side, who may be the defender. */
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

/**
 * The part of a level that has an effect. A tie misses, a Dodge cannot be bettered, and a partial success
 * cures.
 */
function worthOf(over: Stake['kind'], level: Level): number {
  switch (over) {
    case 'check':
      return level
    case 'attack':
      return Math.max(0, level)
    case 'dodge':
      return Math.min(0, level)
    case 'revival':
    case 'treat':
    case 'venom':
      return Number(level >= 0)
  }
}

/** The choices that would change the outcome. `spent` is what the roll's entry, not yet stored, will take. */
export function choicesFor(
  journal: Journal,
  chooser: string,
  offer: Offer,
  { moves = [] }: Effects = {},
): Choice[] {
  const taken = (account: string): number =>
    sum(moves.map(([from, , points]) => (from === account ? points : 0)))
  const { over, level } = outcomeFor(offer, chooser, 'keep')
  const canRise = offer.twelve && worthOf(over, raised(level)) > worthOf(over, level)
  const hero = heroPointsOf(journal, chooser) - taken(poolAccount('hero', chooser))
  const focus = trackOf(journal, 'focus', chooser).now - taken(accountsOf('focus', chooser).now)
  const open: [Choice, boolean][] = [
    ['hero', canRise && hero > 0],
    ['focus', canRise && focus > 0 && playsWith(journal, 'focusRaises')],
    ['drop', offer.refund !== undefined && offer.level >= OVERWHELMING],
  ]
  return open.flatMap(([choice, allowed]) => (allowed ? [choice] : []))
}

interface RollDetails {
  /** The mouse who rolled a natural 12. */
  lucky?: string
  /** What dropping a step would give back. */
  refund?: Paid
  spent?: Effects
  opposed?: boolean
}

/** The consequences at once, unless there is a choice to make first. */
export function conclude(
  journal: Journal,
  outcome: Outcome,
  { lucky, refund, spent, opposed = false }: RollDetails,
): Effects {
  const chooser = lucky ?? outcome.who
  const offer = { ...outcome, twelve: lucky !== undefined, refund, opposed }
  return together(
    spent,
    choicesFor(journal, chooser, offer, spent).length
      ? owe(chooser, { kind: 'choice', ...offer })
      : consequencesOf(journal, outcome),
  )
}

const refunded = (who: string, { fatigue, hero }: Paid): Effects => ({
  moves: [
    [SPENT, accountsOf('fatigue', who).now, fatigue],
    [SPENT, poolAccount('hero', who), hero],
  ],
})

/** On a natural 12 a Hero Point raises the result. An overwhelming large magick can drop a step to cost nothing. */
export function choose(journal: Journal, { who, of, choice }: Actor & { choice: Choice }): CommandResult {
  const due = dueOf(journal, who, 'choice', of)
  if (!due) return refuse('nothingDue')
  if (choice !== 'keep' && !choicesFor(journal, who, due).includes(choice))
    return refuse(({ hero: 'noHeroPoint', focus: 'noFocus', drop: 'nothingDue' } as const)[choice])
  const fields = outcomeFor(due, who, choice)
  const level = who === due.who ? fields.level : 0 - fields.level
  return openly(
    { kind: 'choose', who, of, choice, ...fields },
    settle(journal, who, due),
    choice === 'hero' && spendHero(who),
    choice === 'focus' && spendFocus(who),
    choice === 'drop' && due.refund && refunded(who, due.refund),
    consequencesOf(journal, { ...due, level }),
  )
}
