export const en = {
  penalties: (started: number, characters: number, penalised: number, rolls: number) =>
    `Characters who started penalised: ${started} of ${characters}. Rolls made at −4: ${penalised} of ${rolls}.`,
  pace: (sessions: number) => `Sessions to a level, at this pace: ${sessions}.`,
  odds: {
    test: 'Tests passed',
    save: 'Saves passed',
    attack: 'Attacks that hit',
    free: 'Passed with no penalty',
    penalised: 'Passed at −4',
    interact: 'A 1 on interacting',
  },
  creep: {
    dice: 'From dice',
    unsettle: 'From the GM',
    handOff: 'Handed to friends',
    give: 'Given to things',
    confide: 'Confided',
  },
  toll: {
    hp: 'At 0 HP',
    sp: 'At 0 SP',
    ritual: 'From rituals',
    mutation: 'Mutations',
    delusion: 'Delusions',
  },
  xp: {
    sighting: 'Sighting',
    investigating: 'Investigating',
    studying: 'Studying',
    surviving: 'Surviving',
    ritual: 'Rituals',
    other: 'Other, or held first',
  },
  bySession: { rolls: 'Rolls', 'points:give': 'Creep given', harm: 'Harm', xp: 'XP' },
  sealed: {
    place: 'Creep placed',
    stir: 'Creep gained on a 1',
    spend: 'Creep spent on events',
    spawn: 'Creep spent on creatures',
    held: 'XP held',
  },
}
