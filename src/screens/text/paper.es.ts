import type { Catalogue } from './paper.ts'

export const es: Catalogue = { print: 'Imprimir' }
