import { de } from './grammar.fr.ts'
import type { Catalogue } from './index.ts'

export const fr: Catalogue = {
  app: {
    name: 'Porchlight',
    tagline:
      'Les mêmes fiches de personnage sur tous les téléphones de la table. Sans compte, sans serveur, sans internet.',
    back: 'Retour',
    save: 'Enregistrer',
    notHere: 'Cette table n’est pas sur ce téléphone. Rejoins-la par un téléphone qui l’a.',
    unknownGame: 'Cette version n’a pas le jeu de cette table. Mets Porchlight à jour pour l’ouvrir.',
    mishap: (cause) => `Ça n’a pas marché : ${cause}`,
  },
  people: {
    someone: 'Quelqu’un',
    gm: 'le MJ',
    earlierGm: 'un ancien MJ',
    gmShort: 'MJ',
    newcomer: 'un nouveau joueur',
    phoneOf: (name) => `Téléphone ${de(name)}`,
  },
  places: {
    due: 'quelque chose t’attend',
    tables: 'Tes tables',
    table: 'Table',
    link: 'Relier un téléphone',
    sheet: 'Fiche',
    history: 'Journal',
    rules: 'Règles',
  },
  sheet: { details: 'Détails', characters: 'Personnages sur ce téléphone', dueMark: ' •' },
  mark: {
    saved: 'Enregistré',
    saving: 'En cours…',
    failed: 'Non enregistré',
    alone: 'Enregistré · non relié',
    sending: 'Envoi…',
    arrived: 'Reçu par tous',
    some: (reached, all) => `Reçu par ${reached} sur ${all}`,
  },
}
