import { named } from './named.ts'

export default named(import.meta.glob('/src/**/text/fr.ts', { eager: true, import: 'fr' }))
