import type { Catalogue } from './practice.ts'

export const es: Catalogue = {
  characters: [
    {
      name: 'Maya',
      age: '16',
      looks: 'La chaqueta de su hermano, tinta en los dedos.',
      belongings: 'Una linterna, un pase de autobús',
    },
    {
      name: 'Theo',
      age: '17',
      looks: 'Alto, y pide perdón por ello.',
      belongings: 'Una bicicleta sin frenos',
    },
    { name: 'June', age: '15', looks: 'Lo nota todo, dice la mitad.', belongings: 'El diario de su abuela' },
  ],
  things: {
    radio: { name: 'La radio muerta', note: 'De noche da el tiempo de mañana.' },
    caretaker: { name: 'El conserje', note: 'No ha envejecido desde la inundación.' },
    librarian: { name: 'Doña Alicia', note: 'Ella misma retiró del estante los periódicos de 1961.' },
    mill: { name: 'El viejo molino', note: 'La rueda gira contra la corriente.' },
    well: { name: 'El pozo bajo la escuela', note: 'Revélalo cuando sigan al conserje.' },
  },
  goodScene: 'Dejó abierta la biblioteca hasta que paró de llover.',
  steps: {
    handOff:
      'Los escalofríos miden cuánto te afecta el pueblo. Maya tiene más que PV y PE: está a −4. Toca Escalofrío y luego Theo.',
    give: 'También puedes darlos a lo que te inquiete. Como jugador, dale uno al viejo molino.',
    heal: 'Maya está herida, y la gente cura. Como Maya, toca Lazos, visita a doña Alicia y gasta un lazo en PV.',
    place:
      'Toma el asiento del DJ, arriba. Toca + para alimentar el molino en secreto: los jugadores nunca ven su total.',
    event:
      'Lo que los jugadores alimentan se vuelve contra ellos. Toca Gastar, el viejo molino y 1 dado de conmoción.',
    save: 'Golpea a todos. Toma el asiento de Theo y tira la salvación que espera en su ficha.',
    grantXp: 'Enfrentarse al pueblo da PX. Como DJ, toca PX y da el premio por sobrevivir.',
    levelUp: 'Eso es un nivel. Como Theo, responde a lo que espera en la ficha y elige el reparto.',
  },
  step: (n, of) => `${n}/${of}`,
  done: 'Ese es todo el ciclo. En una mesa de verdad, cada asiento es un teléfono.',
  leave: 'Crear o unirse',
}
