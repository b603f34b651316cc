import * as v from 'valibot'
import { characterName } from '../../../screens/names.ts'
import type { Table } from '../../../table/table.ts'
import { rituals } from '../rules/rituals.ts'
import { events } from '../rules/saves.ts'
import { creatures, isKnown, things } from '../rules/town.ts'
import type { Names } from '../text/en.ts'
import { text } from '../text/index.ts'

const Named = v.object({ name: v.string() })

/** On the GM's phone, with the ledger open, these include the names of what is still secret. */
export function namesAt(table: Table): Omit<Names, 'account' | 'houseRule'> {
  const creature = (id: string): string =>
    (creatures(table.journal).get(id) ?? table.ledger?.record('beast', id, Named))?.name || text.something
  return {
    creature,
    character: (id) => characterName(table, id),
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
