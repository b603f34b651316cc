## Deal

deal-title = Tirer une ville
deal-explain = Réservé au MJ. Tu pourras tout modifier ensuite, dans Prépa.
deal-again = Tirer une autre ville
deal-play = Jouer cette ville
deal-reroll = Relancer
deal-twelve = Douze habitants
deal-part-setting = Le décor
deal-part-entity = L’entité
deal-part-past = Le passé
deal-part-stirring = Ce qui se réveille
deal-part-people = Les habitants
deal-reroll-setting = Relancer le décor
deal-reroll-entity = Relancer l’entité
deal-reroll-past = Relancer le passé
deal-reroll-stirring = Relancer ce qui se réveille
deal-reroll-people = Relancer les habitants

## Heading

heading-town = { $town }
heading-entity = { CAP($entity) }
heading-past = Il y a { $years } ans
heading-silence = Ce que savent les grands-parents, ce que taisent les parents
heading-stirring = Pourquoi maintenant
heading-veils = Lignes et voiles
heading-endings = Fins possibles

## Campaign

campaign-howToRun = Les trois vérités ci-dessous se révèlent une à une, à mesure que le groupe s’enfonce. Ne cache jamais un indice derrière un jet : un test raté coûte du temps, de la confiance ou 1 PV ou PS, et l’histoire continue.
campaign-signs = Ici, on apprend à tous les enfants : **« { $rule }. »** Quand une scène manque de frisson, fais remarquer { $sign }. Qui pense à utiliser { $ward } gagne un instant de répit. Le repaire : { $lair }.
campaign-ask = Avant de jouer, parle de ces thèmes à la table, et change ou saute ce que quelqu’un préfère éviter.

## Scene

scene-bystander = - { $name } veut { $want }

## Person

person-trade = { $age } ans. { $trade }.
person-family = Famille : { LIST($names) }.
person-want = Veut { $want }
person-secret = Secret : { $secret }

## Names

names-old-f = Germaine, Simone, Paulette, Colette, Raymonde, Thérèse, Lucienne, Josette, Berthe, Denise
names-old-m = Marcel, Gaston, Fernand, Lucien, Roger, Léon, Gilbert, Maurice, Norbert, Célestin
names-adult-f = Sandrine, Valérie, Corinne, Nadia, Delphine, Karine, Muriel, Samira, Béatrice, Laurence
names-adult-m = Thierry, Franck, Pascal, Didier, Bruno, Karim, Stéphane, Gilles, Vincent, Serge
names-young-f = Manon, Lila, Zoé, Nour, Jade, Capucine, Romane, Maëlle, Salomé, Clara
names-young-m = Bastien, Malo, Sacha, Noé, Jules, Timéo, Mehdi, Corentin, Loïc, Robin
names-family = Prunier, Diallo, Lindner, Garrigue, Tessier, Nowak, Bellamy, Roux, Castellan, Mercier, Dumas, Quéré, Abadie, Fauvel, Sauvage, Kieffer, Toussaint, Marais, Nguyen, Crozet, Aubry, Delorme, Varga, Lantier, Picot, Rahmani, Serre, Vasseur, Gall, Imbert

## Aside: old

aside-old-1-want = gagner un prix pendant { $festival } avant de mourir.
aside-old-1-secret = A filé la nuit où tout est arrivé, et fait semblant de s’en souvenir depuis.
aside-old-2-want = quelqu’un pour la belote du jeudi.
aside-old-2-secret = Aime { $witness } depuis { $years } ans, et dira n’importe quoi pour lui éviter des ennuis.
aside-old-3-want = tout vendre et partir au soleil.
aside-old-3-secret = Coud { $ward } dans les manteaux des petits-enfants des autres.
aside-old-4-want = de l’aide pour écrire ses mémoires.
aside-old-4-secret = Le chapitre six raconte { $deed }, avec tous les noms. On lui a volé l’unique exemplaire.
aside-old-5-want = retrouver son chien, parti la semaine dernière.
aside-old-5-secret = Le chien revient chaque nuit, et la porte reste fermée. Il a rôdé près { DE($lair) }.
aside-old-6-want = qu’on lui demande conseil, pour une fois.
aside-old-6-secret = A vu { $entity } en face, n’a jamais rien vu de plus beau, et espère recommencer.

