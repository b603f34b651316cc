import { refuse } from '../../../journal/action.ts'
import type { Dice } from '../../../journal/dice.ts'
import { characters } from '../../../rules/party.ts'
import type { TrackKind } from './accounts.ts'
import { creepOver } from './character.ts'
import { targetOf } from './houseRules.ts'
import type { Ruling } from './ruling.ts'
import type { Town } from './town.ts'

const PENALTY = 4

export interface Roll {
  who: string
  dice: number[]
  penalty: number
  passed: boolean
}

/** A d20, less any penalty, against the table's target. HP governs physical tests, and SP the rest. */
export function rollTest(town: Town, who: string, track: TrackKind, roll: Dice): Roll {
  const die = roll(20)
  const penalty = creepOver(town, track, who) > 0 ? PENALTY : 0
  return { who, dice: [die], penalty, passed: die - penalty >= targetOf(town) }
}

export function test(town: Town, { who, track }: { who: string; track: TrackKind }, roll: Dice): Ruling {
  if (!characters(town).has(who)) return refuse('noSuchCharacter')
  return { open: { deed: { kind: 'test', track, ...rollTest(town, who, track, roll) } } }
}
