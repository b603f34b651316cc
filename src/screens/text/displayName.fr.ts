import type { Catalogue } from './displayName.ts'

export const fr: Catalogue = { name: 'l’écran de table' }