## Aside: adult

aside-adult-1-want = gagner les élections, et donc un mois sans histoires.
aside-adult-1-secret = Sort à l’aube pour effacer toute trace d’étrangeté.
aside-adult-2-want = faire garder son enfant vendredi, à tout prix.
aside-adult-2-secret = Le petit a un ami imaginaire, qu’il appelle { $entity }.
aside-adult-3-want = reformer son ancien groupe de rock.
aside-adult-3-secret = A enfreint la règle de la ville à seize ans. Un ami l’a payé.
aside-adult-4-want = emprunter de l’argent sans que cela se sache.
aside-adult-4-secret = Doit beaucoup à { $culprit }, et lui fournit de faux alibis.
aside-adult-5-want = une photo à vendre à un grand journal.
aside-adult-5-secret = A truqué deux prodiges le mois dernier : personne ne croira au troisième, qui est vrai.
aside-adult-6-want = que les jeunes soient rentrés à neuf heures.
aside-adult-6-secret = Suit le groupe la nuit, seulement pour s’assurer qu’il rentre bien.
aside-adult-7-want = se réconcilier avec { $watcher }.
aside-adult-7-secret = A signé la plainte qui a fait de { $watcher } la risée de tous, en sachant que tout était vrai.
aside-adult-8-want = des bras pour porter des cartons, sans questions.
aside-adult-8-secret = A équipé une cave pour la fin du monde. Il y a six places.

## Aside: young

aside-young-1-want = entrer dans la bande.
aside-young-1-secret = Répète tout ce qui s’y dit à { $keeper }, contre de l’argent de poche.
aside-young-2-want = un invité pour sa radio aux quatre auditeurs.
aside-young-2-secret = Un cinquième auditeur s’est mis à appeler, depuis { $lair }.
aside-young-3-want = quelqu’un avec qui aller { A($festival) }.
aside-young-3-secret = Écrit des mots anonymes à un membre du groupe. On les prendrait pour des menaces.
aside-young-4-want = prouver que tout s’explique.
aside-young-4-secret = A remarqué { $sign } dans sa chambre, et dort depuis dans la baignoire.
aside-young-5-want = récupérer son vélo confisqué.
aside-young-5-secret = A un double des clés { DE($archive) }, et y fait ses devoirs pour ne pas rentrer.
aside-young-6-want = que tout redevienne comme avant avec { $touched }.
aside-young-6-secret = Était là quand tout a commencé pour { $touched }, et a pris la fuite.
aside-young-7-want = des acteurs pour son film d’horreur.
aside-young-7-secret = Sur les images tournées près { DE($edge) }, il y a un acteur de trop.
aside-young-8-want = passer pour un danger public.
aside-young-8-secret = S’accuse de toutes les bizarreries de la ville, et n’en a commis aucune.

## Setting: island

