import type { Catalogue } from './listing.ts'

export const es: Catalogue = {
  name: 'HMice',
  about: 'Fantasía ligera para héroes pequeños: espadas de aguja, magia silvestre y un mundo enorme.',
  readyMade: { label: 'HMice: aventura de Halloween', name: 'La calabaza silvestre', practice: false },
}
