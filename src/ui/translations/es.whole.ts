import sheet from './es.sheet.ts'
import { named } from './named.ts'

const files = import.meta.glob<object>(['/src/**/text/*.es.ts', '!**/{grammar,deeds}.*'], {
  eager: true,
  import: 'es',
})

export default { ...sheet, ...named(files) }
