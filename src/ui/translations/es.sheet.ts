import { named } from './named.ts'

export default named(import.meta.glob('/src/**/text/es.ts', { eager: true, import: 'es' }))
