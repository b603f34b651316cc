// Entries and sheets name these by id. More may be added, but none may go.
import { expect, test } from 'vitest'
import { COMMON_SUBJECTS } from '#features/safety/Safety.tsx'
import { PREGENS } from '#games/hmice/content/pregens.ts'
import { HOUSE_NUMBERS, HOUSE_RULES as MICE_RULES } from '#games/hmice/rules/houseRules.ts'
import { STOCK } from '#games/hmice/rules/lore.ts'
import { ARTS, STARTER_SKILLS } from '#games/hmice/rules/traits.ts'
import { HOUSE_RULES as TOWN_RULES } from '#games/town/rules/houseRules.ts'
import { wireOf } from './golden.ts'

const { ids } = wireOf('6d31272')

test.each([
  ['townHouseRules', TOWN_RULES],
  ['miceHouseRules', MICE_RULES],
  ['houseNumbers', Object.keys(HOUSE_NUMBERS)],
  ['skills', Object.keys(STARTER_SKILLS)],
  ['arts', ARTS],
  ['lore', STOCK.map(({ id }) => id)],
  ['pregens', PREGENS.map(({ id }) => id)],
  ['subjects', COMMON_SUBJECTS],
])('the ids of %s are all still there', (name, now) => {
  expect(now).toEqual(expect.arrayContaining(ids[name]))
})