setting-island-names = Port-Fulmar, Kerscao, Roc’h-Lorne, Saint-Brannec
setting-island-brief = Une île de pêcheurs, à deux heures du continent quand le bac circule. Tout le monde y est cousin, et aucune porte n’a de serrure.
setting-island-festival = la bénédiction des bateaux
setting-island-hardship = l’hiver sans harengs
setting-island-alarm = la corne de brume
setting-island-cut = La tempête a arrêté le bac.
setting-island-hall = la chapelle des marins
setting-island-hall-look = Des maquettes de navires pendent à la voûte et tournent toutes dans le même sens.
setting-island-hangout = le café du Chien mouillé
setting-island-hangout-look = Le café sent la friture et la laine humide. Son juke-box a six chansons.
setting-island-school = la petite école
setting-island-school-look = L’école compte quarante portemanteaux et dix-neuf élèves.
setting-island-archive = la capitainerie
setting-island-archive-look = Des livres de bord gonflés d’humidité emplissent la capitainerie jusqu’au plafond.
setting-island-works = la conserverie
setting-island-works-look = À la conserverie, des boîtes vides tournent sans fin au-dessus des têtes.
setting-island-home = le hameau des Pilotes
setting-island-home-look = Chaque maison du hameau a sa chaise à la fenêtre, dos à la mer.
setting-island-edge = la cale du bac
setting-island-edge-look = La cale descend, verte et glissante, dans l’eau grise.
setting-island-lair = la grotte du Chaudron
setting-island-lair-look = Des marches descendent dans la grotte, qui respire au rythme de la houle.
setting-island-old1 = Ravaude des filets qui ne servent plus
setting-island-old2 = A gardé le phare jusqu’à son automatisation
setting-island-old3 = Tient l’harmonium de la chapelle
setting-island-old4 = Prédit le temps grâce à son genou
setting-island-adult1 = Dirige la capitainerie
setting-island-adult2 = Soigne les gens de l’île, et leurs bêtes
setting-island-adult3 = Mène l’équipe de nuit à la conserverie
setting-island-adult4 = Fait tout frire au café
setting-island-young1 = Lance les amarres du bac
setting-island-young2 = Relève des casiers avant les cours
setting-island-young3 = Compte les macareux pour une association
setting-island-young4 = Vient du continent, pour se mettre au vert
setting-island-scene1 = Le bateau du vendredi
setting-island-scene1-text = La moitié de { $town } est venue attendre le bac. { $friend } vous a gardé une place sur le muret. Quand chacun a pris ses colis, il reste une caisse, et { $neighbour } vous demande de la porter.
setting-island-scene1-notes = Demande à chacun ce qu’il espère toujours voir arriver par le bac. La caisse va au hameau des Pilotes, comme chaque mois ; un test mental révèle que la commande date de { $years } ans. Dedans, on trouve { $ward }. Tout adulte qui la voit ouverte dit « { $rule } » et change de sujet.
setting-island-scene2 = Un bateau de trop
setting-island-scene2-text = La brume tombe, et toute la ville tape sur des casseroles le long du quai pour guider la flottille. { $elder } compte les bateaux à voix haute. Sept sont sortis. Le compte arrive à huit.
setting-island-scene2-notes = Le huitième a disparu pendant { $hardship }. Il dérive, vide, assez près pour y sauter avec un test physique. Dans la cabine, on remarque { $sign }, et un journal qui finit par « Demandez à { $keeper } ce qui a été décidé ». Qui s’attarde rentre à la nage.
setting-island-clue1 = Une boîte sertie la semaine dernière à la conserverie ne contient pas de poisson. En l’ouvrant, vous découvrez { $sign }.
setting-island-clue2 = La chapelle nomme tous les disparus en mer. Pour { $hardship }, il n’y a qu’une plaque vierge, que { $keeper } astique.
setting-island-clue3 = Le registre du bac mentionne trois colis bizarres ce mois-ci, tous retirés par { $culprit }.

## Entity: echo

