import * as v from 'valibot'
import { expect, test } from 'vitest'
import { TableEvent } from '#core/table/tableMeta.ts'
import { hmiceEvents } from '#games/hmice/rules/events.ts'
import { townEvents } from '#games/town/rules/events.ts'

const kindsOf = (schema) => (schema.options ? schema.options.flatMap(kindsOf) : schema.entries.kind.literal)

test('no game’s event can be taken for one of the table’s, which are told first', () => {
  const shared = [townEvents.schema, hmiceEvents.schema].map((game) =>
    kindsOf(game).filter((kind) => kindsOf(TableEvent).includes(kind)),
  )
  expect(shared).toEqual([[], ['recover']])
  const readAs = (event) => [v.is(TableEvent, event), v.is(hmiceEvents.schema, event)]
  expect(readAs({ kind: 'recover' })).toEqual([true, false])
  expect(readAs({ kind: 'recover', who: 'wren' })).toEqual([false, true])
})
