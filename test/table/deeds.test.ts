import * as v from 'valibot'
import { expect, test } from 'vitest'
import { MouseDeed } from '../../src/games/hmice/rules/deeds.ts'
import { TownDeed } from '../../src/games/town/rules/deeds.ts'
import { TableDeed } from '../../src/table/charter.ts'

const kindsOf = (schema) => (schema.options ? schema.options.flatMap(kindsOf) : schema.entries.kind.literal)

test('no game’s deed can be taken for one of the table’s, which are told first', () => {
  const shared = [TownDeed, MouseDeed].map((game) =>
    kindsOf(game).filter((kind) => kindsOf(TableDeed).includes(kind)),
  )
  expect(shared).toEqual([[], ['recover']])
  const readAs = (deed) => [v.is(TableDeed, deed), v.is(MouseDeed, deed)]
  expect(readAs({ kind: 'recover' })).toEqual([true, false])
  expect(readAs({ kind: 'recover', who: 'wren' })).toEqual([false, true])
})
