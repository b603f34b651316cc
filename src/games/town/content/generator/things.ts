import type { TownParts } from '../../rules/adventure.ts'
import { ITEMS, type Outline, THREADS } from './outline.ts'
import { PLACES } from './parts.ts'
import type { Person } from './people.ts'

type Thing = TownParts['things'][number]

function noteOn(outline: Outline, slot: string, person: Person): string {
  const { say, text, people } = outline
  const part = THREADS.find((each) => slot in outline[each].roles)
  const own = (field: string): string =>
    part ? text(part, `${slot}-${field}`) : say(`aside-${person.age}-${person.aside}-${field}`)
  const kin = people.filter((other) => other !== person && other.surname === person.surname)
  return [
    say('person-trade', { age: person.years, trade: text('setting', `${person.age}${person.trade}`) }),
    ...(kin.length ? [say('person-family', { names: kin.map(({ name }) => name) })] : []),
    say('person-want', { want: own('want') }),
    say('person-secret', { secret: own('secret') }),
  ].join('\n')
}

export function thingsOf(outline: Outline): Thing[] {
  const { text, nameOf } = outline
  const thing = (kind: Thing['kind'], name: string, note: string, lair = false): Thing => ({
    name,
    kind,
    note,
    alias: '',
    lair,
  })
  return [
    ...Object.entries(outline.cast).map(([slot, person]) =>
      thing('person', person.name, noteOn(outline, slot, person)),
    ),
    ...PLACES.map((place) =>
      thing('place', nameOf(place), text('setting', `${place}-look`), place === 'lair'),
    ),
    ...THREADS.map((part) => thing('item', nameOf(ITEMS[part]), text(part, 'item-note'))),
  ]
}
