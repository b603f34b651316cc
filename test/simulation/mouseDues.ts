import { bands, isHere } from '../../src/games/hmice/rules/bands.ts'
import { bookkeeping, gmDues } from '../../src/games/hmice/rules/bookkeeping.ts'
import { rest } from '../../src/games/hmice/rules/calendar.ts'
import { answerCall, pass } from '../../src/games/hmice/rules/checks.ts'
import { dealDamage, dodge, oppose } from '../../src/games/hmice/rules/contests.ts'
import { cardOf, healthOf } from '../../src/games/hmice/rules/foes.ts'
import { brace } from '../../src/games/hmice/rules/injuries.ts'
import { buildOf } from '../../src/games/hmice/rules/mouse.ts'
import { choicesFor, choose } from '../../src/games/hmice/rules/outcomes.ts'
import { resist } from '../../src/games/hmice/rules/venom.ts'
import { dueFor } from '../../src/games/hmice/rules/waiting.ts'
import { faces } from '../rules/desk.ts'

// What falls due in HMice, on a mouse's phone or the GM's.

export const hp = (who, points) => [[`now/hp:${who}`, points]]
export const usesFocus = ({ who, focus }) => (focus ? [[`now/focus:${who}`, -1]] : [])

const harm = (tale, who, points) => hp(who, -Math.max(0, points - buildOf(tale, who).armour))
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

const rolling = (rule) => (at, step) => ({ ruling: rule(at.tale, step, at.dice), open: usesFocus(step) })

const ANSWERS = {
  check: (at, step) =>
    at.random.chance(0.1) ? { name: 'pass', ruling: pass(at.tale, step) } : rolling(answerCall)(at, step),
  oppose: (at, step) => rolling(oppose)(at, { ...step, stat: 'brawn' }),
  dodge: rolling(dodge),
  venom: rolling(resist),
  brace: ({ tale, random }, step) => ({ ruling: brace(tale, step, random.dice) }),
  rest: ({ tale, points }, step) => ({ ruling: rest(tale, step, faces(points)), open: hp(step.who, points) }),
  damage({ tale, random }, step, { dice, brawn, target }) {
    const shown = Array.from({ length: dice }, () => random.dice(6))
    const open = bands(tale).has(target) ? [] : harm(tale, target, total(shown) + brawn)
    return { ruling: dealDamage(tale, step, faces(...shown)), open }
  },
  choice({ tale, random, who }, step, due) {
    const choice = random.pick([...choicesFor(tale, who, due), 'keep'])
    const open = {
      hero: [[`hero:${who}`, -1]],
      focus: usesFocus({ who, focus: true }),
      drop: [
        [`now/fatigue:${who}`, due.refund?.fatigue],
        [`hero:${who}`, due.refund?.hero],
      ],
    }[choice]
    return { name: `choose ${choice}`, ruling: choose(tale, { ...step, choice }), open }
  },
}

export const DUE_NAMES = [
  ...['check', 'oppose', 'dodge', 'venom', 'brace', 'rest', 'damage', 'contest', 'blow', 'wound'].map(
    (kind) => `due ${kind}`,
  ),
  ...['hero', 'focus', 'drop', 'keep'].map((choice) => `choose ${choice}`),
  'pass',
  'standing',
]

export function answerDue(at) {
  const due = at.who && dueFor(at.tale, at.who)
  const answer = ANSWERS[due?.kind]?.(at, { ...at.attempt, of: due.of }, due)
  return answer && { name: `due ${due.kind}`, once: `${due.of} ${due.kind}`, ...answer }
}

export function keepBooks({ gm, tale, random }) {
  const due = gmDues(gm).find(({ band }) => cardOf(gm, band))
  const shown = Array.from({ length: due?.dice ?? 2 }, () => random.dice(6))
  const ruling = bookkeeping(gm, faces(...shown))
  if (!ruling || !due) return ruling && { name: 'standing', ruling }
  const { stats, armour } = cardOf(gm, due.band)
  return {
    name: `due ${due.kind}`,
    ruling,
    once: `${due.of} ${due.kind}`,
    alwaysSealed: due.kind !== 'blow',
    open: due.kind === 'wound' ? harm(tale, due.who, total(shown) + stats.brawn) : [],
    sealed:
      due.kind === 'blow' && isHere(tale, due.band) ? hitsOn(gm, due.band, [due.points - armour]).sealed : [],
  }
}