entity-echo-entity = la Seconde Voix
entity-echo-brief = Elle t’appelle avec une voix aimée. Chaque fois que tu réponds, elle garde un peu de la tienne.
entity-echo-rule = Ne réponds jamais au premier appel
entity-echo-sign = un écho qui précède le son
entity-echo-takes = les voix
entity-echo-gift = le droit de parler aux morts
entity-echo-ward = une clochette
entity-echo-arrival = Tous les bruits cessent. Puis tous ceux que vous avez aimés disent votre nom, d’un même point dans le noir.
entity-echo-manner = La chose ne dit que ce qu’elle a entendu : elle parle avec des bribes de phrases des joueurs. Elle ne peut rien prendre à qui chante.
entity-echo-truth = Quelque chose vit ici, qui n’a pas de voix à soi. Les vieux l’appellent { $entity }. Elle vous appelle avec une voix familière, et à chaque réponse elle garde quelques-uns de vos mots. Quand elle les a tous, elle rentre chez vous à votre place, et appelle votre famille.
entity-echo-veils = Perdre la parole ; la voix de proches décédés.
entity-echo-ending = **Lui donner une voix.** Si le groupe en invente une qui n’est à personne et la lui apprend par { $rite }, elle n’en volera plus. Elle voudra bavarder.
entity-echo-touched-want = chanter son solo pendant { $festival }.
entity-echo-touched-secret = Elle répond chaque nuit, car c’est la voix de sa meilleure amie, qui a déménagé. Il lui reste deux cents mots.
entity-echo-touched-clue = Elle tient la liste des mots qu’elle ne peut plus dire. Elle les a tous lancés à une voix sous sa fenêtre.
entity-echo-watcher-want = entendre encore son frère, et ne pas répondre.
entity-echo-watcher-secret = Il l’enregistre depuis des années, et ses bandes lui ont appris de nouvelles voix.
entity-echo-watcher-clue = Il vous fait tout dire deux fois. « Elle ne peut pas se répéter, dit-il. Elle n’a qu’un exemplaire de chaque. »
entity-echo-token = le magnétophone
entity-echo-item-note = Il appartient à { $watcher }, et enregistre même sans piles.
entity-echo-item-clue = Sur la bande, un enfant crie « J’arrive ! » Plus loin, ce même « J’arrive ! » sert à attirer un autre enfant dehors.
entity-echo-site-clue = L’interphone des classes est débranché depuis des années. En y collant l’oreille, on l’entend s’exercer à faire l’appel.
entity-echo-page = la liste des mots perdus
entity-echo-handout =
    Mots que je ne peux plus dire : oui, attends, présente, maman, qui, pardon.

    Je peux encore les écrire. Hier soir, j’ai entendu « pardon » passer dans la rue. Il était mieux dit que par moi.
entity-echo-rite = le Canon
entity-echo-ritual = Se chante en cercle, chaque voix partant avant la fin de l’autre. Rend une voix volée à son propriétaire, ou en offre une que les chanteurs ont inventée.
entity-echo-threat1 = Ton nom, dans ton dos
entity-echo-threat1-text = Quelqu’un que vous aimez vous appelle, terrifié, tout près. Vous avez déjà la réponse sur les lèvres.
entity-echo-threat1-remains = Une flaque de silence
entity-echo-threat1-clue = Ici, on peut parler, mais les mots arrivent quelques rues plus loin.
entity-echo-threat2 = Le Répéteur
entity-echo-threat2-text = Un tremblement de l’air, haut comme un enfant, trotte derrière vous en répétant vos derniers mots.
entity-echo-threat2-remains = Une cosse en forme d’oreille
entity-echo-threat2-clue = Contre la vôtre, elle rejoue toutes les réponses qu’on lui a faites.
entity-echo-threat3 = { CAP($entity) }
entity-echo-threat3-text = { $arrival }
entity-echo-threat3-remains = Un nœud de souffle
entity-echo-threat3-clue = Il se défait en centaines de voix d’ici. Aucune n’est celle de la chose.
entity-echo-scene1 = Présente
entity-echo-scene1-text = Le professeur fait l’appel. Au nom de { $touched }, sa voix répond « Présente » depuis le couloir. Elle est assise à côté de vous, bouche fermée, les larmes aux yeux.
entity-echo-scene1-notes = Le professeur coche et passe vite. Le couloir est vide. Elle parle par détours, pour éviter les mots perdus ; un test social gagne sa confiance, et elle donne { $page }. Demande à chacun à quelle voix il répondrait sans réfléchir, et note-le.
entity-echo-scene2 = L’heure du dîner
entity-echo-scene2-text = Le soir tombe, vous rentrez avec { $friend }. Au loin, quelqu’un de chez vous vous appelle pour le dîner. Puis la même voix appelle encore, du côté opposé.
entity-echo-scene2-notes = Utilise les voix citées par les joueurs. Se taire demande un test mental. Qui répond perd un mot courant : choisissez-le ensemble, le joueur ne peut plus le dire de la séance. La fausse voix ne dit jamais deux fois la même chose. { $friend } va répondre.
entity-echo-scene3 = Réécoute
entity-echo-scene3-text = { $watcher } a tendu des micros dans tout le bâtiment. Il distribue des casques et un carton : NE PARLEZ PAS. Sur la bande, vous vous entendez dire des choses que vous n’avez pas encore dites.
entity-echo-scene3-notes = Jouez la scène en chuchotant ou en mimant. La chose répète les voix du groupe pour appeler cette nuit un de leurs proches : demande qui. Arriver avant elle est un test physique. { $watcher } peut enseigner { $rite } ; { $token } montre pourquoi cela marche.

