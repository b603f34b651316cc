import { count } from '../../../screens/text/grammar.fr.ts'
import type { Catalogue } from './lore.ts'

export const fr: Catalogue = {
  arts: {
    compel: {
      small: 'Pousser un esprit à hésiter, ou à oser. Cela vaut en général +1 à un jet.',
      large: 'Répandre un sentiment dans une foule, ou dans tout un terrier.',
    },
    reshape: {
      small: 'Travailler bois, tissu ou argile comme de la cire : réparer une sangle, émousser une épine.',
      large: 'Ouvrir un passage dans un talus, ou refermer une haie.',
    },
    tug: {
      small: 'Tirer ou pousser, du bout d’une pièce, ce qu’une patte soulèverait.',
      large: 'Traîner la charge de trois souris, ou renverser quelqu’un.',
    },
    spark: {
      small: 'Allumer une mèche, chauffer un nid, ou faire une brève lueur.',
      large: 'Embraser un fourré, ou éblouir tous ceux qui regardent.',
    },
    scry: {
      small: 'Sentir tout près la magie, ou une chose que tu connais.',
      large: 'Voir dans une eau calme un lieu lointain que tu as visité.',
    },
    whisper: {
      small: 'Comprendre une langue étrange, ou glisser quelques mots à un esprit en vue.',
      large: 'Joindre un ami au loin, ou Crier dans un esprit pour le submerger.',
    },
    disguise: {
      small: 'Faire passer une chose pour une autre, ou pour trois fois rien.',
      large: 'Cacher toute une troupe, ou effrayer l’ennemi avec un monstre qui n’existe pas.',
    },
  },
  stock: {
    levitation: {
      name: 'Lévitation',
      text: 'Élève-toi, ou soulève un ami, pour flotter au pas le temps de la scène.',
    },
    lightning: { name: 'Foudre', text: 'Un éclair jaillit de ta patte vers un ennemi que tu vois.' },
    sculptMetal: {
      name: 'Sculpter le métal',
      text: 'Fer, étain et fil mollissent sous tes pattes, et gardent la forme que tu leur donnes.',
    },
    hallucination: {
      name: 'Hallucination',
      text: 'Une créature se perd en visions, longtemps après ton départ.',
    },
    contactDarkGod: {
      name: 'Appel au dieu sombre',
      text: 'Quelque chose d’ancien écoute, et répondra peut-être. Il se souviendra de toi.',
    },
    paralyze: {
      name: 'Paralysie',
      text: 'Une créature ne bouge plus une moustache pendant un tour, plus un par cran.',
    },
    revival: {
      name: 'Résurrection',
      text: 'Ramène à 1 PV qui agonise ou vient de mourir. Lance contre 7, plus ses PV sous 0.',
    },
    fireflyLamp: {
      name: 'Lampe-luciole',
      text: 'Une lumière froide te suit, ou va où tu veux, jusqu’à l’aube.',
    },
    homingThread: {
      name: 'Fil du retour',
      text: 'Tu sais dans quelle direction est le dernier lieu où tu as dormi à l’abri.',
    },
    unstoppable: {
      name: 'Increvable',
      text: 'Quand tu risques de t’évanouir ou de mourir, lance deux dés et garde le meilleur.',
    },
    mightyHeave: {
      name: 'Ho hisse',
      text: 'Soulève, retiens ou renverse une chose bien trop lourde pour une souris.',
    },
    bowlOver: {
      name: 'Culbute',
      text: 'Charge un ennemi. Il ne peut pas esquiver, et une réussite inflige des dégâts.',
    },
    squeezeThrough: {
      name: 'Passe-partout',
      text: 'Glisse hors de tout nœud, ou par tout trou où passe ton museau.',
    },
    stockStill: {
      name: 'Pas un poil',
      text: 'Tant que tu ne bouges pas, qui ignore ta présence ne peut pas te voir.',
    },
    longLeap: { name: 'Grand bond', text: 'Franchis d’un saut un ruisseau, un mur ou un rang d’ennemis.' },
    deepPockets: {
      name: 'Poches sans fond',
      text: 'Tu as justement emporté le petit objet ordinaire qu’il fallait.',
    },
    rallyingSqueak: {
      name: 'Couinement de ralliement',
      text: 'Chaque ami qui t’entend a +1 à son prochain jet.',
    },
    keenWhiskers: {
      name: 'Fines moustaches',
      text: 'Sens ce qui bouge à quelques longueurs de toi, même dans le noir.',
    },
    findTheGap: {
      name: 'Trouver la faille',
      text: 'Attends, observe, et frappe là où l’ennemi ne peut pas esquiver. Une réussite inflige des dégâts.',
    },
    coldTrail: {
      name: 'Piste froide',
      text: 'Suis une odeur vieille de plusieurs jours, sous la pluie et par-delà l’eau.',
    },
    magellian: {
      name: 'Le Manteau de Magellian',
      text: 'Magellian est le dieu de la connaissance, et chaque fil de son manteau est un éclaireur. Ses jeunes prêtres qui ne tiennent pas en place prennent la route sous ce nom.',
      resources: 'Le gîte, le couvert et la bibliothèque, dans chacun de ses temples.',
      duty: 'Envoyer des rapports réguliers, et écrire ta chronique à ton retour.',
    },
  },
  kinds: {
    sorcery: { all: 'Sorcelleries', add: 'Écrire une sorcellerie' },
    power: { all: 'Pouvoirs', add: 'Écrire un pouvoir' },
    priesthood: { all: 'Clergés', add: 'Décrire un clergé' },
    creature: { all: 'Créatures', add: 'Décrire une créature' },
    scene: { all: 'Scènes', add: 'Écrire une scène' },
    rite: { all: 'Pactes et rites', add: 'Écrire un pacte ou un rite' },
  },
  search: 'Chercher dans le savoir',
  open: 'Ouvrir',
  openNamed: (name) => `Ouvrir ${name}`,
  sorcery: (high, art) => `${high ? 'Haute' : 'Basse'} Sorcellerie (${art})`,
  price: (points) => count(points, 'point', 'points'),
  needsFocus: 'demande une Visée',
  figures: (hp, armour, venom) => `${hp} PV${armour ? `, armure ${armour}` : ''}${venom ? ', venin' : ''}`,
  played: 'Jouée',
  revealed: 'Révélé',
  editor: {
    name: 'Nom',
    text: 'Description',
    told: 'Ce qu’on dit aux joueurs',
    notes: 'Notes rien que pour toi',
    art: 'Art',
    high: 'C’est une Haute Sorcellerie : elle demande son Art, et coûte 2 de Fatigue',
    price: 'Prix en points de pouvoir',
    effort: 'Effort',
    stat: 'Se lance avec',
    harms: 'Une réussite inflige des dégâts à un ennemi',
    needsFocus: 'Se déclenche avec une Visée',
    resources: 'Ce qu’il offre',
    duty: 'Ce qu’il exige',
    side: 'Camp',
    style: 'Sa façon de combattre',
    hp: 'PV',
    armour: 'Armure',
    venom: 'Ses coups sont venimeux',
    cast: 'Qui s’y trouve',
    save: 'Enregistrer',
    strike: 'Rayer',
    reveal: 'Révéler à la table',
    begin: 'Commencer cette scène',
  },
  file: {
    title: 'D’une table à l’autre',
    save: 'Enregistrer le savoir dans un fichier',
    saveAll: 'L’enregistrer avec tes scènes, créatures et rites',
    secrets: 'Quiconque a ce fichier peut lire tes secrets.',
    name: (table) => `${table} savoir.json`,
    open: 'Importer un fichier de savoir',
    preview: 'Dans le fichier',
    add: (n) => `Ajouter ${count(n, 'entrée', 'entrées')}`,
    added: (n) => `${count(n, 'entrée ajoutée', 'entrées ajoutées')} au savoir.`,
    known: 'De côté, car cette table les a déjà sous ce nom',
    sealed: 'De côté, car seul le MJ peut les ajouter',
    nothingNew: 'Rien de nouveau à ajouter.',
    problems: {
      tooLarge: 'Ce fichier dépasse 16 Mo : c’est trop pour du savoir.',
      notText:
        'Ce fichier n’est pas du texte UTF-8. Enregistre-le en UTF-8, ou de nouveau depuis Porchlight.',
      notJson:
        'Ce fichier n’est pas du JSON complet et valide. Il est peut-être tronqué, ou contient un commentaire, une virgule en trop ou un autre texte.',
      notLore: 'C’est du JSON, mais pas un fichier de savoir HMice.',
      newer: 'Ce savoir vient d’un Porchlight plus récent. Mets celui-ci à jour pour l’ouvrir.',
      empty: 'Ce fichier ne contient aucun savoir.',
      tooMany: 'Un fichier de savoir contient au plus 1 000 entrées.',
    },
    badEntry: (nth, name, field) =>
      `Entrée ${nth}${name ? ` (${name})` : ''} : le champ « ${field} » manque ou est incorrect. Rien n’a été ajouté.`,
  },
}
