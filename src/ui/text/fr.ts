import type { Catalogue } from './index.ts'

export const fr: Catalogue = {
  close: 'Fermer',
  cancel: 'Annuler',
  theRule: 'La règle',
  less: (what) => `Moins : ${what}`,
  more: (what) => `Plus : ${what}`,
  dismiss: 'Masquer',
  failed: 'Porchlight n’a pas pu ouvrir ceci. Ce qui était enregistré n’a pas changé.',
  toTables: 'Tes tables',
  tryAgain: 'Réessayer',
}
