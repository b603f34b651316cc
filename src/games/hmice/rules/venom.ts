import type { Journal } from '#sdk/rules.ts'
import { type Dice, present, refuse } from '#sdk/rules.ts'
import { livingBands } from './bands.ts'
import { concludeCheck, rollCheck } from './checks.ts'
import { type CommandResult, type Effects, openly, together } from './commandResult.ts'
import { bodyFact, conditionOf, isFightingVenom, living, whyNotAble, whyNotAlive } from './condition.ts'
import { dueOf } from './dues.ts'
import type { Extras } from './rolls.ts'
import type { Actor } from './steps.ts'
import { GM, owe, settle } from './steps.ts'
import { TREATING } from './traits.ts'
import { acting } from './turns.ts'

// A Brawn check each scene until it is treated. Three failures knock a mouse or a band out.

/** A second dose changes nothing. */
export const envenom = (journal: Journal, of: string, who: string): Effects =>
  conditionOf(journal, who).venom ? {} : bodyFact(who, { venom: of })

/** The GM poisons or cures a mouse. */
export function setPoisoned(journal: Journal, { of, who, on }: Actor & { on: boolean }): CommandResult {
  const why = whyNotAlive(journal, who)
  if (why) return refuse(why)
  return openly({ kind: 'poison', who, on }, on ? envenom(journal, of, who) : bodyFact(who, { venom: null }))
}

/** The GM poisons or cures a whole band. It has a condition, as a mouse has, of which only venom is used. */
export function setBandPoisoned(
  journal: Journal,
  { of, band, on }: { of: string; band: string; on: boolean },
): CommandResult {
  if (!livingBands(journal).includes(band)) return refuse('noSuchTarget')
  return openly(
    { kind: 'poisonBand', band, on },
    on ? envenom(journal, of, band) : bodyFact(band, { venom: null }),
  )
}

/** The mice and the bands that could be treated. */
export const poisonedHere = (journal: Journal): string[] =>
  [...living(journal), ...livingBands(journal)].filter((each) => conditionOf(journal, each).venom)

/** The checks that a new scene calls for. A mouse whose player is away is spared. */
export const venomSpreads = (journal: Journal, scene: number): Effects =>
  together(
    ...present(journal)
      .filter((who) => !whyNotAlive(journal, who) && isFightingVenom(conditionOf(journal, who)))
      .map((who) => owe(who, { of: `scene${scene}.${who}`, kind: 'venom' })),
    ...livingBands(journal)
      .filter((band) => isFightingVenom(conditionOf(journal, band)))
      .map((band) => owe(GM, { of: `scene${scene}.${band}`, kind: 'bandVenom', band })),
  )

export function resist(journal: Journal, attempt: Actor & Extras, roll: Dice): CommandResult {
  const { who, of } = attempt
  const due = dueOf(journal, who, 'venom', of)
  const { venom } = conditionOf(journal, who)
  if (!due || !venom) return refuse('nothingDue')
  const checked = rollCheck(journal, { ...attempt, stat: 'brawn' }, roll)
  if ('refused' in checked) return checked
  return openly(
    { kind: 'resist', ...checked.fields },
    settle(journal, who, due),
    concludeCheck(journal, checked, { kind: 'venom', venom }),
  )
}

/** Cleverness and Healing. A partial success is enough. */
export function treat(
  journal: Journal,
  attempt: Actor & { target: string; against?: number } & Extras,
  roll: Dice,
): CommandResult {
  const { who, target } = attempt
  const why = whyNotAble(journal, who) ?? (conditionOf(journal, target).venom ? undefined : 'notPoisoned')
  if (why) return refuse(why)
  const checked = rollCheck(journal, { ...attempt, ...TREATING }, roll)
  if ('refused' in checked) return checked
  return openly(
    { kind: 'treat', target, ...checked.fields },
    concludeCheck(journal, checked, { kind: 'treat', target }),
    acting(journal, who),
  )
}
