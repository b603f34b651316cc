import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import { openly, type Ruling, type Tale } from './ruling.ts'

/** What a new mouse starts with, unless the table says otherwise. */
export const HOUSE_NUMBERS = {
  skillPoints: { usual: 6, least: 0, most: 30 },
  powerPoints: { usual: 2, least: 0, most: 30 },
  baseHp: { usual: 10, least: 2, most: 30 },
}
export type HouseNumber = keyof typeof HOUSE_NUMBERS

const Setting = v.object({ points: v.number() })

export const houseNumber = (tale: Tale, rule: HouseNumber): number =>
  tale.record('houseNumber', rule, Setting)?.points ?? HOUSE_NUMBERS[rule].usual

export function setHouseNumber(rule: HouseNumber, points: number): Ruling {
  const { least, most } = HOUSE_NUMBERS[rule]
  if (!Number.isInteger(points) || points < least || points > most) return refuse('badAmount')
  return openly({ kind: 'houseNumber', rule, points }, { facts: [['houseNumber', rule, { points }]] })
}
