import type { TownParts } from '../../rules/adventure.ts'
import { ITEMS, type Outline, THREADS } from './outline.ts'
import { PLACES } from './parts.ts'
import type { Cast } from './people.ts'

type Thing = TownParts['things'][number]

function noteOn({ say, text, motive, cast, people }: Outline, slot: keyof Cast): string {
  const person = cast[slot]
  const kin = people.filter((other) => other !== person && other.surname === person.surname)
  return [
    say('person-trade', { age: person.years, trade: text('setting', `${person.age}${person.trade}`) }),
    ...(kin.length ? [say('person-family', { names: kin.map(({ name }) => name) })] : []),
    say('person-want', { want: motive(slot, 'want') }),
    say('person-secret', { secret: motive(slot, 'secret') }),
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
      thing('person', person.name, noteOn(outline, slot as keyof Cast)),
    ),
    ...PLACES.map((place) =>
      thing('place', nameOf(place), text('setting', `${place}-look`), place === 'lair'),
    ),
    ...THREADS.map((part) => thing('item', nameOf(ITEMS[part]), text(part, 'item-note'))),
  ]
}
