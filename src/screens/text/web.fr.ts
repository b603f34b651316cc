import type { Catalogue } from './web.ts'

export const fr: Catalogue = {
  showSecrets: 'Montrer les secrets',
  gmOnly: 'Pour le MJ',
  tapOne: 'Touche un nom pour suivre ses fils.',
  find: 'Chercher un nom',
  loose: 'Aucun fil ne mène encore ici.',
  letGo: 'Fermer',
  measure: 'Courbe à tracer',
  chart: (measure) => `${measure}, au fil des séances`,
  nobody: 'Les courbes commencent au premier personnage.',
  group: 'Le groupe',
  scale: (low, high, session) => `Échelle de ${low} à ${high}. Chiffres de la séance ${session}.`,
  maximum: 'En pointillé, le maximum.',
  range: (low, high) => `entre ${low} et ${high}`,
  notYet: 'pas encore là',
  closeUp: 'Cette séance seule',
}
