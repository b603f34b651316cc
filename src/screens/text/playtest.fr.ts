import { count } from './grammar.fr.ts'
import type { Catalogue } from './playtest.ts'

export const fr: Catalogue = {
  about: 'Pour l’auteur du jeu. Aucun nom, ni rien de ce que la table a écrit.',
  withLedger: 'Ajouter les chiffres du registre',
  ledger: 'D’après le registre',
  sessions: (n) => count(n, 'séance', 'séances'),
  dice: 'Les dés et les probabilités',
  odds: ['Jets', 'Réel', 'Prévu'],
  amounts: ['Total', 'Par séance'],
  rules: 'Usage de chaque règle',
}
