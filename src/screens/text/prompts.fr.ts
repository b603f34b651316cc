import type { Catalogue } from './prompts.ts'

export const fr: Catalogue = {
  suggest: 'Inventer',
  another: 'Un autre détail',
  keep: 'Le garder dans ma note scellée',
  noneLeft: 'Tous les noms de la liste sont pris.',
}
