import type { Catalogue } from './print.ts'

export const fr: Catalogue = {
  hurt: 'Blessure sous 6 : tu t’évanouis si un d6 dépasse tes PV. Sous −1 : agonie si un d6 fait moins que ton déficit.',
  skills: 'Compétences',
  totals: 'total à ajouter aux 2d6',
  points: (skill, power) => `Au départ, points de compétence : ${skill}, de pouvoir : ${power}.`,
  hp: (base) =>
    `PV : ${base} + Force. Un coup inflige un d6, plus la Force en mêlée, et un d6 par cran écrasant. Une nuit soigne un d6.`,
  rulings: {
    fighting: 'L’Esquive s’oppose à l’attaque, et une égalité rate.',
    dying: 'Ces minutes sont trois coups de l’horloge du MJ.',
    fatigue: 'Fatigue : 3 + Force, rendue chaque nuit. Tu commences avec 1 point d’héroïsme.',
    sorceries: 'Une Haute Sorcellerie exige son Art.',
    revival: 'On se réveille à 1 PV.',
  },
  otherwise: { bestFamiliarity: 'Elles se cumulent.', armourInCombat: 'L’armure ne gêne pas le combat.' },
}
