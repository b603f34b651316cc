import type { Catalogue } from './listing.ts'

export const fr: Catalogue = {
  name: 'HMice',
  about: 'De la fantasy légère pour petits héros : épées-aiguilles, magie des haies et un très grand monde.',
  readyMade: { label: 'HMice : une soirée d’Halloween', name: 'La Citrouille sauvage', practice: false },
}
