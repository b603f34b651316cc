import { day, moment, sortable } from './dates.ts'
import { count, list } from './grammar.fr.ts'
import type { Catalogue } from './keeping.ts'

const holder =
  'Qui a le fichier peut lire tout ce que lisent les joueurs et rejoindre la table, mais pas lire le registre.'

const gains = (lines: number, sheets: number): string =>
  list([
    ...(lines ? [`${count(lines, 'ligne', 'lignes')} d’historique`] : []),
    ...(sheets ? [`des changements sur ${count(sheets, 'fiche', 'fiches')}`] : []),
  ])

export const fr: Catalogue = {
  title: 'Mettre à l’abri',
  persistent: 'Ce navigateur a promis de garder la table.',
  notPersistent:
    'Ce navigateur peut effacer la table s’il manque de place. Installer l’appli réduit ce risque.',
  backup: {
    save: 'Faire une sauvegarde',
    share: 'Partager',
    shareIt: 'Partager une sauvegarde',
    holder,
    made: `La sauvegarde est faite. ${holder}`,
    notShared: 'Ce téléphone n’a pas partagé la sauvegarde. Enregistre-la plutôt.',
    fileName: (table, now) => `${table} ${day(now)} (sauvegarde Porchlight).txt`,
    preface: (table, now) =>
      `Sauvegarde Porchlight de « ${table} », faite le ${moment(now, 'fr')}.\nPour t’en servir, ouvre Porchlight et touche « Restaurer une sauvegarde ».\n${holder}\nLes lignes entre accolades sont là pour être lues. Seul le bloc de lettres final sert à restaurer.`,
  },
  restore: {
    open: 'Restaurer une sauvegarde',
    title: (table) => `Restaurer ${table}`,
    adds: (lines, sheets, newest) =>
      lines + sheets
        ? `Cela ajoute ${gains(lines, sheets)}.${newest ? ` Le plus récent, du ${moment(newest, 'fr')} :` : ''}`
        : 'Ce téléphone a déjà tout le jeu public de cette sauvegarde.',
    isNew:
      'Ensuite, choisis ton personnage. Le MJ ouvre le registre avec le code de secours, dans l’onglet Table.',
    merges:
      'Rien n’est remplacé sur ce téléphone, et rien ne compte deux fois. Ce qui lui manque du registre vient aussi, toujours scellé.',
    confirm: 'Restaurer',
    done: (lines, sheets) =>
      lines + sheets
        ? `La sauvegarde a ajouté ${gains(lines, sheets)}.`
        : 'Ce téléphone avait déjà tout le jeu public de cette sauvegarde.',
    refusals: {
      fileTooLarge: 'Ce fichier dépasse 64 Mo, ou a plus d’éléments qu’aucune table.',
      notATableFile:
        'Il n’y a pas de table dans ce fichier. Une sauvegarde est un texte UTF-8 qui finit par un bloc de lettres après PORCHTABLE.',
      fileNewer: 'Ce fichier vient d’un Porchlight plus récent. Mets celui-ci à jour et réessaie.',
      fileDamaged: 'Ce fichier est tronqué ou modifié. Rien n’a été restauré. Essaie une autre copie.',
    },
  },
  history: {
    save: 'Exporter l’historique (CSV)',
    fileName: (table) => `${table} historique.csv`,
    columns: ['Quand', 'Qui', 'Quoi', 'Paroles', 'Dés', 'Compte'],
    time: sortable,
    standing: { counted: 'oui', undone: 'annulé', duplicate: 'doublon' },
  },
  unsaved: {
    title: 'Ce téléphone ne peut pas enregistrer',
    why: 'Il est peut-être plein. Laisse l’appli ouverte : elle garde ta partie et réessaie.',
  },
  damaged: {
    title: 'La copie de ce téléphone est en partie abîmée',
    why: 'Il manque peut-être du jeu ici. Relie un autre téléphone ou restaure une sauvegarde pour le retrouver.',
    whole:
      'La copie de la table sur ce téléphone est abîmée. Un autre téléphone ou une sauvegarde la ramènera.',
    understood: 'Compris',
  },
  safari: {
    installFirst: 'Installe avant de jouer',
    why: 'Safari efface les tables d’un onglet après une semaine sans visite. L’appli installée les garde.',
    how: 'Touche « Partager » dans Safari, puis « Sur l’écran d’accueil », et ouvre Porchlight depuis là.',
    atRisk: 'Safari peut effacer cette table',
    move: 'La passer dans l’appli',
    later: 'Plus tard',
    steps: {
      save: '1. Fais une sauvegarde.',
      install: (how) => `2. ${how}`,
      restore: '3. Dans l’appli, touche « Restaurer une sauvegarde » et choisis le fichier.',
      claim: '4. Choisis ton personnage.',
      openLedger: '4. Dans l’onglet Table, ouvre le registre avec ton code de secours.',
    },
  },
}