## Past: bargain

past-bargain-deed = le marché
past-bargain-brief = Ils ont conclu un marché, et en ont bien profité. Chaque famille paie encore, à tour de rôle.
past-bargain-breach = a empêché le paiement de cette année
past-bargain-trace = Une niche est creusée ici, avec un rond dans la poussière pour chaque offrande annuelle. La dernière place est vide, et quelqu’un a balayé ses propres pas.
past-bargain-truth = Il y a { $years } ans, pendant { $hardship }, vos grands-parents sont descendus dans { $lair } conclure un marché. Ils ont obtenu { $gift }. En échange, { $entity }, qui prend { $takes }, peut se servir dans un foyer par an, tiré au sort. C’est { $keeper } qui tient le tirage. Il n’a jamais été honnête.
past-bargain-known = Les grands-parents ont tous signé. Ils disent « la cotisation », et savent quelles maisons ont payé.
past-bargain-avoided = Chaque parent se souvient d’une année où quelqu’un est rentré changé, et où un panier garni est arrivé. Aucun ne tolère un billet de tombola chez lui.
past-bargain-veils = Des familles qui laissent souffrir les leurs ; un tirage truqué.
past-bargain-ending = **Solder le compte.** Par { $amends }, la ville rend tout ce qu’elle a gagné. Elle sera pauvre, et certains ne le pardonneront pas au groupe.
past-bargain-keeper-want = confier le tirage à quelqu’un de jeune et de raisonnable.
past-bargain-keeper-secret = Elle tient son propre foyer hors du tirage depuis { $years } ans.
past-bargain-keeper-clue = Elle sait par cœur en quelle année chacune de vos familles a eu son « mauvais hiver ». La sienne n’en a jamais eu.
past-bargain-witness-want = voir l’intérieur du boulier.
past-bargain-witness-secret = Son foyer est sorti cinq fois depuis qu’il s’est opposé au marché.
past-bargain-witness-clue = Il vous montre cinq paniers garnis identiques, jamais ouverts. Sur chaque carte : « Avec les remerciements de la ville. »
past-bargain-relic = le boulier de tombola
past-bargain-item-note = En laiton, bien huilé. { $keeper } le range { A($archive) }.
past-bargain-item-clue = Il y a une boule de bois par foyer, le vôtre compris. Celle d’une famille est collée à la paroi.
past-bargain-site-clue = Les comptes de la ville passent de la ruine à l’aisance en une semaine, il y a { $years } ans. Depuis, chaque année porte une dépense sans montant : « Payé. »
past-bargain-record = la cotisation
past-bargain-handout =
    Nous soussignés, ayant connu { $hardship }, acceptons { $gift } et consentons au prix. Un foyer par an. Nul ne sera prévenu. Les enfants à naître sont compris.

    Suivent quarante noms. Vous reconnaissez l’une des écritures.
