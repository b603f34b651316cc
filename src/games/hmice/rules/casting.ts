import type { Journal } from '#sdk/rules.ts'
import { characters, type Dice, dayOf, type Refusal, refuse } from '#sdk/rules.ts'
import { accountsOf, SPENT } from './accounts.ts'
import { foesHere, isHere } from './bands.ts'
import { rollCheck } from './checks.ts'
import { type CommandResult, type Effects, openly, together, type Why } from './commandResult.ts'
import { conditionOf, whyNotAble } from './condition.ts'
import type { Term } from './events.ts'
import { playsWith } from './houseRules.ts'
import { type Gift, giftOf, REVIVAL } from './lore.ts'
import { buildOf, hasFocus, heroPointsOf, knows, trackOf } from './mouse.ts'
import { conclude, spendHero } from './outcomes.ts'
import { type Approach, type Extras, spendFocus, USUAL_DIFFICULTY } from './rolls.ts'
import type { Paid, Stake } from './steps.ts'
import { type Art, type Effort, isArt } from './traits.ts'
import { acting } from './turns.ts'

const SORCERY_DIFFICULTY = 11
const REVIVAL_DIFFICULTY = 7
const HIGH_FATIGUE = 2

/** One use of an Art, a sorcery or a power. Only an Art takes `large` and `effort`. */
export interface Casting extends Extras {
  who: string
  what: string
  large?: boolean
  effort?: Effort
  /** The GM's penalty for doing something delicate. */
  subtlety?: number
  target?: string
}

/** The roll and the cost of a casting, worked out before the dice. */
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
export const revivable = (journal: Journal): string[] =>
  [...characters(journal).keys()].filter((who) => {
    const { fate, doomDay } = conditionOf(journal, who)
    return fate === 'dying' || (fate === 'dead' && doomDay === dayOf(journal))
  })

/** Whom a spell can be aimed at. A harmful one can also be cast at nobody, which is `undefined`. */
export function targetsFor(journal: Journal, what: string): (string | undefined)[] {
  if (what === REVIVAL) return revivable(journal)
  const foes = foesHere(journal)
  return giftOf(journal, what)?.harms && foes.length ? [...foes, undefined] : []
}

/** A large magick takes total concentration or 1 Fatigue, and doubles any penalty for subtlety. */
function planArt(journal: Journal, art: Art, casting: Casting): Plan {
  const { large = false, effort = 'normal', subtlety = 0 } = casting
  const fatigue = large && playsWith(journal, 'olderFatigue') ? 1 : drains(effort)
  return {
    approach: { ...casting, stat: 'magic', skill: art },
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
function planGift(journal: Journal, gift: Gift, casting: Casting): Plan | Refusal<Why> {
  const { target, subtlety = 0 } = casting
  const sorcery = gift.kind === 'sorcery'
  const plan: Plan = {
    approach: sorcery ? { ...casting, stat: 'magic', skill: gift.art } : { ...casting, stat: gift.stat },
    subtlety: ['subtlety', '', 0 - subtlety],
    against: sorcery ? SORCERY_DIFFICULTY : USUAL_DIFFICULTY,
    effort: gift.effort,
    large: false,
    concentrating: gift.effort === 'veryDraining',
    fatigue: sorcery && gift.high ? HIGH_FATIGUE : drains(gift.effort),
    needsFocus: !sorcery && gift.needsFocus,
    stake: gift.harms && target ? { kind: 'attack', target, brawn: 0 } : { kind: 'check' },
  }
  if (gift.id !== REVIVAL) return target && !isHere(journal, target) ? refuse('noSuchTarget') : plan
  if (!target || !revivable(journal).includes(target)) return refuse('beyondRevival')
  return {
    ...plan,
    against: REVIVAL_DIFFICULTY + Math.max(0, -trackOf(journal, 'hp', target).now),
    stake: { kind: 'revival', target, dooms: conditionOf(journal, target).dooms },
  }
}

export function planFor(journal: Journal, casting: Casting): Plan | Refusal<Why> {
  const { who, what } = casting
  const build = buildOf(journal, who)
  const gift = knows(build, what) ? giftOf(journal, what) : undefined
  if (gift?.kind !== 'power' && build.stats.magic <= 0) return refuse('needsMagic')
  if (gift) return planGift(journal, gift, casting)
  return isArt(what) && build.arts.includes(what) ? planArt(journal, what, casting) : refuse('notKnown')
}

/** Each Hero Point can stand in for 1 Fatigue. */
export const mostHeroPoints = (journal: Journal, who: string, { fatigue }: Plan): number =>
  Math.max(0, Math.min(fatigue, heroPointsOf(journal, who)))

function whyUnaffordable(journal: Journal, who: string, { fatigue, hero }: Paid): Why | undefined {
  if (!Number.isInteger(hero) || hero < 0 || fatigue < 0) return 'badAmount'
  if (hero > 0 && heroPointsOf(journal, who) < hero) return 'noHeroPoint'
  return trackOf(journal, 'fatigue', who).now < fatigue ? 'tooTired' : undefined
}

const paying = (who: string, { fatigue, hero }: Paid): Effects =>
  together({ moves: [[accountsOf('fatigue', who).now, SPENT, fatigue]] }, spendHero(who, hero))

/** The cost is paid in the same entry as the roll, whatever the roll shows. */
export function cast(
  journal: Journal,
  casting: Casting & { of: string; hero?: number },
  roll: Dice,
): CommandResult {
  const { of, who, what, target, hero = 0 } = casting
  const plan = planFor(journal, casting)
  if ('refused' in plan) return plan
  const { effort, large, concentrating, needsFocus, stake } = plan
  const cost = { fatigue: plan.fatigue - hero, hero }
  const why =
    whyNotAble(journal, who) ??
    whyUnaffordable(journal, who, cost) ??
    (needsFocus && !hasFocus(journal, who) ? 'noFocus' : undefined)
  if (why) return refuse(why)

  const magick = { of, who, what, large, effort, concentrating, target }
  const begun = together(acting(journal, who), needsFocus && spendFocus(who))
  if (effort === 'effortless') {
    const spent = together(begun, paying(who, cost))
    return openly(
      { kind: 'work', ...magick, ...cost },
      conclude(journal, { of, who, level: 1, stake }, { spent }),
    )
  }

  // The Focus that triggers a power is not also a +1.
  const focus = casting.focus && !needsFocus
  const checked = rollCheck(
    journal,
    { ...plan.approach, focus, of, who, against: plan.against },
    roll,
    plan.subtlety,
  )
  if ('refused' in checked) return checked
  const older = large && playsWith(journal, 'olderFatigue')
  const paid = older && checked.twelve ? { fatigue: 0, hero: 0 } : cost
  return openly(
    { kind: 'cast', ...magick, ...paid, ...checked.fields },
    conclude(
      journal,
      { of, who, level: checked.fields.level, stake },
      {
        lucky: checked.twelve ? who : undefined,
        refund: large && !older && plan.fatigue > 0 ? paid : undefined,
        spent: together(begun, checked.spent, paying(who, paid)),
      },
    ),
  )
}
