import type { Journal } from '#sdk/rules.ts'
import { characters, type Dice, refuse, rollMany, sum } from '#sdk/rules.ts'
import { bands, bandsHere, COVER, isHere } from './bands.ts'
import { type CommandResult, type Effects, openly, type Why } from './commandResult.ts'
import { able, conditionOf, whyNotAble } from './condition.ts'
import { dueOf } from './dues.ts'
import type { Term } from './events.ts'
import { injure, throughArmour } from './injuries.ts'
import type { Weapon } from './mouse.ts'
import { buildOf } from './mouse.ts'
import { touches } from './names.ts'
import { conclude } from './outcomes.ts'
import type { Approach, Extras } from './rolls.ts'
import { levelOf, type Rolled, rollWith } from './rolls.ts'
import type { Actor } from './steps.ts'
import { GM, owe, type Stake, settle } from './steps.ts'
import type { Stat } from './traits.ts'
import { acting } from './turns.ts'

// Opposed rolls. Each mouse rolls on its own phone, and the GM's phone rolls for a creature.

/** `target` is a mouse or a band. */
type Opening = Actor & { target: string }

export const UNARMED: Weapon = { name: '', style: 'melee' }

/** Agility and Perception oppose each other. Any other stat is opposed by itself. */
export const usualAnswer = (stat: Stat): Stat =>
  stat === 'agility' ? 'perception' : stat === 'perception' ? 'agility' : stat

const whyNoContest = (journal: Journal, { who, target }: Opening): Why | undefined =>
  whyNotAble(journal, who) ??
  (isHere(journal, target) || (target !== who && able(journal).includes(target)) ? undefined : 'noSuchTarget')

function oweAnswer(
  journal: Journal,
  { of, who, target }: Opening,
  rolled: Rolled,
  stake: Stake,
  stat?: Stat,
): Effects {
  const firstRoll = { of, who, total: rolled.fields.total, twelve: rolled.twelve, stake, stat }
  return characters(journal).has(target)
    ? owe(target, { kind: 'oppose', ...firstRoll })
    : owe(GM, { kind: 'contest', ...firstRoll, band: target })
}

export function challenge(
  journal: Journal,
  opening: Opening & Extras & { stat: Stat; skill?: string; answeredWith?: Stat },
  roll: Dice,
): CommandResult {
  const why = whyNoContest(journal, opening)
  if (why) return refuse(why)
  const { of, who, target, stat, answeredWith = usualAnswer(stat) } = opening
  const rolled = rollWith(journal, who, opening, roll)
  if ('refused' in rolled) return rolled
  return openly(
    { kind: 'challenge', of, target, ...rolled.fields },
    rolled.spent,
    oweAnswer(journal, opening, rolled, { kind: 'check' }, answeredWith),
  )
}

/** A combat roll. A familiarity with the weapon or with the target is added automatically. */
export function fightingWith(
  journal: Journal,
  who: string,
  target: string,
  extras: Extras,
  weapon?: Weapon,
): Approach {
  const about = { region: '', weapon: weapon?.name, creature: bands(journal).get(target)?.name }
  const touched = buildOf(journal, who).familiarities.filter(({ name, kind }) =>
    touches(name, about[kind] ?? ''),
  )
  return {
    ...extras,
    pair: weapon?.style ?? 'dodge',
    familiarities: [...(extras.familiarities ?? []), ...touched.map(({ name }) => name)],
  }
}

/** A captive is unarmed. */
export const weaponsOf = (journal: Journal, who: string): Weapon[] =>
  conditionOf(journal, who).captured ? [UNARMED] : [...buildOf(journal, who).weapons, UNARMED]

/** An attack is opposed by Dodge. */
export function attack(
  journal: Journal,
  opening: Opening & Extras & { weapon: string },
  roll: Dice,
): CommandResult {
  const { of, who, target } = opening
  const weapon = weaponsOf(journal, who).find(({ name }) => name === opening.weapon)
  const why = whyNoContest(journal, opening)
  if (why || !weapon) return refuse(why ?? (conditionOf(journal, who).captured ? 'captured' : 'notKnown'))
  const rolled = rollWith(journal, who, fightingWith(journal, who, target, opening, weapon), roll)
  if ('refused' in rolled) return rolled
  const brawn = weapon.style === 'melee' ? buildOf(journal, who).stats.brawn : 0
  return openly(
    { kind: 'attack', of, target, weapon: weapon.name, ...rolled.fields },
    rolled.spent,
    oweAnswer(journal, opening, rolled, { kind: 'attack', target, brawn }),
    acting(journal, who),
  )
}

/** A standing barricade shelters every mouse who is free. */
export function coverFor(journal: Journal, who: string): Term {
  const sheltered =
    bandsHere(journal).some(({ side }) => side === 'cover') && !conditionOf(journal, who).captured
  return ['cover', '', sheltered ? COVER : 0]
}

export function dodge(journal: Journal, { who, of, ...extras }: Actor & Extras, roll: Dice): CommandResult {
  const due = dueOf(journal, who, 'dodge', of)
  if (!due) return refuse('nothingDue')
  const target = due.band
  const rolled = rollWith(
    journal,
    who,
    fightingWith(journal, who, target, extras),
    roll,
    coverFor(journal, who),
  )
  if ('refused' in rolled) return rolled
  return openly(
    { kind: 'dodge', of, target, ...rolled.fields },
    settle(journal, who, due),
    rolled.spent,
    oweAnswer(journal, { of, who, target }, rolled, { kind: 'dodge', target }),
  )
}

/** The second mouse's roll. If both rolled a natural 12, neither can raise it. */
export function oppose(
  journal: Journal,
  { who, of, ...approach }: Actor & Approach,
  roll: Dice,
): CommandResult {
  const due = dueOf(journal, who, 'oppose', of)
  if (!due) return refuse('nothingDue')
  const attacked = due.stake.kind === 'attack'
  const rolled = rollWith(journal, who, attacked ? { ...approach, pair: 'dodge' } : approach, roll)
  if ('refused' in rolled) return rolled
  const level = levelOf(due.total - rolled.fields.total)
  const lucky = due.twelve === rolled.twelve ? undefined : rolled.twelve ? who : due.who
  return openly(
    { kind: 'oppose', of, target: due.who, level, over: due.stake.kind, ...rolled.fields },
    settle(journal, who, due),
    conclude(
      journal,
      { of, who: due.who, level, stake: due.stake },
      { lucky, spent: rolled.spent, opposed: true },
    ),
  )
}

/** Armour stops its level of each hit. A creature's is in the ledger, so the GM's phone takes it off. */
export function dealDamage(journal: Journal, { who, of }: Actor, roll: Dice): CommandResult {
  const due = dueOf(journal, who, 'damage', of)
  if (!due) return refuse('nothingDue')
  const { target } = due
  const dice = rollMany(roll, due.dice, 6)
  const points = Math.max(0, sum(dice) + due.brawn)
  return openly(
    { kind: 'damage', who, of, target, dice, points },
    settle(journal, who, due),
    bands(journal).has(target)
      ? owe(GM, { of, kind: 'blow', who, band: target, points })
      : injure(journal, of, target, throughArmour(journal, target, points)),
  )
}
