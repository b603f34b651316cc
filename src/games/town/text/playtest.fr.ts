import type { Catalogue } from './playtest.ts'

export const fr: Catalogue = {
  penalties: (started, characters, penalised, rolls) =>
    `Personnages avec un malus au départ : ${started} sur ${characters}. Jets à −4 : ${penalised} sur ${rolls}.`,
  pace: (sessions) => `Séances par niveau, à ce rythme : ${sessions.toLocaleString('fr')}.`,
  odds: {
    test: 'Tests réussis',
    save: 'Sauvegardes réussies',
    attack: 'Attaques réussies',
    free: 'Réussites sans malus',
    penalised: 'Réussites à −4',
    interact: 'Un 1 en interagissant',
  },
  creep: {
    dice: 'Venus des dés',
    unsettle: 'Venus du MJ',
    handOff: 'Passés aux amis',
    give: 'Donnés aux choses',
    confide: 'Confiés',
  },
  toll: { hp: 'À 0 PV', sp: 'À 0 PS', ritual: 'Par un rituel', mutation: 'Mutations', delusion: 'Délires' },
  xp: {
    sighting: 'Apparitions',
    investigating: 'Enquêtes',
    studying: 'Études',
    surviving: 'Survie',
    ritual: 'Rituels',
    other: 'Autres, ou retenus',
  },
  bySession: { rolls: 'Jets', 'points:give': 'Frissons donnés', harm: 'Pertes', xp: 'XP' },
  sealed: {
    place: 'Frissons placés',
    stir: 'Frissons gagnés sur un 1',
    spend: 'Dépensés en événements',
    spawn: 'Dépensés en créatures',
    held: 'XP retenus',
  },
}
