import type { Catalogue } from './recap.ts'

export const fr: Catalogue = {
  session: (n) => `Séance ${n}`,
  sessions: 'Séances',
  read: (n) => `Lire le récit de la séance ${n}`,
  open: 'Lire',
  save: 'Enregistrer',
  share: 'Partager',
  notShared: 'Le partage a échoué. Enregistre le fichier, puis envoie-le.',
  stillSealed: 'Cette page paraît quand le MJ descelle le registre.',
  forTheEnd: 'Quand l’histoire est finie',
  unseal: 'Desceller le registre',
  unsealNow: 'Desceller',
}
