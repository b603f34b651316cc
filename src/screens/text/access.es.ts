import type { Catalogue } from './access.ts'

export const es: Catalogue = {
  dice: (faces) => `Dados: ${faces.join(', ')}.`,
  shortcuts: 'Atajos de una tecla',
}
