import type { Catalogue } from './playtest.ts'

export const fr: Catalogue = {
  length: (rounds) => `Tours par combat, en moyenne : ${rounds.toLocaleString('fr')}.`,
  spending: {
    granted: 'Points d’héroïsme reçus',
    hero: 'Points d’héroïsme dépensés',
    fatigue: 'Fatigue dépensée',
  },
  fighting: {
    fights: 'Combats',
    rounds: 'Tours',
    hits: 'Attaques réussies',
    misses: 'Attaques ratées',
    dodged: 'Esquives réussies',
    struck: 'Esquives ratées',
  },
  injuries: 'Blessures',
  harm: { injuries: 'Blessures', harm: 'Dégâts subis' },
  spells: 'Sorts et pouvoirs',
  own: 'Ceux de la table',
  bySession: { rolls: 'Jets', fights: 'Combats', harm: 'Dégâts', fatigue: 'Fatigue' },
  sealed: { foeRolls: 'Jets des créatures', harm: 'PV perdus par les créatures' },
}
