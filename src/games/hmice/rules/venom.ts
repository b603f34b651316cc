import { refuse } from '../../../journal/action.ts'
import type { Dice } from '../../../journal/dice.ts'
import { following, rollCheck } from './checks.ts'
import { bodyFact, conditionOf, living, VENOM_FAILURES, whyNotAble, whyNotAlive } from './condition.ts'
import { dueOf, owe, settle } from './owing.ts'
import { type Effects, openly, type Ruling, type Tale, together } from './ruling.ts'
import type { Extras } from './sums.ts'
import { TREATING } from './traits.ts'
import { acting } from './turns.ts'

// A Brawn check each scene until it is treated. Three failures knock a mouse out.

/** A second dose changes nothing. */
export const envenom = (tale: Tale, of: string, who: string): Effects =>
  conditionOf(tale, who).venom ? {} : bodyFact(who, { venom: of })

/** The GM's word. */
export function setPoisoned(tale: Tale, { of, who, on }: { of: string; who: string; on: boolean }): Ruling {
  const why = whyNotAlive(tale, who)
  if (why) return refuse(why)
  return openly({ kind: 'poison', who, on }, on ? envenom(tale, of, who) : bodyFact(who, { venom: null }))
}

export function isFightingVenom(tale: Tale, who: string): boolean {
  const { venom, venomFailures } = conditionOf(tale, who)
  return venom !== undefined && venomFailures < VENOM_FAILURES
}

export const venomSpreads = (tale: Tale, scene: number): Effects =>
  together(
    ...living(tale)
      .filter((who) => isFightingVenom(tale, who))
      .map((who) => owe(who, { of: `scene${scene}.${who}`, kind: 'venom' })),
  )

export function resist(tale: Tale, attempt: { who: string; of: string } & Extras, roll: Dice): Ruling {
  const { who, of } = attempt
  const due = dueOf(tale, who, 'venom', of)
  const { venom } = conditionOf(tale, who)
  if (!due || !venom) return refuse('nothingDue')
  const checked = rollCheck(tale, { ...attempt, stat: 'brawn' }, roll)
  if ('refused' in checked) return checked
  return openly(
    { kind: 'resist', ...checked.told },
    settle(tale, who, due),
    following(tale, checked, { kind: 'venom', venom }),
  )
}

/** Cleverness and Healing. A partial success is enough. */
export function treat(
  tale: Tale,
  attempt: { of: string; who: string; target: string; against?: number } & Extras,
  roll: Dice,
): Ruling {
  const { who, target } = attempt
  const why = whyNotAble(tale, who) ?? (conditionOf(tale, target).venom ? undefined : 'notPoisoned')
  if (why) return refuse(why)
  const checked = rollCheck(tale, { ...attempt, ...TREATING }, roll)
  if ('refused' in checked) return checked
  return openly(
    { kind: 'treat', target, ...checked.told },
    following(tale, checked, { kind: 'treat', target }),
    acting(tale, who),
  )
}
