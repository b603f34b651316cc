interface Sketch {
  name: string
  age: string
  looks: string
  belongings: string
}

const characters: [Sketch, Sketch, Sketch] = [
  {
    name: 'Maya',
    age: '16',
    looks: 'Her brother’s jacket, ink on her fingers.',
    belongings: 'A torch, a bus pass',
  },
  { name: 'Theo', age: '17', looks: 'Tall, and sorry about it.', belongings: 'A bicycle with no brakes' },
  {
    name: 'June',
    age: '15',
    looks: 'Notices everything, says half of it.',
    belongings: 'Her grandmother’s diary',
  },
]

export const en = {
  characters,
  things: {
    radio: { name: 'The dead radio', note: 'At night it plays tomorrow’s weather.' },
    caretaker: { name: 'The caretaker', note: 'He has not aged since the flood.' },
    librarian: { name: 'Mrs. Alder', note: 'She took the 1961 newspapers off the shelf herself.' },
    mill: { name: 'The old mill', note: 'The wheel turns against the current.' },
    well: { name: 'The well under the school', note: 'Reveal it when they follow the caretaker.' },
  },
  goodScene: 'She kept the library open until the rain stopped.',
  steps: {
    handOff: 'Maya holds more creep than HP or SP, so she is at −4. Tap Give creep and hand one to Theo.',
    give: 'Creep also goes to whatever unsettles you. As a player, give one to the old mill.',
    heal: 'Maya is hurt, and people heal. As Maya, tap Ties, visit Mrs. Alder and spend a tie on HP.',
    place: 'Now take the GM’s seat, above. Tap + to add to the mill in secret: players never see its total.',
    grantXp: 'The group is close to a level. As the GM, tap XP and grant the award for surviving.',
    levelUp: 'Take any player’s seat. A level is waiting on their sheet: choose how to share it.',
  },
  step: (n: number, of: number) => `${n}/${of}`,
  done: 'That is the whole loop. At a real table each seat is its own phone.',
  leave: 'Start or join one',
}
