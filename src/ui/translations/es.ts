export default import.meta.glob<object>('/src/**/text/es.ts', { eager: true, import: 'es' })
