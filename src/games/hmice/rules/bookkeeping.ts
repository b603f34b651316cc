import type { GmView } from '#sdk/rules.ts'
import { type Dice, refuse, rollMany, sum } from '#sdk/rules.ts'
import { STORY, venomAccount } from './accounts.ts'
import { bandsHere, bandsInPlay, standingFact } from './bands.ts'
import { type CommandResult, openly } from './commandResult.ts'
import { conditionOf } from './condition.ts'
import { duesOf } from './dues.ts'
import { applyHits, type Card, cardOf, combatBonus, damageBonus, reallyStanding } from './foes.ts'
import { injure, throughArmour } from './injuries.ts'
import { conclude } from './outcomes.ts'
import { levelOf, USUAL_DIFFICULTY } from './rolls.ts'
import { type Due, dueId, dueKey, GM, settle } from './steps.ts'
import { envenom } from './venom.ts'

// The creatures' side of each exchange, which the GM's phone answers by itself. Players learn the outcome;
// the dice and the creatures' figures stay in the ledger.

export type GmDue = Due<'contest' | 'blow' | 'wound' | 'bandVenom'>

export const gmDues = ({ journal }: GmView): GmDue[] => duesOf(journal, GM) as GmDue[]

function answerContest(gm: GmView, due: Due<'contest'>, card: Card, roll: Dice): CommandResult {
  const { of, who, band, stake, stat } = due
  const bonus = stat ? card.stats[stat] : combatBonus(gm, card, stake.kind === 'dodge' ? card.style : 'dodge')
  const dice = rollMany(roll, 2, 6)
  const rolled = levelOf(due.total - sum(dice) - bonus)
  const level = conditionOf(gm.journal, band).awake ? rolled : Math.max(1, rolled)
  return {
    ...openly(
      { kind: 'contest', of, who, target: band, level, over: stake.kind },
      settle(gm.journal, GM, due),
      conclude(gm.journal, { of, who, level, stake }, { lucky: due.twelve ? who : undefined, opposed: true }),
    ),
    sealed: { event: { kind: 'foeRoll', band, dice, bonus } },
  }
}

function answerBlow(gm: GmView, due: Due<'blow'>, card: Card): CommandResult {
  const { of, who, band } = due
  const { moves, points, standing } = applyHits(gm, band, [due.points - card.armour])
  return {
    ...openly(
      { kind: 'blow', of, who, band, fell: standing < reallyStanding(gm, band), standing },
      settle(gm.journal, GM, due),
      standingFact(gm.journal, band, standing),
    ),
    sealed: { event: { kind: 'foeHurt', band, points }, key: dueKey(due), moves },
  }
}

/** A hit poisons only if it gets through armour. */
function answerWound(gm: GmView, due: Due<'wound'>, card: Card, roll: Dice): CommandResult {
  const { journal } = gm
  const { of, who, band } = due
  const [dice, bonus] = [rollMany(roll, due.dice, 6), damageBonus(card)]
  const points = throughArmour(journal, who, sum(dice) + bonus)
  const venom = card.venom && points > 0
  return {
    ...openly(
      { kind: 'wound', of, who, band, points, venom },
      settle(journal, GM, due),
      injure(journal, of, who, points),
      venom && envenom(journal, of, who),
    ),
    sealed: { event: { kind: 'foeRoll', band, dice, bonus } },
  }
}

function answerVenom({ journal }: GmView, due: Due<'bandVenom'>, card: Card, roll: Dice): CommandResult {
  const { band } = due
  const { venom = '', venomFailures } = conditionOf(journal, band)
  const [dice, bonus] = [rollMany(roll, 2, 6), card.stats.brawn]
  const held = sum(dice) + bonus >= USUAL_DIFFICULTY
  return {
    ...openly(
      { kind: 'bandResist', band, held, failures: venomFailures + Number(!held) },
      settle(journal, GM, due),
      !held && { moves: [[STORY, venomAccount(venom), 1]] },
    ),
    sealed: { event: { kind: 'foeRoll', band, dice, bonus } },
  }
}

/** A band from an earlier GM's ledger, which this one cannot read. */
export const unknownBand = (gm: GmView): string | undefined =>
  bandsHere(gm.journal).find(({ id }) => !cardOf(gm, id))?.id

/**
 * Corrects a band's public count when it differs from the ledger, as after an undo or harm dealt while
 * offline. A band that was sent off stays at 0.
 */
export function recount(gm: GmView): CommandResult | undefined {
  for (const { id: band, standing: shown, sentOff } of bandsInPlay(gm.journal)) {
    const standing = sentOff ? 0 : cardOf(gm, band) ? reallyStanding(gm, band) : shown
    if (standing !== shown)
      return openly({ kind: 'standing', band, standing }, standingFact(gm.journal, band, standing))
  }
  return undefined
}

const nextDue = (gm: GmView): GmDue | undefined => gmDues(gm).find(({ band }) => cardOf(gm, band))

/** The GM's next step, if it needs a roll. */
export function needsDice(gm: GmView): GmDue | undefined {
  const due = nextDue(gm)
  return due?.kind === 'blow' || recount(gm) ? undefined : due
}

/** The GM's next automatic entry. A recount comes first, so that a fallen creature does not roll. */
export function bookkeeping(gm: GmView, roll: Dice): CommandResult | undefined {
  const [recounted, due] = [recount(gm), nextDue(gm)]
  const card = due && cardOf(gm, due.band)
  if (recounted || !due || !card) return recounted
  if (due.kind === 'blow') return answerBlow(gm, due, card)
  if (due.kind === 'bandVenom') return answerVenom(gm, due, card, roll)
  return due.kind === 'wound' ? answerWound(gm, due, card, roll) : answerContest(gm, due, card, roll)
}

/** Answers `due` with real dice. Refused if it stopped being next while the GM was entering them. */
export function rollFor(gm: GmView, due: GmDue, roll: Dice): CommandResult {
  const next = needsDice(gm)
  return (next && dueId(next) === dueId(due) && bookkeeping(gm, roll)) || refuse('nothingDue')
}
