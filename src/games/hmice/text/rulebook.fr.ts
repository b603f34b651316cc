import type { Catalogue } from './rulebook.ts'

export const fr: Catalogue = {
  stats: {
    title: 'Caractéristiques',
    rule: 'Une souris a Agilité, Force, Astuce, Perception et Magie. Chacune va de −1 à 4, et leur total fait 7. La plupart des souris ont 0 presque partout. Avec 0 ou moins en Magie, tu ne lances aucun sort.',
    ruling: 'Il y a cinq caractéristiques, même si l’auteur en compte une fois quatre.',
  },
  skills: {
    title: 'Compétences et points',
    rule: 'Une compétence va de 0 à 4. Très rarement, elle vaut −1, là où ton cas est désespéré.',
    ruling:
      'Une nouvelle souris a 6 points de compétence et 2 points de pouvoir, que des règles maison peuvent changer. Les compétences de départ sont de nous, et tu peux ajouter les tiennes. Une compétence à −1 ne rend aucun point. Le MJ en donne d’autres ensuite, à dépenser au dos de la fiche.',
  },
  familiarities: {
    title: 'Familiarités',
    rule: 'Connaître une région, une arme ou une créature s’ajoute à tout test qui s’y rapporte. Tu as 4 points de plus pour les régions où tu as vécu, qui vont avec l’Astuce. Certaines choses ne peuvent se savoir sans la bonne familiarité.',
    ruling:
      'Les autres coûtent des points de compétence. Toutes celles qui s’appliquent se cumulent, ou seule la meilleure compte, par règle maison. En combat, celle qui porte le nom de ton arme ou de ton ennemi s’ajoute d’elle-même. Sinon, touche-la avant de lancer ; une région reste active jusqu’à ce que tu la touches de nouveau.',
  },
  checks: {
    title: 'Tests',
    rule: 'Lance 2d6, et ajoute une caractéristique, une compétence, les familiarités et tout bonus. 9 est une réussite partielle, 10 à 13 une réussite, 14 une réussite écrasante, 19 une double et 24 une triple.',
    ruling:
      'Contre une autre difficulté, les seuils la suivent : une marge de 0, 1, 5, 10 et 15. Le pourcentage d’un bouton est la chance d’une réussite partielle ou mieux.',
  },
  opposed: {
    title: 'Jets opposés',
    rule: 'Les deux camps lancent. À totaux égaux, c’est l’égalité. Gagner de 1 à 4 est une réussite, et de 5 ou plus une réussite écrasante.',
    ruling:
      'Les marges continuent comme pour un test. Chaque souris lance sur son téléphone. Le jet d’une créature se fait dans le registre du MJ, et tu n’en connais que l’issue.',
  },
  twelve: {
    title: 'Le 12 naturel',
    rule: 'Quand les deux dés font 6, tu peux dépenser un point d’héroïsme pour monter le résultat d’un cran : d’échec à égalité, d’égalité à réussite, et ainsi de suite.',
    ruling:
      'Tu choisis en connaissant le résultat. La triple est le maximum. Si deux souris font 12 l’une contre l’autre, aucune ne peut monter. Une règle maison permet de payer avec la Visée.',
  },
  fighting: {
    title: 'Combat',
    rule: 'Le combat n’utilise aucune compétence. La Mêlée est Agilité + Force, le Tir Agilité + Perception, le Lancer Force + Perception, et l’Esquive Agilité + Astuce. La familiarité avec l’arme s’ajoute.',
    ruling:
      'L’Esquive s’oppose à l’attaque, qui rate en cas d’égalité. Les camps jouent tour à tour ; le suivi montre qui a agi, mais ne bloque personne. Un coup contre un groupe frappe le premier debout, et une créature tombe à 0 PV. Une règle maison ne garde que la meilleure caractéristique de chaque paire.',
  },
  damage: {
    title: 'Dégâts, armure et repos',
    rule: 'Chaque niveau d’armure arrête 1 dégât, et retire 1 aux compétences d’Agilité.',
    ruling:
      'Tu as 10 + Force PV. Un coup inflige un d6, plus la Force en mêlée, et un d6 de plus par cran écrasant. L’armure gêne tout test d’Agilité, avec ou sans compétence, mais les jets de combat seulement par règle maison. Une nuit rend un d6 de PV.',
  },
  passingOut: {
    title: 'S’évanouir',
    rule: 'Quand une blessure te laisse sous 6 PV, lance un d6. S’il dépasse tes PV, tu t’évanouis quelques minutes. Un point d’héroïsme te réveille aussitôt.',
    ruling:
      'Tu lances à chaque blessure de ce genre, sauf si l’issue est certaine. Quelques minutes, c’est trois pas de l’horloge du MJ. Les attaques qu’il te restait à esquiver sont annulées quand tu tombes.',
  },
  dying: {
    title: 'L’agonie',
    rule: 'Quand une blessure te laisse sous −1 PV, lance un d6. S’il est inférieur à tes points sous 0, tu es à l’agonie : sans magie, il te reste quelques minutes. S’il est inférieur de 5, tu meurs.',
    ruling:
      'Inférieur de 5 ou plus, c’est la mort. L’agonie s’achève à la troisième minute du MJ, et les soins ordinaires n’y changent rien. D’ici là, un point d’héroïsme peut te garder lucide.',
  },
  unstoppable: {
    title: 'Increvable',
    rule: 'Pour 1 point, tu lances deux dés quand tu risques de t’évanouir ou de mourir, et tu gardes le meilleur.',
    ruling: 'C’est le plus bas pour l’évanouissement et le plus haut pour l’agonie, jamais leur somme.',
  },
  fatigue: {
    title: 'Fatigue et points d’héroïsme',
    rule: 'La magie puissante et certains pouvoirs coûtent de la Fatigue. Les points d’héroïsme sont rares, et peuvent la remplacer.',
    ruling:
      'Tu as 3 + Force de Fatigue à dépenser, et tout revient en une nuit. Tu commences avec 1 point d’héroïsme, et chacun remplace 1 de Fatigue. Si deux téléphones dépensent ton dernier, les deux dépenses tiennent, et tu dois le suivant.',
  },
  focus: {
    title: 'Visée',
    rule: 'La Visée est un +1 qui attend que tu le mettes sur un jet, ou qu’il déclenche un pouvoir.',
    ruling: 'La prendre coûte une action, et tu n’en as qu’une à la fois.',
  },
  arts: {
    title: 'Les sept Arts',
    rule: 'Les Arts sont Emprise, Modelage, Traction, Étincelle, Voyance, Murmure et Illusion. Chacun coûte 1 point. Pour un sort, lance Magie et ta compétence dans l’Art contre 9.',
    ruling:
      'Il y en a sept, même si l’auteur dit une fois six. Les effets de Modelage, Traction, Étincelle et Voyance sont de nous. Les sept sont décrits dans Savoir.',
  },
  sizes: {
    title: 'Petits et grands sorts',
    rule: 'Un petit sort ne demande que son jet. Un grand demande aussi une concentration totale ou 1 de Fatigue, et tout malus de subtilité est doublé. Sur une réussite écrasante, tu peux céder un cran pour récupérer la Fatigue.',
    ruling:
      'Un grand sort qui ne coûte pas de Fatigue demande de la concentration. Céder un cran rend aussi le point d’héroïsme qui l’a payé. Par règle maison, un grand sort coûte toujours 1 de Fatigue, sauf sur un 12 naturel.',
  },
  effort: {
    title: 'Effort',
    rule: 'Un sort sans effort marche, tout simplement. Un sort normal demande un jet. Un sort fatigant demande un jet et de la Fatigue, et un sort épuisant une concentration totale en plus.',
    ruling:
      'Chaque sorcellerie et chaque pouvoir a l’un des quatre. Pour un Art, le MJ décide. Le coût se paie avec le jet, même raté.',
  },
  sorceries: {
    title: 'Sorcelleries',
    rule: 'Une sorcellerie est un sort spécial, acheté à part et lancé avec un Art contre 11. Une Basse Sorcellerie coûte 1 point. Une Haute Sorcellerie en coûte au moins 1, et 2 de Fatigue à chaque fois.',
    ruling:
      'Une Haute Sorcellerie demande son Art, et coûte 1 sauf si sa page dit plus ; une règle maison porte ce prix à 2. Si elle blesse, elle inflige un d6 sur une réussite, et un de plus par cran écrasant. Écris les tiennes dans Savoir.',
  },
  revival: {
    title: 'Résurrection',
    rule: 'Pour 1 point, cette sorcellerie de Modelage relève qui vient de mourir. Elle demande 2 de Fatigue, et un jet contre 7 plus ses PV sous 0.',
    ruling:
      'Une réussite partielle suffit : la souris se réveille à 1 PV. Elle sauve aussi une souris à l’agonie, qui peut la tenter sur elle-même si elle est consciente. « Vient de mourir » vaut jusqu’à la nuit suivante.',
  },
  powers: {
    title: 'Pouvoirs, pactes et rites',
    rule: 'Une souris n’a pas besoin de magie pour avoir des pouvoirs. Les plus grands effets relèvent des Sombres Pactes et des Rites interdits, qui servent à mener une histoire.',
    ruling:
      'Tous les pouvoirs sauf Increvable sont de nous, et tu peux en écrire d’autres. S’il faut un jet, c’est sa caractéristique contre 9. Le MJ écrit les rites dans le registre, où ils restent secrets jusqu’à leur révélation.',
  },
  priests: {
    title: 'Clergés',
    rule: 'Rejoindre un clergé te donne ses ressources, et un devoir. Magellian est le dieu de la connaissance. Ses prêtres errants, le Manteau, envoient des rapports et écrivent une chronique à leur retour.',
    ruling:
      'Cela ne coûte aucun point. Le devoir, les rapports et la chronique sont au dos de la fiche. Décris d’autres clergés dans Savoir.',
  },
  venom: {
    title: 'Venin, barricades et capture',
    rule: 'Une souris empoisonnée s’évanouit peu à peu, si personne ne la soigne.',
    ruling:
      'Une blessure venimeuse impose un test de Force à chaque nouvelle scène. Après trois échecs, tu dors jusqu’à ce qu’on te soigne, avec Astuce et Soins contre 9. Une barricade debout donne +2 en Esquive. Une souris captive n’a ni armes ni abri.',
  },
}
