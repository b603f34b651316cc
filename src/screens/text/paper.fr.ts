import type { Catalogue } from './paper.ts'

export const fr: Catalogue = { print: 'Imprimer' }
