import type { Catalogue } from './rulebook.ts'

export const fr: Catalogue = {
  characters: {
    title: 'Un nouveau personnage',
    rule: 'Tu es jeune, dans une ville que quelque chose a touchée il y a deux générations. Lance 1d6 pour la santé (PV), 1d6 pour la stabilité (PS) et 1d6 pour les frissons. Ta classe d’armure est de 9, ton mouvement de 12, et tu n’as pas d’arme.',
    ruling:
      'Les PV et PS tirés sont aussi tes maximums. Une règle maison les remonte à 3. Le mouvement ne sert qu’aux poursuites.',
  },
  tests: {
    title: 'Tests et malus',
    rule: 'Tant que tes frissons dépassent tes PV, tes tests physiques sont à −4. Tant qu’ils dépassent tes PS, tes tests mentaux et sociaux sont à −4.',
    ruling:
      'Un test est un d20 qui demande 11. On compare les frissons aux PV et PS actuels, et l’égalité est sans malus. Des règles maison changent le seuil, ou comparent au maximum. Un jet reste acquis même si un frisson arrive en retard d’un autre téléphone.',
  },
  giving: {
    title: 'Donner des frissons',
    rule: 'Quand le MJ décrit une personne, un lieu ou un objet qui te trouble, donne-lui un frisson. Le MJ sait ainsi ce que tu veux revoir, et c’est de là que le groupe tire son XP. Si un moment inquiétant reste sans récompense, ou si le groupe est à sec, le MJ en distribue de 1 à 3.',
    ruling:
      'Chaque don est un de tes points. Si deux téléphones donnent ton dernier point, les deux dons tiennent, et tu rembourses avec ton prochain frisson.',
  },
  handOff: {
    title: 'Passer un frisson à un proche',
    rule: 'Quand tu en portes trop, raconte à un autre personnage ce que tu as vu : un de tes frissons devient le sien.',
    ruling:
      'C’est toi qui juges que c’est trop. Le point passe aussitôt, même vers un téléphone en veille, et on peut te le rendre. Une règle maison ne le permet que si tu as un malus.',
  },
  confiding: {
    title: 'Se confier',
    rule: 'Tu peux te confier à quelqu’un de la ville et lui laisser des frissons. Cela peut rendre cette personne plus étrange, ou la mettre en danger.',
    ruling: 'Donne autant de tes frissons que tu veux. Le MJ décide de l’effet en secret.',
  },
  interacting: {
    title: 'Interagir',
    rule: 'Chaque fois que tu as affaire à une chose qui porte des frissons, lance un d6. Sur un 1, elle en gagne un, et le MJ doit en dépenser au moins un pour un événement ou une créature.',
    ruling:
      'Tu lances pour n’importe quelle chose : le jet ne t’apprend donc rien. L’obligation reste sur l’écran du MJ jusqu’à ce qu’elle soit remplie.',
  },
  events: {
    title: 'Événements et jets de sauvegarde',
    rule: 'Le MJ peut dépenser des frissons à tout moment. Un point paie un événement à un dé de dégâts ou de choc. Il frappe tout le groupe, une fois, et permet un jet de sauvegarde.',
    ruling:
      'La chose qui porte les frissons paie, et chaque point de plus ajoute un dé. Un seul jet vaut pour tous les présents. Les dégâts appellent un test physique, le choc un test mental ; une réussite évite tout ou, par règle maison, la moitié, et tu subis la plus petite.',
  },
  creatures: {
    title: 'Créatures',
    rule: 'Deux frissons paient chaque dé de vie (DV) ou dé de choc (DC) d’une créature, qui reste dans l’histoire. Elle doit toucher pour infliger 1d6 aux PV ou aux PS, et a une attaque de plus tous les deux dés.',
    ruling:
      'Elle a un d6 de santé par dé. Elle touche quand d20, plus ses dés, moins 1, atteint 19 moins ta classe d’armure. Les dés de vie frappent les PV et les dés de choc les PS, sauf avis du MJ.',
  },
  fighting: {
    title: 'Riposter',
    rule: 'Seuls les dégâts physiques blessent une créature à dés de vie. Seuls les rituels blessent une créature à dés de choc.',
    ruling:
      'Une attaque est un test physique, pour d4, ou d6 avec une arme. Ton téléphone ne dit jamais quelle sorte tu affrontes. Un coup ne frappe qu’un membre d’une horde, et le surplus est perdu.',
  },
  hordes: {
    title: 'Hordes',
    rule: 'Près d’un repaire, d’un site du mythe ou d’une heure prédite, chaque créature de plus ne coûte qu’un frisson.',
    ruling:
      'Ce sont des copies de la première, santé comprise : trois créatures à deux dés coûtent 4 + 1 + 1.',
  },
  xp: {
    title: 'Expérience',
    rule: 'L’XP appartient au groupe. Apercevoir un événement ou une créature rapporte 100 par dé. Enquêter rapporte 50 par frisson sur place. Étudier ce qu’ils ont laissé rapporte 100. Survivre rapporte 100 par point de dégâts ou de choc subi. Apprendre un rituel rapporte 100 par frisson de sa source.',
    ruling:
      'Apercevoir et étudier paient une fois par sujet, et chaque dé d’une horde compte. Enquêter à nouveau ne paie que les frissons ajoutés depuis. Survivre compte les points vraiment perdus ou, par règle maison, tous ceux du jet, mais ni le deuil ni les rituels. Le MJ peut retenir des gains et les verser d’un seul coup.',
  },
  levels: {
    title: 'Niveaux',
    rule: 'Tous les 2000 XP, le groupe s’enfonce d’un niveau. Chaque personnage répartit 1d6 entre PV et PS, et gagne 1d6 frissons.',
    ruling:
      'On commence au niveau 1, et l’XP en trop se garde. La part augmente la valeur actuelle et le maximum. Les niveaux attendent les absents, et un nouveau personnage les reçoit tous.',
  },
  pool: {
    title: 'La réserve du MJ',
    rule: 'À chaque séance, le MJ a autant de frissons que le niveau du groupe, à placer sur la personne, l’objet ou le lieu de son choix.',
    ruling:
      'Ils sont placés en secret. Le reste est perdu à la fin de la séance, sauf si une règle maison le reporte.',
  },
  corruption: {
    title: 'Corruption',
    rule: 'Tomber à 0 PV ou 0 PS ne te sort pas du jeu. Cela coûte un point de corruption.',
    ruling: 'Une jauge s’arrête à 0, et ne coûte plus rien avant d’être remontée puis retombée.',
  },
  afflictions: {
    title: 'Mutations et délires',
    rule: 'Une corruption supérieure à ton maximum de PV apporte une mutation. Supérieure à ton maximum de PS, elle apporte un délire.',
    ruling:
      'Chaque point qui finit au-dessus d’un maximum compte, et un même point peut apporter les deux. Une règle maison ne compte que celui qui le franchit. Écris ton idée, ou prends une des nôtres.',
  },
  sacrifice: {
    title: 'Le sacrifice',
    rule: 'Au lieu de prendre un point de corruption, tu peux abandonner ton personnage pour rendre à un autre autant de PV ou de PS que le niveau du groupe.',
    ruling:
      'Il est proposé à chaque corruption. Ton personnage entre au mémorial, et tu en tires un nouveau.',
  },
  mornings: {
    title: 'Matins',
    rule: 'Chaque matin, chaque personnage regagne 1 PV et 1 PS.',
    ruling:
      'Jamais au-delà du maximum, et les absents aussi. Si deux téléphones commencent le même jour, il n’a lieu qu’une fois.',
  },
  ties: {
    title: 'Liens affectifs',
    rule: 'Joue ou raconte une belle scène avec une personne : elle gagne 1d3 liens. Tout personnage peut ensuite lui rendre visite et dépenser des liens en PV ou en PS. Une dispute lui retire autant de liens que le niveau du groupe.',
    ruling:
      'Les liens sont publics. Chacun soigne un point, jusqu’au maximum, et une dispute s’arrête à 0. Si deux téléphones dépensent le dernier lien, les deux soins tiennent, et la relation reste tendue jusqu’à ce que de nouveaux liens la réparent.',
  },
  grief: {
    title: 'Deuil',
    rule: 'Quand une personne qui a des liens perd la vie ou la raison, le groupe subit ces liens en choc. Faites le tour de la table, chacun en prenant au moins 1, jusqu’à épuisement.',
    ruling:
      'On suit l’ordre des places depuis la gauche du MJ, parmi les présents. Tant que quelqu’un a des PS, personne ne prend plus qu’il n’en a, et on saute un personnage à 0. Le MJ peut répondre pour n’importe qui.',
  },
  learning: {
    title: 'Apprendre un rituel',
    rule: 'Un rituel s’apprend d’une personne ou d’une chose qui porte des frissons, au prix d’un point de corruption. Il agit sur une créature précise.',
    ruling:
      'Tu peux toujours demander, et le MJ répond. La source garde ses frissons. Une fois le rituel appris, tout le groupe peut l’accomplir. Une horde compte pour une seule créature : les dégâts la traversent.',
  },
  casting: {
    title: 'Accomplir un rituel',
    rule: 'Un rituel prend d6 tours et inflige 1d6 de choc. Chaque officiant peut dépenser des PS pour y ajouter, point pour point.',
    ruling:
      'Tous les téléphones partagent le même décompte. Les PS se paient à la fin, et peuvent te mener à 0. Le rituel se brise si tous les officiants sont à 0 PV ou 0 PS.',
  },
  written: {
    title: 'Rituels écrits',
    rule: 'Le MJ peut inventer un rituel à l’effet unique et très précis. L’accomplir inflige 1d6 de choc aux officiants, réparti à leur gré.',
    ruling: 'Il prend d6 tours comme les autres, et le total des parts doit égaler le jet.',
  },
}
