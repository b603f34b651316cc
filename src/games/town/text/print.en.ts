export const en = {
  over: (track: string, byMaximum: boolean) => `while creep is over ${byMaximum ? 'maximum ' : ''}${track}`,
  corrupts: 'One at 0 HP or 0 SP. Over maximum HP: a mutation. Over maximum SP: a delusion.',
  level: 'Level',
  test: 'Test',
  creatures: 'Creatures',
  deals: (track: string) => `A hit takes 1d6 ${track}.`,
  needs: (target: number) => `Roll a d20: ${target} or more succeeds.`,
  rulings: {
    characters: 'What you roll is also your maximum.',
    events:
      'Each further creep adds a die. A save is a physical test against damage, a mental one against shock.',
    fighting: 'An attack is a physical test, for d4, or d6 with a weapon.',
    levels: 'The maximum rises too.',
    mornings: 'Never past the maximum.',
    ties: 'One tie heals one point.',
    casting: 'Pay at the end. It breaks if every caster is at 0 HP or 0 SP.',
  },
  otherwise: {
    penaltyByMaximum: 'Compare with current HP and SP.',
    xpForPointsRolled: 'Only points really lost count.',
    saveHalves: 'Success avoids it all.',
    afflictionWhenCrossing: 'Every point above counts.',
    poolCarriesOver: 'What is left expires.',
  },
}
