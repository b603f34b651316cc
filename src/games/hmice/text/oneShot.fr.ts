import type { Catalogue } from './oneShot.ts'

export const fr: Catalogue = {
  pregens: {
    bramble: {
      role: 'Lame errante',
      about: 'Porte une cuirasse en coque de gland, et n’a jamais fui à temps.',
    },
    wren: {
      role: 'Sentinelle',
      about: 'A vu les scorpions avant tout le monde, et tient à ce qu’on s’en souvienne.',
    },
    sorrel: { role: 'Médecin', about: 'A rappelé une souris d’entre les morts, et en rêve encore.' },
    cinder: { role: 'Mage des orages', about: 'Le toit de l’académie a sauté. Sa place aussi.' },
    quill: { role: 'Disciple de Magellian', about: 'Note tout cela, et doit trois rapports au temple.' },
    tuck: {
      role: 'As du bricolage',
      about: 'Est là pour la paie, avec un sac prêt pour tous les désastres.',
    },
  },
  creatures: {
    scorpions: 'Lents à la colère et durs à percer. Ils partent si l’on met le feu aux feuilles.',
    shrews: 'Affamées, infatigables et venimeuses. Elles font des prisonniers quand elles le peuvent.',
    workers: 'Tailleurs et porteurs. Braves derrière un mur, et nulle part ailleurs.',
    runner: 'Empoisonné. Astuce et Soins contre 9 pour le sauver.',
    barricades: 'Des pans d’écorce. Tant qu’il en reste une, chaque souris a +2 en Esquive.',
    cultists: 'Encapuchonnées de mues de serpent. Elles se dispersent si la prêtresse tombe.',
    priestess: 'Elle parle au nom du dieu, et le craint plus que personne.',
    snake: 'Trop fort pour un combat loyal. Engourdi par le froid, il prend ce qui est le plus près.',
  },
  scenes: {
    road: {
      text: 'Une seule citrouille sauvage nourrira Oakendale jusqu’au cœur de l’hiver. Six ouvriers vont en tailler une et la traîner au village, et cette année ils ont engagé des gardes : on a vu des scorpions entre les tiges. Vous partez à l’aube, sous un givre léger.',
      notes:
        'Que chaque joueur dise qui il est, et pourquoi il a besoin de la paie. En route, une charrette s’embourbe dans le ruisseau : demande à tous un test de Portage ou de Bricolage, pour apprendre les dés. Qui réussit en Pistage trouve de petites traces pressées, dans la même direction.',
    },
    patch: {
      text: 'Les citrouilles vous dominent comme des collines orange. Les ouvriers refusent d’aller plus loin. Devant, sous les larges feuilles, quelque chose de sec cliquette, et autre chose lui répond.',
      notes:
        'Demande un test de Guet. Sur une réussite, les souris agissent d’abord ; sinon, les scorpions. Leur armure arrête 2, donc la Visée et la magie comptent. Un dard qui blesse injecte du venin. Le feu ou une bonne Illusion les chasse sans combat.',
    },
    carving: {
      text: 'Les ouvriers percent une porte dans la plus belle citrouille et en sortent les graines. Il y en a jusqu’à demain. Au crépuscule, elle est assez creuse pour y dormir, et quelqu’un lui a taillé un visage et allumé une bougie.',
      notes:
        'Un répit : laisse-les traiter le venin depuis leur fiche, et parler aux ouvriers. Demande ce qu’ils font du camp. Chaque réussite en Portage, Bricolage ou Modelage dresse une barricade d’écorce, trois au plus : ajoute-les ci-dessous. S’ils sont mal en point, laisse passer une Nuit, et amène le messager la suivante.',
    },
    runner: {
      text: 'Un ouvrier d’une autre équipe de récolte s’effondre sur le seuil, l’épaule déchirée. « Des musaraignes, dit-il. Des dizaines. Elles n’ont pas tué les autres. Elles les ont ligotés. » Sa voix devient pâteuse.',
      notes:
        'Il est empoisonné. Demande Soins contre 9. En cas de réussite, il raconte que les musaraignes chantaient un dieu qui a faim avant son sommeil d’hiver. Sinon, il s’évanouit. Dans les deux cas, il ne peut pas se battre : fais-le sortir.',
    },
    ring: {
      text: 'Les grillons se sont tus. Tout autour, à la lisière de la lumière, brillent de petits yeux humides, et un chant grêle s’élève. Le cercle est sans faille.',
      notes:
        'Laisse-leur quelques minutes : chacun peut prendre une Visée, et il reste le temps d’une barricade. Pour filer, c’est Discrétion contre 11. Un Murmure permet de parlementer : elles veulent trois souris vivantes, peu importe lesquelles.',
    },
    siege: {
      text: 'Le chant se brise en un cri. Elles entrent par la porte, par les yeux taillés et par le couvercle, toutes à la fois.',
      notes:
        'Les musaraignes commencent, et passent leur premier tour sur les barricades : touche les musaraignes, puis les barricades. Ensuite, touche Attaque pour les lancer sur les souris, et laisse les ouvriers riposter. À cinq ou six joueurs, fais entrer une seconde vague de quatre. Elles fuient quand il en reste deux. Si toutes les souris sont à terre, mets-les en captivité, ranime-les, et passe à l’antre. Si elles gagnent, elles iront peut-être quand même, pour l’autre équipe.',
    },
    hollow: {
      text: 'Sous les racines d’un orme mort, des mues pendent comme des bannières. Des souris ligotées sont alignées devant une pierre plate. Derrière, dans le noir, un anneau gros comme une charrette glisse sur un autre.',
      notes:
        'Les captifs n’ont pas d’armes avant de se libérer : Acrobatie ou Force contre 11, ou la magie. La prêtresse éveille le dieu à la fin du tour 3 : fais-le entrer alors. Il prend qui est le plus près de la pierre, musaraigne ou souris. Révèle le rite à qui écoute le chant ou lit les mues. Fuir est une belle fin.',
    },
    home: {
      text: 'La citrouille remonte la grand-rue sur des rondins, roussie, mordue, et toujours souriante. Il y a une lanterne à chaque fenêtre. On compte ceux qui sont revenus.',
      notes:
        'Demande à chaque joueur une chose que fait sa souris cette nuit-là. Donne un point d’héroïsme à qui la table désigne. Un prêtre doit un rapport, et une chronique. Puis ouvre Les dernières pages, sous les récits.',
    },
  },
  rite: {
    text: 'Trois vies chaudes, posées sur la pierre avant la première neige, et le dieu dort jusqu’au printemps sans chasser ceux qui l’ont nourri.',
    notes: 'Rien n’exige que ce soient des souris. La prêtresse le sait, et ne l’a dit à personne.',
  },
}
