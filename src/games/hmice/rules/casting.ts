import { type Refusal, refuse } from '../../../journal/action.ts'
import type { Dice } from '../../../journal/dice.ts'
import { dayOf } from '../../../rules/calendar.ts'
import { characters } from '../../../rules/party.ts'
import { accountsOf, SPENT } from './accounts.ts'
import { isHere } from './bands.ts'
import { knows } from './build.ts'
import { rollCheck } from './checks.ts'
import { conditionOf, whyNotAble } from './condition.ts'
import type { Term } from './deeds.ts'
import type { Paid, Stake } from './dues.ts'
import { playsWith } from './houseRules.ts'
import { type Gift, giftOf, REVIVAL } from './lore.ts'
import { buildOf, heroPointsOf, trackOf } from './mouse.ts'
import { conclude, spendHero } from './outcomes.ts'
import { USUAL_DIFFICULTY } from './results.ts'
import { spendFocus } from './rolling.ts'
import { type Effects, openly, type Ruling, type Tale, together, type Why } from './ruling.ts'
import { type Approach, type Extras, hasFocus } from './sums.ts'
import { type Art, type Effort, isArt } from './traits.ts'
import { acting } from './turns.ts'

const SORCERY_DIFFICULTY = 11
const REVIVAL_DIFFICULTY = 7
const HIGH_FATIGUE = 2

/** An Art at a size and an effort, or a sorcery or a power, which has its own. */
export interface Working extends Extras {
  who: string
  what: string
  large?: boolean
  effort?: Effort
  /** The GM's penalty for doing something delicate. */
  subtlety?: number
  target?: string
}

/** All that is known of a working before the dice. */
export interface Plan {
  approach: Approach
  subtlety: Term
  against: number
  effort: Effort
  large: boolean
  concentrating: boolean
  fatigue: number
  needsFocus: boolean
  stake: Stake
}

const drains = (effort: Effort): number => Number(effort === 'draining' || effort === 'veryDraining')

/** The dying, and those who have died since the last night. */
export const revivable = (tale: Tale): string[] =>
  [...characters(tale).keys()].filter((who) => {
    const { fate, doomDay } = conditionOf(tale, who)
    return fate === 'dying' || (fate === 'dead' && doomDay === dayOf(tale))
  })

/** A large magick takes total concentration or 1 Fatigue, and doubles any penalty for subtlety. */
function planArt(tale: Tale, art: Art, working: Working): Plan {
  const { large = false, effort = 'normal', subtlety = 0 } = working
  const fatigue = large && playsWith(tale, 'olderFatigue') ? 1 : drains(effort)
  return {
    approach: { ...working, stat: 'magic', skill: art },
    subtlety: ['subtlety', '', 0 - subtlety * (large ? 2 : 1)],
    against: USUAL_DIFFICULTY,
    effort,
    large,
    concentrating: effort === 'veryDraining' || (large && fatigue === 0),
    fatigue,
    needsFocus: false,
    stake: { kind: 'check' },
  }
}

/** A sorcery rolls its Art against 11, and a High one costs 2 Fatigue. A power rolls its stat against 9. */
function planGift(tale: Tale, gift: Gift, working: Working): Plan | Refusal<Why> {
  const { target, subtlety = 0 } = working
  const sorcery = gift.kind === 'sorcery'
  const plan: Plan = {
    approach: sorcery ? { ...working, stat: 'magic', skill: gift.art } : { ...working, stat: gift.stat },
    subtlety: ['subtlety', '', 0 - subtlety],
    against: sorcery ? SORCERY_DIFFICULTY : USUAL_DIFFICULTY,
    effort: gift.effort,
    large: false,
    concentrating: gift.effort === 'veryDraining',
    fatigue: sorcery && gift.high ? HIGH_FATIGUE : drains(gift.effort),
    needsFocus: !sorcery && gift.needsFocus,
    stake: gift.harms && target ? { kind: 'attack', target, brawn: 0 } : { kind: 'check' },
  }
  if (gift.id !== REVIVAL) return target && !isHere(tale, target) ? refuse('noSuchTarget') : plan
  if (!target || !revivable(tale).includes(target)) return refuse('beyondRevival')
  return {
    ...plan,
    against: REVIVAL_DIFFICULTY + Math.max(0, -trackOf(tale, 'hp', target).now),
    stake: { kind: 'revival', target, dooms: conditionOf(tale, target).dooms },
  }
}

export function planFor(tale: Tale, working: Working): Plan | Refusal<Why> {
  const { who, what } = working
  const build = buildOf(tale, who)
  const gift = knows(build, what) ? giftOf(tale, what) : undefined
  if (gift?.kind !== 'power' && build.stats.magic <= 0) return refuse('needsMagic')
  if (gift) return planGift(tale, gift, working)
  return isArt(what) && build.arts.includes(what) ? planArt(tale, what, working) : refuse('notKnown')
}

/** Each Hero Point stands in for 1 Fatigue. */
function whyUnaffordable(tale: Tale, who: string, { fatigue, hero }: Paid): Why | undefined {
  if (!Number.isInteger(hero) || hero < 0 || fatigue < 0) return 'badAmount'
  if (hero > 0 && heroPointsOf(tale, who) < hero) return 'noHeroPoint'
  return trackOf(tale, 'fatigue', who).now < fatigue ? 'tooTired' : undefined
}

const paying = (who: string, { fatigue, hero }: Paid): Effects =>
  together({ moves: [[accountsOf('fatigue', who).now, SPENT, fatigue]] }, spendHero(who, hero))

/** The cost is paid in the same entry as the roll, whatever the roll shows. */
export function cast(tale: Tale, working: Working & { of: string; hero?: number }, roll: Dice): Ruling {
  const { of, who, what, target, hero = 0 } = working
  const plan = planFor(tale, working)
  if ('refused' in plan) return plan
  const { effort, large, concentrating, needsFocus, stake } = plan
  const cost = { fatigue: plan.fatigue - hero, hero }
  const why =
    whyNotAble(tale, who) ??
    whyUnaffordable(tale, who, cost) ??
    (needsFocus && !hasFocus(tale, who) ? 'noFocus' : undefined)
  if (why) return refuse(why)

  const magick = { of, who, what, large, effort, concentrating, target }
  const begun = together(acting(tale, who), needsFocus && spendFocus(who))
  if (effort === 'effortless') {
    const spent = together(begun, paying(who, cost))
    return openly(
      { kind: 'work', ...magick, ...cost },
      conclude(tale, { of, who, level: 1, stake }, { spent }),
    )
  }

  // The Focus that triggers a power is not also a +1.
  const focus = working.focus && !needsFocus
  const checked = rollCheck(
    tale,
    { ...plan.approach, focus, of, who, against: plan.against },
    roll,
    plan.subtlety,
  )
  if ('refused' in checked) return checked
  const older = large && playsWith(tale, 'olderFatigue')
  const paid = older && checked.twelve ? { fatigue: 0, hero: 0 } : cost
  return openly(
    { kind: 'cast', ...magick, ...paid, ...checked.told },
    conclude(
      tale,
      { of, who, level: checked.told.level, stake },
      {
        lucky: checked.twelve ? who : undefined,
        refund: large && !older && plan.fatigue > 0 ? paid : undefined,
        spent: together(begun, checked.spent, paying(who, paid)),
      },
    ),
  )
}
