export const listing = { name: 'Creepy Town', practiceName: 'Harrow Falls' }
