import { refuse } from '../../../journal/action.ts'
import { type Dice, rollMany, sum } from '../../../journal/dice.ts'
import { characters } from '../../../rules/party.ts'
import { bands, bandsHere, COVER, isHere } from './bands.ts'
import type { Weapon } from './build.ts'
import { conditionOf, whyNotAble } from './condition.ts'
import type { Term } from './deeds.ts'
import { GM, type Stake } from './dues.ts'
import { injure, throughArmour } from './injuries.ts'
import { spellingsOf } from './loreNames.ts'
import { buildOf } from './mouse.ts'
import { conclude } from './outcomes.ts'
import { dueOf, owe, settle } from './owing.ts'
import { levelOf } from './results.ts'
import { type Rolled, rollWith } from './rolling.ts'
import { type Effects, openly, type Ruling, type Tale, type Why } from './ruling.ts'
import type { Approach, Extras } from './sums.ts'
import type { Stat } from './traits.ts'
import { acting } from './turns.ts'

// Opposed rolls. Each side rolls on its own phone, and a creature's side is rolled by the ledger.

interface Opening {
  of: string
  who: string
  /** A mouse or a band. */
  target: string
}

export const UNARMED: Weapon = { name: '', style: 'melee' }

/** Sneaking meets watching, and watching meets sneaking. Otherwise like meets like. */
export const usualAnswer = (stat: Stat): Stat =>
  stat === 'agility' ? 'perception' : stat === 'perception' ? 'agility' : stat

const whyNoContest = (tale: Tale, { who, target }: Opening): Why | undefined =>
  whyNotAble(tale, who) ??
  (isHere(tale, target) || (target !== who && !whyNotAble(tale, target)) ? undefined : 'noSuchTarget')

function awaiting(
  tale: Tale,
  { of, who, target }: Opening,
  rolled: Rolled,
  stake: Stake,
  stat?: Stat,
): Effects {
  const half = { of, who, total: rolled.told.total, twelve: rolled.twelve, stake, stat }
  return characters(tale).has(target)
    ? owe(target, { kind: 'oppose', ...half })
    : owe(GM, { kind: 'contest', ...half, band: target })
}

export function challenge(
  tale: Tale,
  opening: Opening & Extras & { stat: Stat; skill?: string; answeredWith?: Stat },
  roll: Dice,
): Ruling {
  const why = whyNoContest(tale, opening)
  if (why) return refuse(why)
  const { of, who, target, stat, answeredWith = usualAnswer(stat) } = opening
  const rolled = rollWith(tale, who, opening, roll)
  if ('refused' in rolled) return rolled
  return openly(
    { kind: 'challenge', of, target, ...rolled.told },
    rolled.spent,
    awaiting(tale, opening, rolled, { kind: 'check' }, answeredWith),
  )
}

/** A familiarity with the weapon in hand, or with the creature faced, adds by itself. "Shrew" covers "Shrews" and "Musaraignes". */
export function fightingWith(
  tale: Tale,
  who: string,
  target: string,
  extras: Extras,
  weapon?: Weapon,
): Approach {
  const about = { region: '', weapon: weapon?.name, creature: bands(tale).get(target)?.name }
  const touched = buildOf(tale, who).familiarities.filter(({ name, kind }) => {
    const [known, met] = [name, about[kind] ?? ''].map((words) => words.toLowerCase()) as [string, string]
    const abroad = spellingsOf(name).some((spelt) => met.includes(spelt.toLowerCase()))
    return met !== '' && (abroad || met.includes(known) || known.includes(met))
  })
  return {
    ...extras,
    pair: weapon?.style ?? 'dodge',
    familiarities: [...(extras.familiarities ?? []), ...touched.map(({ name }) => name)],
  }
}

/** A captive has only tooth and claw. */
export const weaponsOf = (tale: Tale, who: string): Weapon[] =>
  conditionOf(tale, who).captured ? [UNARMED] : [...buildOf(tale, who).weapons, UNARMED]

/** An attack is opposed by Dodge. */
export function attack(tale: Tale, opening: Opening & Extras & { weapon: string }, roll: Dice): Ruling {
  const { of, who, target } = opening
  const weapon = weaponsOf(tale, who).find(({ name }) => name === opening.weapon)
  const why = whyNoContest(tale, opening)
  if (why || !weapon) return refuse(why ?? (conditionOf(tale, who).captured ? 'captured' : 'notKnown'))
  const rolled = rollWith(tale, who, fightingWith(tale, who, target, opening, weapon), roll)
  if ('refused' in rolled) return rolled
  const brawn = weapon.style === 'melee' ? buildOf(tale, who).stats.brawn : 0
  return openly(
    { kind: 'attack', of, target, weapon: weapon.name, ...rolled.told },
    rolled.spent,
    awaiting(tale, opening, rolled, { kind: 'attack', target, brawn }),
    acting(tale, who),
  )
}

/** A standing barricade shelters every mouse who is free. */
export function coverFor(tale: Tale, who: string): Term {
  const sheltered = bandsHere(tale).some(({ side }) => side === 'cover') && !conditionOf(tale, who).captured
  return ['cover', '', sheltered ? COVER : 0]
}

export function dodge(
  tale: Tale,
  { who, of, ...extras }: { who: string; of: string } & Extras,
  roll: Dice,
): Ruling {
  const due = dueOf(tale, who, 'dodge', of)
  if (!due) return refuse('nothingDue')
  const target = due.band
  const rolled = rollWith(tale, who, fightingWith(tale, who, target, extras), roll, coverFor(tale, who))
  if ('refused' in rolled) return rolled
  return openly(
    { kind: 'dodge', of, target, ...rolled.told },
    settle(tale, who, due),
    rolled.spent,
    awaiting(tale, { of, who, target }, rolled, { kind: 'dodge', target }),
  )
}

/** The second mouse's roll. If both rolled a natural 12, neither can raise it. */
export function oppose(
  tale: Tale,
  { who, of, ...approach }: { who: string; of: string } & Approach,
  roll: Dice,
): Ruling {
  const due = dueOf(tale, who, 'oppose', of)
  if (!due) return refuse('nothingDue')
  const attacked = due.stake.kind === 'attack'
  const rolled = rollWith(tale, who, attacked ? { ...approach, pair: 'dodge' } : approach, roll)
  if ('refused' in rolled) return rolled
  const level = levelOf(due.total - rolled.told.total)
  const lucky = due.twelve === rolled.twelve ? undefined : rolled.twelve ? who : due.who
  return openly(
    { kind: 'oppose', of, target: due.who, level, over: due.stake.kind, ...rolled.told },
    settle(tale, who, due),
    conclude(
      tale,
      { of, who: due.who, level, stake: due.stake },
      { lucky, spent: rolled.spent, opposed: true },
    ),
  )
}

/** Armour stops its level of each hit. A creature's is in the ledger, so the GM's phone takes it off. */
export function dealDamage(tale: Tale, { who, of }: { who: string; of: string }, roll: Dice): Ruling {
  const due = dueOf(tale, who, 'damage', of)
  if (!due) return refuse('nothingDue')
  const { target } = due
  const dice = rollMany(roll, due.dice, 6)
  const points = Math.max(0, sum(dice) + due.brawn)
  return openly(
    { kind: 'damage', who, of, target, dice, points },
    settle(tale, who, due),
    bands(tale).has(target)
      ? owe(GM, { of, kind: 'blow', who, band: target, points })
      : injure(tale, of, target, throughArmour(tale, target, points)),
  )
}
