import type { Catalogue } from './safety.ts'

export const fr: Catalogue = {
  pause: {
    raise: 'Mettre en pause',
    title: 'Faisons une pause',
    means:
      'Personne n’a à dire qui l’a demandée, ni pourquoi. Respirons. L’histoire peut avancer, reculer ou attendre.',
    alone: 'Aucun autre téléphone n’est relié : seul celui-ci est en pause. Montre-le, ou dis « pause ».',
    some: 'Certains téléphones ne sont pas reliés, donc pas en pause.',
    lift: 'On peut reprendre',
  },
  title: 'Lignes et voiles',
  explain: 'Tout le monde voit la liste et peut la changer. Rien ne dit qui a demandé quoi.',
  aboutPause: 'À tout moment, le bouton du coin, en haut, met tous les téléphones reliés en pause.',
  changed: 'Les lignes et voiles ont changé',
  read: 'Les lire',
  kinds: {
    line: { title: 'Lignes', means: 'Une ligne n’entre jamais dans l’histoire.', add: 'En faire une ligne' },
    veil: { title: 'Voiles', means: 'Un voile peut arriver, mais hors champ.', add: 'En faire un voile' },
  },
  none: 'Rien pour l’instant.',
  add: 'Ajouter',
  other: 'Autre chose',
  subject: 'De quoi s’agit-il ?',
  remove: 'Retirer',
  removeThis: (subject) => `Retirer : ${subject}`,
  removing: 'Ce sera retiré de tous les téléphones. Quelqu’un y tient peut-être encore.',
  common: {
    sex: 'Contenu sexuel',
    selfHarm: 'Automutilation et suicide',
    abuse: 'Violences familiales',
    bullying: 'Harcèlement',
    bigotry: 'Discriminations',
    animals: 'Animaux maltraités',
    gore: 'Gore',
    spiders: 'Araignées et insectes',
  },
  refusals: {
    badLength: 'Écris quelques mots, en 80 caractères au plus.',
    tooMany: 'La liste est pleine. Retire d’abord un sujet.',
  },
}
