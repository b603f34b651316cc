import type { Catalogue } from './access.ts'

export const fr: Catalogue = {
  dice: (faces) => `Dés : ${faces.join(', ')}.`,
  shortcuts: 'Raccourcis à une touche',
}
