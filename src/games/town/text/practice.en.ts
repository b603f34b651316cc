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
    handOff:
      'Creep is how much the town gets to you. Maya’s is over her HP and SP, so she is at −4. Tap Give creep, then Theo.',
    give: 'You can also give it to whatever unsettles you. As a player, give one to the old mill.',
    heal: 'Maya is hurt, and people heal. As Maya, tap Ties, visit Mrs. Alder and spend a tie on HP.',
    place: 'Take the GM’s seat, above. Tap + to add to the mill in secret: players never see its total.',
    event: 'What players feed, the GM spends against them. Tap Spend, the old mill, then 1 die of shock.',
    save: 'It strikes everyone. Take Theo’s seat, and roll the save that waits on his sheet.',
    grantXp: 'Facing the town earns XP. As the GM, tap XP and grant the award for surviving.',
    levelUp: 'That is a level. As Theo, answer what waits on the sheet, and choose how to share it.',
  },
  step: (n: number, of: number) => `${n}/${of}`,
  done: 'That is the whole loop. At a real table each seat is its own phone.',
  leave: 'Start or join one',
}
