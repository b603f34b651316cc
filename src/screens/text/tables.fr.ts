import { count } from './grammar.fr.ts'
import { tableLine } from './tableLine.ts'
import type { Catalogue } from './tables.ts'

export const fr: Catalogue = {
  tables: {
    title: 'Tes tables',
    join: 'Rejoindre une table',
    start: 'Créer une table',
    practice: 'Table d’essai',
    asGm: 'MJ',
    asPlayer: 'Joueur',
    arriving: 'Une table en route',
    detail: tableLine('fr'),
    unreadable: (n) =>
      `Cette version ne peut pas ouvrir ${count(n, 'table', 'tables')} de ce téléphone. Rien n’a été effacé. Mets Porchlight à jour.`,
    install: 'Installer sur cet appareil',
    update: 'Mettre Porchlight à jour',
    updateDropsLinks: 'La mise à jour recharge l’appli : il faudra relier à nouveau.',
    notUpdated: {
      unsaved: 'Tout n’est pas encore enregistré, et la mise à jour le perdrait.',
      otherTabs: 'Ferme d’abord les autres onglets et fenêtres de Porchlight.',
    },
    offlineReady: 'Prêt à jouer sans internet.',
  },
  newTable: {
    game: 'Le jeu',
    explain:
      'Tu seras MJ. Ce téléphone garde la clé de ton registre secret ; les joueurs le scannent pour te rejoindre.',
    name: 'Nom de la table',
    start: 'Commencer comme MJ',
  },
  story: {
    title: 'L’histoire jusqu’ici',
    history: 'Suivi',
    recap: 'Récits',
    web: 'Toile',
    chart: 'Courbes',
  },
  table: {
    more: {
      safety: 'Lignes et voiles',
      display: 'Écran de table',
      print: 'Imprimer',
      playtest: 'Rapport de test',
    },
    language: 'Langue',
    title: 'Table',
    practiceHasNoLinks:
      'À une vraie table, c’est ici que tu relies les téléphones et vois qui a reçu ta dernière action.',
    seats: 'À qui est ce téléphone',
    rename: 'Renommer la table',
    thisPhone: 'Ce téléphone',
    theme: 'Couleurs',
    themes: { night: 'Nuit', day: 'Jour', contrast: 'Contrasté' },
    remove: 'Retirer cette table de ce téléphone',
    removeNow: 'Retirer',
    lastCopy:
      'Aucun téléphone relié n’a confirmé avoir toute cette table. C’est peut-être la dernière copie, et la retirer est sans retour.',
    othersKeepIt: 'Les autres téléphones gardent la table, et tu pourras la rejoindre à nouveau.',
    ledgerNeedsCode: 'Ensuite, seul le code de secours ouvrira le registre.',
  },
}
