import type { Catalogue } from './practice.ts'

export const fr: Catalogue = {
  characters: [
    {
      name: 'Maya',
      age: '16',
      looks: 'Le blouson de son frère, de l’encre sur les doigts.',
      belongings: 'Une lampe de poche, une carte de bus',
    },
    { name: 'Theo', age: '17', looks: 'Grand, et désolé de l’être.', belongings: 'Un vélo sans freins' },
    {
      name: 'June',
      age: '15',
      looks: 'Remarque tout, en dit la moitié.',
      belongings: 'Le journal de sa grand-mère',
    },
  ],
  things: {
    radio: { name: 'La radio morte', note: 'La nuit, elle donne la météo du lendemain.' },
    caretaker: { name: 'Le concierge', note: 'Il n’a pas vieilli depuis la crue.' },
    librarian: { name: 'Mme Aulne', note: 'Elle a retiré elle-même les journaux de 1961 des rayons.' },
    mill: { name: 'Le vieux moulin', note: 'La roue tourne à contre-courant.' },
    well: { name: 'Le puits sous l’école', note: 'À révéler quand ils suivront le concierge.' },
  },
  goodScene: 'Elle a laissé la bibliothèque ouverte jusqu’à la fin de l’averse.',
  steps: {
    handOff:
      'Les frissons, c’est la ville qui t’atteint. Maya en a plus que de PV et de PS : elle est à −4. Touche Frisson, puis Theo.',
    give: 'Tu peux aussi en donner à ce qui te trouble. Côté joueur, donnes-en un au vieux moulin.',
    heal: 'Maya est blessée, et les gens soignent. Avec Maya, touche Liens, va voir Mme Aulne et dépense un lien en PV.',
    place:
      'Prends la place du MJ, en haut. Touche + pour nourrir le moulin en secret : les joueurs ne voient jamais son total.',
    event:
      'Ce que les joueurs nourrissent se retourne contre eux. Touche Dépenser, le vieux moulin, puis 1 dé de choc.',
    save: 'Tout le monde est frappé. Prends la place de Theo, et fais le jet qui attend sur sa fiche.',
    grantXp: 'Affronter la ville rapporte de l’XP. Côté MJ, touche XP et récompense la survie.',
    levelUp: 'Voilà un niveau. Avec Theo, réponds à ce qui attend sur la fiche, et choisis la répartition.',
  },
  step: (n, of) => `${n}/${of}`,
  done: 'Tu as fait le tour. À une vraie table, chaque place a son téléphone.',
  leave: 'Créer ou rejoindre',
}
