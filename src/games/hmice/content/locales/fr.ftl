oneShot-creature-scorpions = Lents à la colère et durs à percer. Ils partent si l’on met le feu aux feuilles.
oneShot-creature-shrews = Affamées, infatigables et venimeuses. Elles font des prisonniers quand elles le peuvent.
oneShot-creature-workers = Tailleurs et porteurs. Braves derrière un mur, et nulle part ailleurs.
oneShot-creature-runner = Il arrive empoisonné, et toute souris peut le soigner depuis sa fiche.
oneShot-creature-barricades = Des pans d’écorce. Tant qu’il en reste une, chaque souris a +2 en Esquive.
oneShot-creature-cultists = Encapuchonnées de mues de serpent. Elles se dispersent si la prêtresse tombe.
oneShot-creature-priestess = Elle parle au nom du dieu, et le craint plus que personne.
oneShot-creature-snake = Trop fort pour un combat loyal. Engourdi par le froid, il prend ce qui est le plus près.
oneShot-creature-pumpkin = Creuse, et lourde encore comme quarante souris. Elle avance sur des rondins, tout le monde aux cordes.
oneShot-scene-road-text = Une seule citrouille sauvage nourrira Oakendale jusqu’au cœur de l’hiver. Six ouvriers vont en tailler une et la traîner au village, et cette année ils ont engagé des gardes : on a vu des scorpions entre les tiges. Vous partez à l’aube, sous un givre léger.
oneShot-scene-road-notes =
    Montre « On cherche des gardes ». Que chaque joueur dise qui il est, et pourquoi il a besoin de la paie.
    - Une charrette s’embourbe dans le ruisseau : Portage ou Bricolage contre 9, pour apprendre les dés. Sur une réussite partielle elle en sort, mais la souris est trempée, ou le déjeuner. Si tous échouent, on arrive au crépuscule.
    - Pistage contre 9 donne l’indice. Sur une réussite partielle, quelqu’un dans l’herbe les a vus chercher.
oneShot-scene-patch-text = Les citrouilles vous dominent comme des collines orange. Les ouvriers refusent d’aller plus loin. Devant, sous les larges feuilles, quelque chose de sec cliquette, et autre chose lui répond.
oneShot-scene-patch-notes =
    Demande Guet contre 9. Sur une réussite, les souris agissent d’abord ; sinon, les scorpions. Une réussite partielle suffit, mais cette souris est la plus proche du dard.
    Leur armure arrête 2, donc la Visée et la magie comptent. Un dard qui blesse injecte du venin. Le feu ou une bonne Illusion les chasse sans combat. Donne l’indice ensuite.
oneShot-scene-carving-text = Les ouvriers percent une porte dans la plus belle citrouille et en sortent les graines. Il y en a jusqu’à demain. Au crépuscule, elle est assez creuse pour y dormir, et quelqu’un lui a taillé un visage et allumé une bougie.
oneShot-scene-carving-notes =
    Un répit : laisse-les traiter le venin depuis leur fiche, et parler aux ouvriers. Demande comment ils protègent le camp.
    Chaque réussite en Portage ou Bricolage contre 9, ou en Modelage, dresse une barricade d’écorce, trois au plus : ajoute-les ci-dessous. Une réussite partielle en dresse une aussi, mais les coups de maillet portent loin.
    S’ils sont mal en point, laisse passer une Nuit, et amène le messager la suivante.
oneShot-scene-runner-text = Un ouvrier d’une autre équipe de récolte s’effondre sur le seuil, l’épaule déchirée. « Des musaraignes, dit-il. Des dizaines. Elles n’ont pas tué les autres. Elles les ont ligotés. » Sa voix devient pâteuse.
oneShot-scene-runner-notes =
    Fais-le entrer. Il est empoisonné : chaque fiche a un bouton pour le soigner. Une réussite partielle suffit, mais coûte le dernier bandage. Une fois soigné, il donne les indices.
    Sinon, il lutte contre le venin à chaque nouvelle scène, et s’évanouit au troisième échec. Il ne peut pas se battre.
