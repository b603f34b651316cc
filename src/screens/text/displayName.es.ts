import type { Catalogue } from './displayName.ts'

export const es: Catalogue = { name: 'la pantalla de mesa' }
