export const en = {
  length: (rounds: number) => `Rounds to a fight, on average: ${rounds}.`,
  spending: { granted: 'Hero Points granted', hero: 'Hero Points spent', fatigue: 'Fatigue spent' },
  fighting: {
    fights: 'Fights',
    rounds: 'Rounds',
    hits: 'Attacks that hit',
    misses: 'Attacks that missed',
    dodged: 'Dodges made',
    struck: 'Dodges failed',
  },
  injuries: 'Injuries',
  harm: { injuries: 'Injuries', harm: 'Damage taken' },
  spells: 'Spells and powers',
  own: 'The table’s own',
  bySession: { rolls: 'Rolls', fights: 'Fights', harm: 'Damage', fatigue: 'Fatigue' },
  sealed: { foeRolls: 'Creatures’ rolls', harm: 'HP lost by creatures' },
}
