import type { Catalogue } from './listing.ts'

export const es: Catalogue = {
  name: 'Creepy Town',
  about: 'Jóvenes en un pueblo tocado por algo. Lo que los inquieta lo alimenta.',
  readyMade: { label: 'Probar una mesa de práctica', name: 'Valdezarzas', practice: true },
}
