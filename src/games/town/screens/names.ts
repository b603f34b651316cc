import * as v from 'valibot'
import type { Table } from '../../../table/table.ts'
import { rituals } from '../rules/rituals.ts'
import { events } from '../rules/saves.ts'
import { characters, creatures, everyCharacter, isKnown, things } from '../rules/town.ts'
import type { Names } from '../text/en.ts'
import { text } from '../text/index.ts'

const Named = v.object({ name: v.string() })

/** On the GM's phone, with the ledger open, these include the names of what is still secret. */
export function namesAt(table: Table): Omit<Names, 'account'> {
  const creature = (id: string): string =>
    (creatures(table.journal).get(id) ?? table.ledger?.record('beast', id, Named))?.name || text.something
  return {
    creature,
    character: (id) => table.words.field(id, 'name').trim() || text.someone,
    thing(id = '') {
      const met = things(table.journal).get(id)
      const prepared = !isKnown(table.journal, met) && table.ledger && things(table.ledger).get(id)
      if (prepared || met) return (prepared || met)?.name ?? ''
      const event = events(table.journal).get(id)
      return event ? text.anEvent(event.said) : creature(id)
    },
    ritual(id) {
      const ritual = rituals(table.journal).get(id)
      return ritual?.creature ? text.ritualAgainst(creature(ritual.creature)) : ritual?.name || text.something
    },
  }
}

/** A phone's own characters, then those that it plays for a friend. With `ever`, its departed ones last. */
export function playedBy(table: Table, member: string, ever?: 'ever'): string[] {
  const living = [...characters(table.journal).values()]
  const own = living.filter(({ player }) => player === member)
  const lent = living.filter(({ player, standIn }) => standIn === member && player !== member)
  const departed = ever
    ? [...everyCharacter(table.journal).values()].filter(({ player, gone }) => gone && player === member)
    : []
  return [...own, ...lent, ...departed].map(({ id }) => id)
}