oneShot-scene-ring-text = Les grillons se sont tus. Tout autour, à la lisière de la lumière, brillent de petits yeux humides, et un chant grêle s’élève. Le cercle est sans faille.
oneShot-scene-ring-notes =
    Laisse-leur quelques minutes : chacun peut prendre une Visée, et il reste le temps d’une barricade. La carte montre où ils en sont.
    - Pour filer par les hautes herbes, c’est Discrétion contre 11. Sur une réussite partielle on passe, mais sans son arme.
    - Un Murmure permet de parlementer : donne l’indice.
oneShot-scene-siege-text = Le chant se brise en un cri. Elles entrent par la porte, par les yeux taillés et par le couvercle, toutes à la fois.
oneShot-scene-siege-notes =
    Ouvre la carte, et demande qui tient la porte, les yeux et le couvercle.
    - Les musaraignes commencent, et passent leur premier tour sur les barricades : touche les musaraignes, puis les barricades.
    - Ensuite, touche **Attaque** pour les lancer sur les souris, et laisse les ouvriers riposter. À cinq ou six joueurs, fais entrer une seconde vague de quatre.
    - Elles fuient quand il en reste deux. Si les souris gagnent, elles les suivront peut-être, pour l’autre équipe.
    - Si toutes les souris sont à terre, mets-les en captivité, ranime-les, et passe à l’antre.
oneShot-scene-hollow-text = Sous les racines d’un orme mort, des mues pendent comme des bannières. Des souris ligotées sont alignées devant une pierre plate. Derrière, dans le noir, un anneau gros comme une charrette glisse sur un autre.
oneShot-scene-hollow-notes =
    - Les captifs n’ont pas d’armes avant de se libérer : Acrobatie ou Force contre 11, ou la magie. Sur une réussite partielle ils sont libres, mais une fidèle l’a vu.
    - Érudition contre 9 déchiffre la mue écrite. Sur une réussite partielle, cela prend leur tour. Révèle le rite, depuis ta préparation, à qui la lit ou écoute le chant.
    - La prêtresse éveille le dieu à la fin du tour 3 : fais-le entrer alors. Il prend qui est le plus près de la pierre, musaraigne ou souris. Fuir est une belle fin.
oneShot-scene-haul-text = Le matin se lève, blanc de givre. Les ouvriers posent les rondins, nouent les cordes et crachent dans leurs pattes. D’ici Oakendale, il y a un talus, un ruisseau et une longue descente, et la citrouille compte bien n’en faire qu’à sa tête.
oneShot-scene-haul-notes =
    Fais entrer la citrouille. À chaque étape, demande comment ils s’y prennent, lance le test, puis touche **Avancer** : l’appli fait les comptes.
    - **Le talus :** Portage ou Escalade contre 11. Le prix : une corde casse. Le choc : elle redescend sur la charrette.
    - **Le ruisseau :** Nage ou Bricolage contre 11. Le prix : un sac part au fil de l’eau. Le choc : elle trouve un rocher.
    - **La descente :** Acrobatie ou Guet contre 11. Le prix : quelqu’un la chevauche jusqu’en bas. Le choc : elle rencontre le portail.

    S’ils ont libéré l’autre équipe, ou ont un bon plan ou un sort, demande le test toi-même, plus facile de 2.
oneShot-scene-home-text = La citrouille remonte la grand-rue sur des rondins, roussie, mordue, et toujours souriante. Il y a une lanterne à chaque fenêtre. On compte ceux qui sont revenus.
oneShot-scene-home-notes =
    Intacte, la citrouille nourrit Oakendale jusqu’au cœur de l’hiver, et la paie est doublée. Cabossée, c’est un mois de soupe. En morceaux, c’est une seule et glorieuse nuit de tartes.
    Demande à chaque joueur une chose que fait sa souris cette nuit-là. Donne un point d’héroïsme à qui la table désigne. Un prêtre doit un rapport, et une chronique. Puis ouvre Les dernières pages, sous les récits.