past-bargain-amends = la Quittance
past-bargain-ritual = Chaque officiant dépose une chose que sa famille doit au marché, et dit qu’elle n’en valait pas la peine. Ce foyer ne sera plus jamais tiré.
past-bargain-threat1 = Votre numéro sort
past-bargain-threat1-text = Une boule de bois roule de nulle part et s’arrête contre une chaussure. Puis une pour chacun. Elles sont tièdes.
past-bargain-threat1-remains = Une boule de bois
past-bargain-threat1-clue = Votre nom de famille y est inscrit, d’une encre plus vieille que vos parents.
past-bargain-scene1 = Le panier garni
past-bargain-scene1-text = { $keeper } vous a chargés de livrer un panier noué de noir. Sur le seuil, { $witness } le regarde longtemps. « Pas encore », dit-il. Puis il lit l’étiquette : ce n’est pas pour lui.
past-bargain-scene1-notes = Il est destiné au foyer d’un personnage : demande lequel en souffrirait le plus. { $keeper } le reprend, troublée : il est parti trop tôt. Sur un test social, { $witness } lâche : « Demandez ce qu’on a payé pour tout ça. » À la maison, les parents pâlissent et parlent du temps.
past-bargain-scene2 = Le tirage
past-bargain-scene2-text = C’est fermé, et vous ne devriez pas être là. Derrière les rayonnages, douze vieillards endimanchés entourent un boulier de laiton. L’un est de votre famille. La manivelle se met à tourner.
past-bargain-scene2-notes = Ils refont le tirage, puisque le paiement s’est perdu. Rester caché est un test physique ; qui est pris est gentiment prié de tourner la manivelle. Ensuite, on peut examiner { $relic } et trouver { $record }. Un grand-parent mis au pied du mur pleure, et enseigne { $amends }.

## Stirring: mourner

stirring-mourner-title = L’espoir d’un veuf
stirring-mourner-brief = Un vieil homme croit que la chose peut lui rendre sa femme. Tout finit par une descente dans le repaire.
stirring-mourner-truth = C’est { $culprit } qui { $breach }. Sa femme est morte au printemps, et il croit que rien ne disparaît tout à fait là où vit { $entity }. Il voulait réveiller la chose pour la lui demander. Elle lui a montré une silhouette qui a sa démarche, et ne réclame en retour que quelqu’un de jeune pour ouvrir la marche.
stirring-mourner-shape = Laisse d’abord le groupe s’attacher à { $culprit }. La troisième séance est une descente : le seuil, le pays d’en bas, la remontée.
stirring-mourner-veils = Le deuil ; se perdre sous terre.
stirring-mourner-ending = **Le laisser dire adieu.** Si { $culprit } admet que ce n’est pas sa femme, le passage se referme derrière eux tous. L’entité se rendort, pour un temps.
stirring-mourner-failure = **S’ils échouent,** { $pawn } reste en bas, et l’on voit à la fenêtre du veuf une femme presque ressemblante.
stirring-mourner-culprit-want = une dernière soirée avec sa femme.
stirring-mourner-culprit-secret = Il { $breach }, pour réveiller la chose et la lui réclamer.
stirring-mourner-culprit-clue = Il refait les courses pour deux. Près de sa porte, des souliers de femme sont couverts de boue fraîche.
stirring-mourner-pawn-want = être utile à quelqu’un qui la remarque.
stirring-mourner-pawn-secret = Elle fait les commissions de { $culprit }, et a promis de lui porter la lampe.
stirring-mourner-pawn-clue = On la paie pour apprendre la chanson préférée d’une vieille dame, et le chemin { DE($lair) } dans le noir.
stirring-mourner-tool = le manteau vert
stirring-mourner-item-note = C’était celui de sa femme. Il le dépose { A($lair) }, et le retrouve porté.
stirring-mourner-item-clue = D’après l’étiquette, il était à la femme de { $culprit }. Elle est morte au printemps. Le manteau est tiède.
stirring-mourner-site-clue = Dans une cuisine, le calendrier s’arrête au printemps. Il reprend il y a trois semaines, de la main de { $culprit } : « Je l’ai vue. »
stirring-mourner-paper = la lettre jamais postée
stirring-mourner-handout =
    Ma chérie,

    J’ai défait ce que nous avions tous fait. Je sais ce que tu dirais. Tu étais plus près hier soir, et le visage était presque le bon. Il paraît que je suis trop lent pour trouver le chemin seul, alors j’amènerai la petite. Elle n’aura qu’à tenir la lampe.
