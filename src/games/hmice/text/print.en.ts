export const en = {
  hurt: 'Hurt below 6: pass out if a d6 beats your HP. Below −1: dying if a d6 is less than your deficit.',
  skills: 'Skills',
  totals: 'the total to add to 2d6',
  points: (skill: number, power: number) => `Start with ${skill} skill points and ${power} power points.`,
  hp: (base: number) =>
    `HP is ${base} + Brawn. A hit deals a d6, plus Brawn in melee, and a d6 for each overwhelming step. A night heals a d6.`,
  rulings: {
    fighting: 'An attack is opposed by Dodge, and a tie misses.',
    dying: 'Minutes are three ticks of the GM’s clock.',
    fatigue: 'Fatigue is 3 + Brawn, and comes back overnight. You start with 1 Hero Point.',
    sorceries: 'A High Sorcery needs its Art.',
    revival: 'They wake at 1 HP.',
  },
  otherwise: { bestFamiliarity: 'All that apply add up.', armourInCombat: 'Armour does not hamper combat.' },
}
