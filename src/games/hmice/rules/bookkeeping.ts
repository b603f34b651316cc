import { type Dice, rollMany, sum } from '../../../journal/dice.ts'
import { bands, bandsHere, isHere, standingFact } from './bands.ts'
import { type Due, dueKey, duesOf, GM } from './dues.ts'
import { type Card, cardOf, combatBonus, damageBonus, landing, reallyStanding } from './foes.ts'
import { injure, throughArmour } from './injuries.ts'
import { conclude } from './outcomes.ts'
import { settle } from './owing.ts'
import { levelOf } from './results.ts'
import { type GmView, openly, type Ruling } from './ruling.ts'
import { envenom } from './venom.ts'

// The ledger's side of each exchange. The table is told how it came out, and never the dice or the figures.

export type GmDue = Due<'contest' | 'blow' | 'wound'>

export const gmDues = ({ tale }: GmView): GmDue[] => duesOf(tale, GM) as GmDue[]

function answerContest(gm: GmView, due: Due<'contest'>, card: Card, roll: Dice): Ruling {
  const { of, who, band, stake, stat } = due
  const bonus = stat ? card.stats[stat] : combatBonus(gm, card, stake.kind === 'dodge' ? card.style : 'dodge')
  const dice = rollMany(roll, 2, 6)
  const level = levelOf(due.total - sum(dice) - bonus)
  return {
    ...openly(
      { kind: 'contest', of, who, target: band, level, over: stake.kind },
      settle(gm.tale, GM, due),
      conclude(gm.tale, { of, who, level, stake }, { lucky: due.twelve ? who : undefined, opposed: true }),
    ),
    sealed: { deed: { kind: 'foeRoll', band, dice, bonus } },
  }
}

function answerBlow(gm: GmView, due: Due<'blow'>, card: Card): Ruling {
  const { of, who, band } = due
  const here = isHere(gm.tale, band)
  const { moves, points, standing } = landing(gm, band, here ? [due.points - card.armour] : [])
  return {
    ...openly(
      {
        kind: 'blow',
        of,
        who,
        band,
        fell: standing < reallyStanding(gm, band),
        standing: here ? standing : 0,
      },
      settle(gm.tale, GM, due),
      here && standingFact(band, standing),
    ),
    sealed: { deed: { kind: 'foeHurt', band, points }, key: dueKey(due), moves },
  }
}

/** Venom needs a wound to get in. */
function answerWound(gm: GmView, due: Due<'wound'>, card: Card, roll: Dice): Ruling {
  const { tale } = gm
  const { of, who, band } = due
  const [dice, bonus] = [rollMany(roll, due.dice, 6), damageBonus(card)]
  const points = throughArmour(tale, who, sum(dice) + bonus)
  const venom = card.venom && points > 0
  return {
    ...openly(
      { kind: 'wound', of, who, band, points, venom },
      settle(tale, GM, due),
      injure(tale, of, who, points),
      venom && envenom(tale, of, who),
    ),
    sealed: { deed: { kind: 'foeRoll', band, dice, bonus } },
  }
}

/** A band from an earlier GM's ledger, which this one cannot read. */
export const unknownBand = (gm: GmView): string | undefined =>
  [...bandsHere(gm.tale).map(({ id }) => id), ...gmDues(gm).map(({ band }) => band)].find(
    (band) => bands(gm.tale).has(band) && !cardOf(gm, band),
  )

const nextDue = (gm: GmView): GmDue | undefined => gmDues(gm).find(({ band }) => cardOf(gm, band))

/** The next thing that the ledger owes, if it takes a roll. */
export function needsDice(gm: GmView): GmDue | undefined {
  const due = nextDue(gm)
  return due?.kind === 'blow' ? undefined : due
}

/** The next entry that the ledger owes. */
export function bookkeeping(gm: GmView, roll: Dice): Ruling | undefined {
  const due = nextDue(gm)
  const card = due && cardOf(gm, due.band)
  if (due && card) {
    if (due.kind === 'blow') return answerBlow(gm, due, card)
    return due.kind === 'wound' ? answerWound(gm, due, card, roll) : answerContest(gm, due, card, roll)
  }
  // After a correction, or harm that the GM dealt, everyone can see how many stand.
  for (const { id: band, standing: shown } of bandsHere(gm.tale)) {
    const standing = reallyStanding(gm, band)
    if (cardOf(gm, band) && standing !== shown)
      return openly({ kind: 'standing', band, standing }, standingFact(band, standing))
  }
  return undefined
}
