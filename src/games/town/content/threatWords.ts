import { searchKey } from '#sdk/rules.ts'
import type { TrackKind } from '../rules/accounts.ts'
import { MOST_DICE } from '../rules/spending.ts'

// How notes in English, French and Spanish give the dice of a creature or an event, without case or accents.

const HIT = 'hd|dv|dg|hit di[c]?e|des? de vie|dados? de golpe'
const SHOCK = 'sd|dc|shock di[c]?e|des? de choc|dados? de conmocion'
// With no accent, the French “dés” is also “des”, so it counts only at the end of a phrase or before a harm.
const ANY = 'dice|die|d6|dados?|des?(?=\\s*(?:$|[,;.)]|de degats))'

/** “3 HD”, or “HD: 3”. */
const counted = (unit: string): RegExp =>
  new RegExp(`\\b(\\d{1,3})[ -]?(?:${unit})\\b|\\b(?:${unit}) ?[:=]? ?(\\d{1,3})\\b`)

const COUNTS = { hd: counted(HIT), sd: counted(SHOCK), any: counted(`${ANY}|des(?= ?:)`) }
const SHOCKS = /\b(shock|choc|conmocion|sp|ps)\b/
const DAMAGES = /\b(damage|degats|dano|hp|pv|pg)\b/

interface Reading {
  dice: number
  /** Hit Dice or Shock Dice, if the note says which. */
  unit?: 'hd' | 'sd'
  harms?: TrackKind
}

/** One die, where the note gives none. */
export function diceIn(note: string): Reading {
  const lines = note.split('\n').map(searchKey)
  const [found] = (['hd', 'sd', 'any'] as const).flatMap((unit) =>
    lines.flatMap((line) => {
      const [, before, after] = COUNTS[unit].exec(line) ?? []
      return Number(before ?? after) > 0 ? { unit, line, dice: Number(before ?? after) } : []
    }),
  )
  const said = [found?.line ?? '', ...lines].find((line) => SHOCKS.test(line) || DAMAGES.test(line))
  return {
    dice: Math.min(found?.dice ?? 1, MOST_DICE),
    unit: found?.unit === 'any' ? undefined : found?.unit,
    harms: said === undefined ? undefined : SHOCKS.test(said) ? 'sp' : 'hp',
  }
}

export const isCreatureBy = (note: string): boolean => diceIn(note.slice(0, 200)).unit !== undefined

const ONLY_DICE = new RegExp(
  `^(?:${Object.values(COUNTS)
    .map(({ source }) => source)
    .join('|')})(?: (?:of |de )?(?:shock|choc|conmocion|damage|degats|dano))?[.,]?$`,
)

/** A line that says nothing more than `diceIn` reads. */
export const isOnlyDice = (line: string): boolean =>
  line.length < 40 && ONLY_DICE.test(searchKey(line).replace(/^- /, ''))