oneShot-rite-text = Trois vies chaudes, posées sur la pierre avant la première neige, et le dieu dort jusqu’au printemps sans chasser ceux qui l’ont nourri.
oneShot-rite-notes = Rien n’exige que ce soient des souris. La prêtresse le sait, et ne l’a dit à personne.
oneShot-campaign =
    # Ce qui se passe
    Sous l’orme mort vit un serpent, que les musaraignes appellent un dieu. Chaque automne elles lui donnent trois vies, pour qu’il s’endorme sans les chasser. Cette année le gel est venu tôt et leurs pièges sont vides : la prêtresse les a lancées sur les équipes de récolte. Ce sont leurs galeries qui ont poussé les scorpions sous les grandes feuilles.
    Le serpent se moque de ce qu’il mange. La prêtresse le sait, et craint ce que feraient les autres si elles l’apprenaient.
    # La soirée
    Environ trois heures, pour deux à six souris. Lis chaque scène, joue ses notes, et passe à la suivante.
    - **Première heure :** la route, les scorpions et le camp. On y apprend les tests et le combat.
    - **Deuxième heure :** le messager, le cercle et le siège.
    - **Dernière heure :** l’antre et le halage. Si le temps manque et que personne n’a été pris, saute l’antre : touche **Scène** et choisis le halage.

    À deux souris, fais entrer moitié moins de musaraignes et de fidèles, depuis **Créature**.
    # Lire un jet
    - **Un échec** fait avancer l’histoire, en pire. Ne demande jamais deux fois le même jet.
    - **Une réussite partielle** obtient ce qui était tenté, à un prix : du temps, du bruit ou un objet. Les notes en proposent un pour chaque test.
    - **Une réussite écrasante** rapporte davantage. Demande quoi au joueur.
oneShot-place-oakendale = Quatre-vingt-dix souris entre les racines d’un chêne, et un grenier plein au tiers.
oneShot-place-brook = De l’eau jusqu’au poitrail au gué, et glacée. Si tard dans l’année, rien n’y vit de plus gros qu’une souris.
oneShot-place-vines = Sombres, piquantes et sèches comme l’amadou. Une souris peut passer par les tiges, pas un scorpion.
oneShot-place-camp = La citrouille évidée : une salle ronde, une bougie, et un tas de graines glissantes. On y entre par trois endroits.
oneShot-place-lid = Il est seulement posé. Qui le soulève tombe sur la bougie, et de là-haut une souris voit tout le cercle.
oneShot-place-eyes = Hauts et étroits : une musaraigne à la fois, tête la première. Un bon poste pour un arc ou une fronde.
oneShot-place-door = Assez large pour deux souris de front. Les barricades y vont d’abord, et la plupart des musaraignes aussi.
oneShot-place-grass = Percées de coulées de musaraignes. Toutes finissent par mener à l’orme mort.
oneShot-place-elm = Une large entrée, et une fente à taille de souris derrière la pierre. L’air froid engourdit le serpent.
oneShot-clue-road-1 = De petites traces pressées vont dans la même direction que vous. Il y en a des dizaines, et pas de souris.
oneShot-clue-patch-1 = Les scorpions n’ont pas de nid ici. Leur dos est croûté de terre noire : quelque chose les a délogés du leur.
oneShot-clue-runner-1 = Les musaraignes chantaient en venant un dieu qui a faim avant son sommeil d’hiver.
oneShot-clue-runner-2 = Elles ont traîné l’autre équipe vers un orme mort, en prenant soin de ne pas trop l’abîmer.
oneShot-clue-ring-1 = Les musaraignes veulent trois souris vivantes, peu importe lesquelles. Elles semblent plus effrayées que féroces.
oneShot-clue-hollow-1 = Parmi les vieux os près de la pierre, il y a ceux d’une grenouille, d’un roitelet, et de bien des musaraignes.
oneShot-handout-notice =
    Six ouvriers partent jeudi chercher la citrouille d’hiver, et aimeraient revenir.
    On demande des souris aux nerfs solides, avec leurs propres armes. Deux nuits dehors. Quelques scorpions.
    Douze noisettes chacun, le double si elle arrive entière.
    Voir Dame Bardane, au grenier. Poètes s’abstenir.
oneShot-handout-skin =
    De l’ancienne prêtresse à la suivante.
    Trois vies chaudes avant la neige, et il dort. Cela, c’est vrai.
    Je leur ai dit qu’il réclame des souris. Il n’a jamais rien réclamé. L’année de la faim, il a eu mes sœurs, et n’en a pas moins bien dormi.
    Il prend ce qui est le plus près. Tiens-toi au fond.
