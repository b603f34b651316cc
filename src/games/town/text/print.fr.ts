import type { Catalogue } from './print.ts'

export const fr: Catalogue = {
  over: (track, byMaximum) => `si frissons > ${track}${byMaximum ? ' max.' : ''}`,
  corrupts: 'Une à 0 PV ou 0 PS. Au-delà des PV max. : une mutation. Au-delà des PS max. : un délire.',
  level: 'Niveau',
  test: 'Test',
  creatures: 'Créatures',
  deals: (track) => `Un coup retire 1d6 ${track}.`,
  needs: (target) => `Lance un d20 : ${target} ou plus réussit.`,
  rulings: {
    characters: 'Ton jet est aussi ton maximum.',
    events:
      'Chaque frisson de plus ajoute un dé. La sauvegarde est un test physique contre les dégâts, mental contre le choc.',
    fighting: 'Une attaque est un test physique, pour d4, ou d6 avec une arme.',
    levels: 'Le maximum monte aussi.',
    mornings: 'Jamais au-delà du maximum.',
    ties: 'Un lien soigne un point.',
    casting: 'On paie à la fin. Il échoue si tous les officiants sont à 0 PV ou 0 PS.',
  },
  otherwise: {
    penaltyByMaximum: 'Compare aux PV et PS actuels.',
    xpForPointsRolled: 'Seuls les points vraiment perdus comptent.',
    saveHalves: 'Une réussite évite tout.',
    afflictionWhenCrossing: 'Chaque point au-delà compte.',
    poolCarriesOver: 'Le reste est perdu.',
  },
}
