import { count } from '../../../screens/text/grammar.fr.ts'
import type { Catalogue } from './display.ts'

export const fr: Catalogue = {
  quiet: 'La ville est calme.',
  ties: (n) => count(n, 'lien', 'liens'),
  grieves: (name) => `Deuil : ${name}`,
  rounds: (n) => (n === 1 ? 'tour restant' : 'tours restants'),
  ready: 'à son terme',
  broken: 'rompu',
  toll: 'de choc à partager',
}
