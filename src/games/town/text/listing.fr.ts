import type { Catalogue } from './listing.ts'

export const fr: Catalogue = {
  name: 'Creepy Town',
  about: 'Des jeunes, dans une ville que quelque chose a touchée. Ce qui les trouble la nourrit.',
  readyMade: { label: 'Jouer à une table d’essai', name: 'Val-aux-Ronces', practice: true },
}
