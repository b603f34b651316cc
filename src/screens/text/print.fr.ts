import type { Catalogue } from './print.ts'

export const fr: Catalogue = {
  print: 'Imprimer',
  sheets: 'Fiches',
  ledger: 'Registre',
  party: 'Tout le monde',
  blank: 'Vierge',
  name: 'Nom',
  notes: 'Notes',
  secret: 'Secret · MJ seul',
  italics: 'En italique : nos arbitrages.',
  emptyLedger: 'Rien n’est encore écrit ici.',
  about: {
    sheets: 'Une page par fiche. Entoure tes valeurs au crayon quand elles changent.',
    rules: 'Une page, comme on joue à cette table.',
    ledger: 'Le papier n’a pas de verrou. Reste près de l’imprimante.',
  },
}
