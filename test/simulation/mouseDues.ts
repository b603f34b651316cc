import { bands } from '#games/hmice/rules/bands.ts'
import { bookkeeping, gmDues } from '#games/hmice/rules/bookkeeping.ts'
import { rest } from '#games/hmice/rules/calendar.ts'
import { answerCall, pass } from '#games/hmice/rules/checks.ts'
import { dealDamage, dodge, oppose } from '#games/hmice/rules/contests.ts'
import { dueFor } from '#games/hmice/rules/dues.ts'
import { cardOf, healthOf } from '#games/hmice/rules/foes.ts'
import { brace } from '#games/hmice/rules/injuries.ts'
import { buildOf } from '#games/hmice/rules/mouse.ts'
import { choicesFor, choose } from '#games/hmice/rules/outcomes.ts'
import { resist } from '#games/hmice/rules/venom.ts'
import { faces } from '../games/town/replica.ts'

// What falls due in HMice, on a mouse's phone or the GM's.

export const hp = (who, points) => [[`now/hp:${who}`, points]]
export const usesFocus = ({ who, focus }) => (focus ? [[`now/focus:${who}`, -1]] : [])

const harm = (journal, who, points) => hp(who, -Math.max(0, points - buildOf(journal, who).armour))
const total = (dice) => dice.reduce((sum, face) => sum + face, 0)

/** Each hit takes what it can from the first who stands. */
export function hitsOn(gm, band, hits) {
  const standing = healthOf(gm, band)
    .map(({ now }, nth) => ({ now, nth }))
    .filter(({ now }) => now > 0)
  const sealed = []
  for (const hit of hits) {
    if (hit <= 0 || standing.length === 0) continue
    const taken = Math.min(hit, standing[0].now)
    sealed.push([`now/foe:${band}:${standing[0].nth}`, -taken])
    standing[0].now -= taken
    if (standing[0].now === 0) standing.shift()
  }
  return { sealed, standing }
}

const rolling = (rule) => (at, step) => ({ result: rule(at.journal, step, at.dice), open: usesFocus(step) })

const ANSWERS = {
  check: (at, step) =>
    at.random.chance(0.1) ? { name: 'pass', result: pass(at.journal, step) } : rolling(answerCall)(at, step),
  oppose: (at, step) => rolling(oppose)(at, { ...step, stat: 'brawn' }),
  dodge: rolling(dodge),
  venom: rolling(resist),
  brace: ({ journal, random }, step) => ({ result: brace(journal, step, random.dice) }),
  rest: ({ journal, points }, step) => ({
    result: rest(journal, step, faces(points)),
    open: hp(step.who, points),
  }),
  damage({ journal, random }, step, { dice, brawn, target }) {
    const shown = Array.from({ length: dice }, () => random.dice(6))
    const open = bands(journal).has(target) ? [] : harm(journal, target, total(shown) + brawn)
    return { result: dealDamage(journal, step, faces(...shown)), open }
  },
  choice({ journal, random, who }, step, due) {
    const choice = random.pick([...choicesFor(journal, who, due), 'keep'])
    const open = {
      hero: [[`hero:${who}`, -1]],
      focus: usesFocus({ who, focus: true }),
      drop: [
        [`now/fatigue:${who}`, due.refund?.fatigue],
        [`hero:${who}`, due.refund?.hero],
      ],
    }[choice]
    return { name: `choose ${choice}`, result: choose(journal, { ...step, choice }), open }
  },
}

export const DUE_NAMES = [
  ...['check', 'oppose', 'dodge', 'venom', 'brace', 'rest', 'damage', 'contest', 'blow', 'wound'].map(
    (kind) => `due ${kind}`,
  ),
  ...['hero', 'focus', 'drop', 'keep'].map((choice) => `choose ${choice}`),
  'pass',
  'due bandVenom',
  'standing',
]

export function answerDue(at) {
  const due = at.who && dueFor(at.journal, at.who)
  const answer = ANSWERS[due?.kind]?.(at, { ...at.attempt, of: due.of }, due)
  return answer && { name: `due ${due.kind}`, once: `${due.of} ${due.kind}`, ...answer }
}

export function doBookkeeping({ gm, journal, random }) {
  const due = gmDues(gm).find(({ band }) => cardOf(gm, band))
  const shown = Array.from({ length: due?.dice ?? 2 }, () => random.dice(6))
  const result = bookkeeping(gm, faces(...shown))
  if (!result || result.open.event.kind === 'standing') return result && { name: 'standing', result }
  const { stats, armour } = cardOf(gm, due.band)
  return {
    name: `due ${due.kind}`,
    result,
    once: `${due.of} ${due.kind}`,
    alwaysSealed: due.kind !== 'blow',
    open: due.kind === 'wound' ? harm(journal, due.who, total(shown) + stats.brawn) : [],
    sealed: due.kind === 'blow' ? hitsOn(gm, due.band, [due.points - armour]).sealed : [],
  }
}
