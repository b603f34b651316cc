import { count, de, sentence, signed } from './grammar.fr.ts'
import type { Catalogue } from './telling.ts'

export const fr: Catalogue = {
  history: {
    empty: 'Il ne s’est encore rien passé ici.',
    earlier: 'Voir plus ancien',
    sealed: 'Scellé',
    found: 'La table a été créée.',
    rename: (name) => `La table s’appelle désormais ${name}.`,
    admit: (host, guest) => sentence(`${host} a fait entrer le téléphone ${de(guest)}.`),
    came: (name) => `Le téléphone ${de(name)} a rejoint la table.`,
    shutOut: (name) => `Le téléphone ${de(name)} a été retiré.`,
    meetAt: 'Le point de rencontre a changé.',
    recover: 'Le registre a été ouvert sur un autre téléphone avec le code de secours.',
    succession: (name = 'Un autre téléphone') => ({
      offered: 'Le MJ a proposé de céder la table.',
      calledOff: 'La table n’a pas été cédée.',
      accepted: `${name} est désormais MJ, avec le registre.`,
      appointed: `${name} est désormais MJ, avec un nouveau registre.`,
      returned: 'Un ancien MJ a repris la table.',
    }),
    undo: (name) => sentence(`${name} a annulé ceci :`),
    undone: (what) => `Annulé : ${what}`,
    undoButton: 'Annuler',
    undoThis: (what) => `Annuler : ${what}`,
    builtOn: 'La suite du jeu en dépend',
    undoAnyway: 'Annuler quand même',
    unknown: 'Ceci vient d’une version plus récente de Porchlight. Ses points sont comptés.',
    unreadable: (n) =>
      `${count(n, 'entrée illisible', 'entrées illisibles')}. Ce qui est illisible est gardé, mais pas compté.`,
    standing: {
      undone: 'Annulé.',
      duplicate: 'Un autre téléphone l’a fait aussi : ça ne compte qu’une fois.',
    },
    change: signed,
    spill: (track, points) =>
      points > 0
        ? `${track} : au maximum, donc ${points} de trop.`
        : `${track} : à zéro, donc ${-points} sans effet.`,
  },
  refusals: {
    locked: 'Le registre est verrouillé.',
    tooLong: 'C’est trop long pour être enregistré.',
    alreadyUndone: 'C’est déjà annulé.',
    tooLateToUndo: 'Le jeu a avancé : on ne peut plus l’annuler.',
  },
  dice: {
    roll: (sides) => `Lance un d${sides}`,
    shows: 'Quel résultat ?',
    face: (face) => `Il indique ${face}`,
    soFar: (faces) => `Jusqu’ici : ${faces.join(', ')}`,
    rollForMe: 'Lance pour moi',
    real: 'Je lance de vrais dés',
  },
}