stirring-mourner-threat1 = La dame en vert
stirring-mourner-threat1-text = Elle vous tourne le dos et arrange ses cheveux. Vous avez beau faire le tour, c’est toujours son dos.
stirring-mourner-threat1-remains = Une épingle à cheveux
stirring-mourner-threat1-clue = C’est une copie, faite par quelque chose qui n’en connaît que la description donnée par { $culprit }.
stirring-mourner-scene1 = Un thé pour deux
stirring-mourner-scene1-text = { $culprit } sourit pour la première fois depuis l’enterrement. Il paie toutes vos consommations et envoie { $pawn } chercher une seconde tasse, qu’il pose en face de lui. Plus tard, vous remarquez qu’elle est vide.
stirring-mourner-scene1-notes = Joue-le comme l’adulte le plus gentil de la ville : il prend des nouvelles de chacun et retient les réponses. Bonne scène pour des liens. Un test mental fait remarquer { $sign } près de la chaise vide. Si on l’interroge sur sa bonne humeur, il attend de la visite.
stirring-mourner-scene2 = L’essayage
stirring-mourner-scene2-text = Par une fenêtre éclairée, vous voyez { $pawn } debout sur un tabouret, dans un manteau vert trop grand. On a épinglé l’ourlet. Elle est seule, et hoche la tête comme si on lui indiquait un chemin.
stirring-mourner-scene2-notes = Elle croit aider un homme seul ; un test social la fait douter. Sur la table : { $paper }. Quoi qu’il arrive, finis la séance sur une nouvelle : son lit est vide, et celui de { $culprit } aussi.
stirring-mourner-scene3 = Le seuil
stirring-mourner-scene3-text = Deux séries de pas y entrent. { $keeper } vous barre la route, et { $watcher } a apporté une corde. Derrière vous, la ville s’éteint, une rue après l’autre.
stirring-mourner-scene3-notes = { $cut } Aucun secours ne viendra. { $keeper } cède sur un test social, ou devant la vérité sur { $deed }. Laisse-les apprendre un rituel manquant et emporter { $ward }. Demande à chacun ce qu’il laisse à l’entrée pour revenir le chercher, et qui tient la corde.
stirring-mourner-scene4 = La ville d’en bas
stirring-mourner-scene4-text = Vous descendez bien trop longtemps, et débouchez dans votre rue. Elle a été refaite de mémoire, par quelque chose qui n’est jamais entré dans une maison. { $touched } est là aussi, sans savoir comment.
stirring-mourner-scene4-notes = C’est ici que la chose garde { $takes }. Donne à chacun une pièce de chez lui, avec un détail faux et une chose qui lui manque ; en sortir est un test mental. { $touched } rêve, et peut les guider. Dépense des frissons pour une créature : au repaire, les suivantes coûtent peu.
stirring-mourner-scene5 = La remontée
stirring-mourner-scene5-text = { $culprit } danse lentement avec un manteau vert. { $pawn } tient la lampe, presque éteinte. { $arrival }
stirring-mourner-scene5-notes = { $manner } Il faut poser une question dont seule sa femme aurait la réponse, et que { $culprit } entende : test social, sauf s’ils ont été gentils avec lui. Puis la montée : un test physique chacun ; qui échoue doit être aidé ou abandonner quelque chose. Finis à l’entrée, sur ce qu’ils y ont laissé.
