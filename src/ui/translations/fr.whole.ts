import sheet from './fr.sheet.ts'
import { named } from './named.ts'

const files = import.meta.glob<object>(['/src/**/text/*.fr.ts', '!**/{grammar,deeds}.*'], {
  eager: true,
  import: 'fr',
})

export default { ...sheet, ...named(files) }
