import type { Dice } from '#sdk/rules.ts'
import { nth, shuffled } from './deal.ts'
import { t } from './messages.ts'
import { AGES, type Age, type Bystander, type Casting, type Role, SEXES } from './parts.ts'

export interface Person {
  name: string
  surname: string
  age: Age
  casting: Casting
  years: number
  /** The number of one of the setting's trades for that age. */
  trade: number
  /** The number of the want and secret that they have if the plot gives them no role. */
  aside: number
}

const YOUNGEST: Record<Age, number> = { old: 71, adult: 41, young: 14 }
const SPREAD: Record<Age, number> = { old: 8, adult: 8, young: 4 }
const ASIDES: Record<Age, number> = { old: 6, adult: 8, young: 8 }
const OF_EACH_AGE = 4

const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1)

/** Each language's list is as long as the others, so the same dice make the same town. */
const namesOf = (kind: Casting | 'family', roll: Dice): string[] =>
  shuffled(t(`names-${kind}`).split(', '), roll)

/** Two women and two men of each generation. Up to three families run through all three. */
export function townsfolk(roll: Dice): Person[] {
  const surnames = namesOf('family', roll)
  const families = roll(3)
  return AGES.flatMap((age, generation) => {
    const given = { f: namesOf(`${age}-f`, roll), m: namesOf(`${age}-m`, roll) }
    const trades = shuffled(numbers(OF_EACH_AGE), roll)
    const asides = shuffled(numbers(ASIDES[age]), roll)
    return shuffled([...SEXES, ...SEXES], roll).map((sex, index): Person => {
      const surname = nth(surnames, index < families ? index : generation * OF_EACH_AGE + index)
      return {
        name: `${nth(given[sex], index)} ${surname}`,
        surname,
        age,
        casting: `${age}-${sex}`,
        years: YOUNGEST[age] + roll(SPREAD[age]),
        trade: nth(trades, index),
        aside: nth(asides, index),
      }
    })
  })
}

export type Cast = Record<Role | Bystander, Person>

/** Roles are cast in the order given, so a change to a later one moves nobody before it. */
export function castPeople(people: Person[], roles: Partial<Record<Role, Casting>>, roll: Dice): Cast {
  const free = shuffled(people, roll)
  function take(suits: string): Person {
    const index = free.findIndex(({ casting }) => casting.startsWith(suits))
    if (index < 0) throw new Error(`Nobody is left to cast as ${suits}`)
    return nth(free.splice(index, 1), 0)
  }
  const wanted = {
    ...roles,
    friend: 'young',
    neighbour: 'adult',
    elder: 'old',
    extra1: '',
    extra2: '',
    extra3: '',
  }
  return Object.fromEntries(Object.entries(wanted).map(([slot, suits]) => [slot, take(suits)])) as Cast
}
