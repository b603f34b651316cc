export default import.meta.glob<object>('/src/**/text/fr.ts', { eager: true, import: 'fr' })
