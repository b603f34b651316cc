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
heading-past = { CAP($deed) }
heading-silence = Ce que savent les grands-parents, ce que taisent les parents
heading-stirring = Pourquoi maintenant
heading-people = Qui compte
heading-veils = Lignes et voiles
heading-endings = Fins possibles

## Campaign

campaign-howToRun = Les trois vérités ci-dessous se révèlent une à une, à mesure que le groupe s’enfonce. Ne cache jamais un indice derrière un jet : un test raté coûte du temps, de la confiance ou 1 PV ou PS, et l’histoire continue.
campaign-signs = Ici, on apprend à tous les enfants : **« { $rule }. »** Quand une scène manque de frisson, fais remarquer { $sign }. Qui pense à utiliser { $ward } gagne un instant de répit. Le repaire : { $lair }.
campaign-lingers = Cela n’a jamais tout à fait suffi. Il en est resté assez pour façonner la ville, et prendre quelqu’un de temps à autre. Depuis peu, c’est bien pire.
campaign-ask = Avant de jouer, parle de ces thèmes à la table, et change ou saute ce que quelqu’un préfère éviter.

## Scene

scene-wants = - { $name } veut { $want }

## Person

person-trade = { $age } ans. { $trade }.
person-family = Parenté : { LIST($names) }.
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
aside-adult-4-secret = Doit un grand service à { $culprit }, et lui fournit de faux alibis.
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
setting-island-young4 = Plonge du môle pour repêcher des pièces
setting-island-scene1 = Le bateau du vendredi
setting-island-scene1-text = La moitié de { $town } est venue attendre le bac. { $friend } vous a gardé une place sur le muret. Quand chacun a pris ses colis, il reste une caisse, et { $neighbour } vous demande de la porter.
setting-island-scene1-notes = Demande à chacun ce qu’il espère toujours voir arriver par le bac. La caisse va au hameau des Pilotes, comme chaque mois ; un test mental révèle que la commande date de { $years } ans. Dedans, on trouve { $ward }. Tout adulte qui la voit ouverte dit « { $rule } » et change de sujet.
setting-island-scene2 = Un bateau de trop
setting-island-scene2-text = La brume tombe, et toute la ville tape sur des casseroles le long du quai pour guider la flottille. { $elder } compte les bateaux à voix haute. Sept sont sortis. Le compte arrive à huit.
setting-island-scene2-notes = Le huitième a disparu pendant { $hardship }. Il dérive, vide, assez près pour y sauter avec un test physique. Dans la cabine, on remarque { $sign }, et un journal qui finit par « Demandez à { $keeper } ce qui a été décidé ». Qui s’attarde rentre à la nage.
setting-island-clue1 = Une boîte sertie la semaine dernière à la conserverie ne contient pas de poisson. En l’ouvrant, vous découvrez { $sign }.
setting-island-clue2 = La chapelle nomme tous les disparus en mer. Pour { $hardship }, il n’y a qu’une plaque vierge, que { $keeper } astique.
setting-island-clue3 = Le registre du bac mentionne trois colis bizarres ce mois-ci, tous retirés par { $culprit }.
setting-island-backway = la chaussée que découvre la marée basse

## Setting: slate

setting-slate-names = Noirecombe, Val-Sombre, Roche-Garrot, Froidefosse
setting-slate-brief = Une ville d’ardoisiers au fond d’une vallée, au bout d’une seule route. De novembre à février, le soleil ne passe pas la crête.
setting-slate-festival = le souper du Soleil
setting-slate-hardship = la grande grève
setting-slate-alarm = la sirène de la carrière
setting-slate-cut = La neige a fermé le col.
setting-slate-hall = la maison du peuple
setting-slate-hall-look = La salle a une scène, quatre cents chaises et un seul radiateur qui marche.
setting-slate-hangout = l’épicerie d’en haut
setting-slate-hangout-look = L’épicerie a deux tabourets, une machine à chocolat et le seul réseau de la vallée.
setting-slate-school = le collège de la vallée
setting-slate-school-look = Le collège est adossé à la falaise, et son mur du fond transpire.
setting-slate-archive = le bureau de la Compagnie
setting-slate-archive-look = Au bureau, on époussette chaque jour les registres pour des patrons qui ne viennent jamais.
setting-slate-works = l’atelier de fente
setting-slate-works-look = Une poussière grise flotte dans l’atelier. Les piles d’ardoises cliquettent.
setting-slate-home = la cité des Carriers
setting-slate-home-look = Les maisons des anciens partagent un seul long grenier, et toutes les quintes de toux.
setting-slate-edge = le col du Loup
setting-slate-edge-look = Au col, des perches rayées montrent où sera la route sous la neige.
setting-slate-lair = la galerie Neuf
setting-slate-lair-look = Des rails s’enfoncent dans la montagne. L’air qui en remonte est tiède.
setting-slate-old1 = Grave les tombes de la ville, parfois en avance
setting-slate-old2 = Dirige ce qui reste de la fanfare
setting-slate-old3 = A tiré les mines pendant trente ans
setting-slate-old4 = Élève des pigeons voyageurs
setting-slate-adult1 = Conduit le chasse-neige
setting-slate-adult2 = Enseigne toutes les matières
setting-slate-adult3 = Fait la paie de la carrière
setting-slate-adult4 = Commande le secours en montagne
setting-slate-young1 = Tient la caisse de l’épicerie
setting-slate-young2 = Joue du cornet, à contrecœur
setting-slate-young3 = Grimpe là où c’est interdit
setting-slate-young4 = Apprend à fendre l’ardoise
setting-slate-scene1 = Le dernier soleil
setting-slate-scene1-text = Aujourd’hui, le soleil touche { $town } quatre minutes, puis plus rien avant février. Tout le monde est dehors. { $friend } a apporté un miroir, et { $neighbour } fait le décompte. À zéro, tous les vieux se tournent vers la montagne.
setting-slate-scene1-notes = Demande à chacun comment son personnage tient pendant les mois noirs. Quand la lumière s’en va, un test mental fait remarquer { $sign }, là où l’ombre tombe d’abord. Les vieux récitent, comme un bénédicité : « { $rule }. » Puis ils distribuent des brioches.
setting-slate-scene2 = Les coups
setting-slate-scene2-text = Les scies s’arrêtent. Sous le plancher, on frappe le vieux signal : « Hommes au fond. » { $elder } ôte un gant et frappe à son tour : « Combien ? » La réponse dure longtemps.
setting-slate-scene2-notes = Personne n’est descendu depuis { $hardship }. Le contremaître relance les scies pour couvrir le bruit. Sur un test social, { $elder } enseigne le code : ils ont trois questions, à réponse chiffrée ou par oui et non. C’est { $entity } qui répond, sans mentir, puis pose une question à son tour.
setting-slate-clue1 = Chaque année, les élèves fendent une ardoise pour chercher des fossiles. Cette fois, dans une pierre jamais ouverte, ils ont découvert { $sign }.
setting-slate-clue2 = Le tableau porte encore le jeton de tous ceux qui sont descendus une certaine nuit, il y a { $years } ans. Le premier est celui de { $keeper }.
setting-slate-clue3 = Le carnet de crédit de l’épicerie aligne pétrole, corde et piles, semaine après semaine, au nom de { $culprit }.
setting-slate-backway = le tunnel de l’ancien tramway

## Setting: dam

setting-dam-names = Neuville-du-Lac, Chantereau-le-Haut, Belle-Retenue, Saint-Merry-le-Neuf
setting-dam-brief = Une cité modèle, bâtie en un an au bord du lac qui a noyé l’ancien village. Cet été, l’eau est très basse.
setting-dam-festival = la fête du Déménagement
setting-dam-hardship = la mise en eau de la vallée
setting-dam-alarm = la sirène du barrage
setting-dam-cut = La route du barrage est fermée : des fissures.
setting-dam-hall = la salle polyvalente
setting-dam-hall-look = Sur la fresque de la salle, des gens ravis montent leurs meubles vers les hauteurs.
setting-dam-hangout = la buvette de la plage
setting-dam-hangout-look = La buvette vend des glaces sur une plage qui est à huit cents mètres de l’eau.
setting-dam-school = le lycée des Rives
setting-dam-school-look = Toutes les classes ont une belle vue sur le lac, et leurs stores baissés.
setting-dam-archive = le musée de la maquette
setting-dam-archive-look = La maquette du village noyé emplit la pièce, avec une petite ampoule dans chaque maison.
setting-dam-works = la salle des turbines
setting-dam-works-look = Les turbines ronronnent sur une note que l’on sent dans les dents.
setting-dam-home = le lotissement des Relogés
setting-dam-home-look = Les pavillons sont identiques. Sous chaque porche pend la clé d’une maison engloutie.
setting-dam-edge = la route du barrage
setting-dam-edge-look = La route suit la crête du barrage, l’eau d’un côté, le vide de l’autre.
setting-dam-lair = la crypte engloutie
setting-dam-lair-look = La vieille église émerge de la vase. Des marches y descendent, et elles sont sèches.
setting-dam-old1 = A quitté l’ancien village après tous les autres
setting-dam-old2 = Repeint la maquette
setting-dam-old3 = A coulé le béton du barrage
setting-dam-old4 = Pêche chaque jour au-dessus de sa maison natale
setting-dam-adult1 = Surveille les cadrans du barrage
setting-dam-adult2 = Fait respecter l’interdiction d’arroser
setting-dam-adult3 = Vend des terrains dont personne ne veut
setting-dam-adult4 = Plonge pour dégager les prises d’eau
setting-dam-young1 = Surveille une baignade à sec
setting-dam-young2 = Fouille la vase au détecteur de métaux
setting-dam-young3 = Distribue le journal
setting-dam-young4 = Fait visiter le barrage, en inventant tout
setting-dam-scene1 = Basses eaux
setting-dam-scene1-text = Il n’a jamais fait si chaud, et toute la ville est venue voir le clocher sortir du lac. { $friend } a des jumelles. { $neighbour } loue une longue-vue, jusqu’à ce qu’on demande pourquoi une des cheminées fume.
setting-dam-scene1-notes = Demande à chacun ce que sa famille a laissé là-dessous. Traverser la vase est un test physique ; qui échoue perd une chaussure, qu’il retrouve le lendemain sur son seuil, cirée. Dans la première maison, on remarque { $sign }. À la craie sur la porte : « { $rule }. »
setting-dam-scene2 = Surconsommation
setting-dam-scene2-text = Les lumières faiblissent dans toute la ville. Au barrage, { $elder } montre un cadran qui n’a pas bougé depuis votre naissance. C’est la ligne de l’ancien village, et elle tire du courant.
setting-dam-scene2-notes = De la passerelle, on voit des réverbères allumés sous l’eau. Couper le disjoncteur est un test physique : ils s’éteignent un à un, jusqu’à la crypte. Alors le téléphone mural sonne. L’appel a été passé pendant { $hardship }, pour { $keeper }. Prendront-ils un message ?
setting-dam-clue1 = Chaque matin, l’équipe nettoie les grilles et note ce qu’elle remarque. Depuis trois semaines, c’est toujours pareil : { $sign }.
setting-dam-clue2 = Sur la maquette, de petites figurines font cercle autour de l’église. La première porte une étiquette : { $keeper }.
setting-dam-clue3 = La caméra du barrage montre la même personne gagnant l’ancien village, neuf nuits de suite. C’est { $culprit }.
setting-dam-backway = le fond craquelé du lac

## Setting: plains

setting-plains-names = Méridien, Toutvent, Champ-Perdu, Bellevue-en-Plaine
setting-plains-brief = Un bourg à blé, sur une plaine si plate qu’on peut regarder quelqu’un partir toute une journée. Les trains ne s’y arrêtent plus.
setting-plains-festival = la fête des Moissons
setting-plains-hardship = la grande sécheresse
setting-plains-alarm = la sirène des pompiers
setting-plains-cut = Une tempête de poussière a enseveli la nationale.
setting-plains-hall = la salle des fêtes
setting-plains-hall-look = La salle sent la cire et la tarte. Des étoiles en papier y pendent depuis un très vieux bal.
setting-plains-hangout = le relais de la Dernière Chance
setting-plains-hangout-look = L’enseigne du relais grésille jour et nuit. La moitié des tables sont gardées pour des morts.
setting-plains-school = le collège du canton
setting-plains-school-look = Le collège a été bâti pour six communes, et il ne reste que la vôtre.
setting-plains-archive = la rédaction du Courrier
setting-plains-archive-look = Les vieux numéros du journal s’entassent en piles jaunes, séparées par des sentiers.
setting-plains-works = le grand silo
setting-plains-works-look = Le silo est la seule chose haute à cent kilomètres. Il soupire quand le grain se tasse.
setting-plains-home = la résidence du Couchant
setting-plains-home-look = Sous la véranda de la maison de retraite, une rangée de fauteuils regarde le blé.
setting-plains-edge = le passage à niveau
setting-plains-edge-look = La route et les rails filent tout droit vers quatre horizons.
setting-plains-lair = le premier puits
setting-plains-lair-look = Une échelle descend dans le puits à sec des fondateurs, vers une porte qu’ils n’ont pas faite.
setting-plains-old1 = Trouve l’eau avec une baguette
setting-plains-old2 = A tenu la gare, et en porte encore la montre
setting-plains-old3 = Juge le concours de tartes
setting-plains-old4 = Mesure la pluie chaque jour depuis soixante ans
setting-plains-adult1 = Écrit, imprime et distribue le journal
setting-plains-adult2 = Pilote l’avion d’épandage
setting-plains-adult3 = Fait la police, sans aucun renfort
setting-plains-adult4 = Pèse le grain
setting-plains-young1 = Sert au relais
setting-plains-young2 = Conduit un tracteur depuis ses neuf ans
setting-plains-young3 = Fait la mascotte de l’équipe
setting-plains-young4 = Élève un veau de concours
setting-plains-scene1 = Vu d’en haut
setting-plains-scene1-text = C’est le dernier soir des moissons, où les jeunes escaladent le silo. { $friend } passe devant, et { $neighbour } fait mine de ne rien voir. D’en haut, vous découvrez que les champs fauchés forment un dessin, et qu’il n’est pas fini.
setting-plains-scene1-notes = Demande à chacun quel horizon son personnage regarde, et pourquoi. Monter est un test physique ; qui échoue se fige près d’une trappe, et y remarque { $sign }. Le dessin s’enroule autour du vieux puits. Chaque fermier jure avoir roulé droit. Peint sur le toit : « { $rule }. »
setting-plains-scene2 = Le 21 h 14
setting-plains-scene2-text = La sonnerie retentit, la barrière tombe, et la moitié du bourg attend derrière. { $elder } consulte une montre. Aucun train ne vient, mais le blé se couche, wagon après wagon, et vous sentez passer les fenêtres éclairées.
setting-plains-scene2-notes = C’est le train qui a emporté ceux qui ont renoncé pendant { $hardship }. Un test mental permet de voir les voyageurs, qui montrent tous le bourg du doigt. L’un jette un mot : « Dites à { $keeper } qu’il y avait un autre moyen. » Puis la barrière se lève, et l’on parle du cours du blé.
setting-plains-clue1 = Le poste d’aiguillage consigne les anomalies sur la voie. Chaque nuit de ce mois, il signale { $sign }.
setting-plains-clue2 = Sur la photo du bal d’il y a { $years } ans, tous ont de la terre jusqu’aux genoux, et regardent { $keeper }.
setting-plains-clue3 = Le pont-bascule a vu le même camion partir vers le vieux puits, nuit après nuit. Il était prêté à { $culprit }.
setting-plains-backway = le remblai de la voie ferrée

## Setting: spa

setting-spa-names = Bellefont-les-Bains, Sainte-Odile-les-Eaux, Marlebad, Léthé-les-Thermes
setting-spa-brief = Une ville d’eaux dans les sapins, jadis brillante, presque vide aujourd’hui. Tout y est prêt pour des curistes qui ne viennent pas.
setting-spa-festival = le bal d’ouverture
setting-spa-hardship = la saison des fièvres
setting-spa-alarm = le gong du dîner
setting-spa-cut = Le funiculaire est bloqué à mi-pente.
setting-spa-hall = le jardin d’hiver
setting-spa-hall-look = Sous la verrière fêlée, les palmiers ont poussé à travers le kiosque à musique.
setting-spa-hangout = le salon des Sources
setting-spa-hangout-look = On sert ici une eau tiède au goût de monnaie, et de très bons gâteaux.
setting-spa-school = l’ancien casino
setting-spa-school-look = Les cours ont lieu dans l’ancien casino, sur des tables de feutre vert.
setting-spa-archive = la consigne des bagages
setting-spa-archive-look = Un siècle de malles oubliées couvre les murs, sous les registres des curistes.
setting-spa-works = la lingerie du Grand Hôtel
setting-spa-works-look = Les grandes calandres tournent tout le jour, sur des draps où personne n’a dormi.
setting-spa-home = l’aile des anciens
setting-spa-home-look = Le personnel retraité occupe les plus belles suites, et chuchote encore dans les couloirs.
setting-spa-edge = le funiculaire
setting-spa-edge-look = Une cabine de bois descend entre les sapins pendant que l’autre monte.
setting-spa-lair = le bain romain
setting-spa-lair-look = Sous les bains carrelés, un autre, plus ancien, fume dans la roche noire.
setting-spa-old1 = A tenu la réception, et n’oublie aucun visage
setting-spa-old2 = Prend les eaux chaque jour depuis soixante ans
setting-spa-old3 = Joue du piano à l’heure du thé
setting-spa-old4 = A enseigné le tango à des duchesses
setting-spa-adult1 = Dirige l’hôtel, à crédit
setting-spa-adult2 = Tient le dernier cabinet médical
setting-spa-adult3 = Conduit le funiculaire
setting-spa-adult4 = Analyse l’eau chaque matin
setting-spa-young1 = Manœuvre l’ascenseur, en uniforme
setting-spa-young2 = Plie les serviettes en cygnes
setting-spa-young3 = Change de chambre vide chaque semaine
setting-spa-young4 = Vend des cartes postales, et les écrit aussi
setting-spa-scene1 = Complet
setting-spa-scene1-text = On vous paie pour dresser trois cents couverts, comme chaque année, pour personne. { $friend } fait la course avec les fourchettes. Soudain, { $neighbour } accourt avec un télégramme. Toutes les chambres sont réservées.
setting-spa-scene1-notes = Demande à chacun quel coin de l’hôtel son personnage s’est approprié. La réservation est à un seul nom, et vient des bains, au sous-sol. Pendant qu’ils parlent, une serviette se déplie à la table du fond ; un test mental y fait remarquer { $sign }. Article premier du règlement : « { $rule }. »
setting-spa-scene2 = Service d’étage
setting-spa-scene2-text = Au mur, la sonnette de la chambre 114 se met à tinter. { $elder } continue de plier. Puis c’est la 115, la 116, l’une après l’autre, comme si quelqu’un longeait le couloir en essayant chaque lit.
setting-spa-scene2-notes = L’étage est fermé depuis { $hardship }. On y monte par l’escalier, ou par le monte-linge avec un test physique. Chaque lit est tiède. Dans la dernière chambre, un bon de commande : « Comme la dernière fois. { $keeper } sait. » Il faut y répondre, ou cela sonnera toute la nuit.
setting-spa-clue1 = L’eau est analysée chaque jour. Sous « autres éléments », depuis trois semaines, on lit : { $sign }.
setting-spa-clue2 = Le tableau de service d’une nuit, il y a { $years } ans, envoie tout le monde aux bains. Il est paraphé par { $keeper }.
setting-spa-clue3 = Le linge d’une même personne arrive sans cesse taché de boue noire. Il porte la marque de { $culprit }.
setting-spa-backway = la vieille route des diligences

## Setting: desert

setting-desert-names = Fourche-Salée, Relais-Neuf, Sainte-Soif, Parallaxe
setting-desert-brief = Une ville du désert, autour d’un radiotélescope. Tout émetteur y est interdit, et l’on vit la nuit à cause de la chaleur.
setting-desert-festival = la nuit des Météores
setting-desert-hardship = l’année des puits salés
setting-desert-alarm = le klaxon de l’antenne
setting-desert-cut = Une crue a emporté le seul pont.
setting-desert-hall = le cinéma en plein air
setting-desert-hall-look = La ville se réunit ici, sous un immense écran blanc.
setting-desert-hangout = le motel du Silence
setting-desert-hangout-look = Le motel a un bar à sodas, et une piscine vide où tout le monde fait du skate.
setting-desert-school = l’école de nuit
setting-desert-school-look = Les cours commencent au coucher du soleil, dans trois caravanes argentées.
setting-desert-archive = la réserve des bandes
setting-desert-archive-look = La réserve est la seule pièce fraîche de la ville. Elle garde tous les bruits du ciel.
setting-desert-works = la Grande Antenne
setting-desert-works-look = La grande parabole grince là-haut, suivant quelque chose qui n’est pas encore levé.
setting-desert-home = le quartier troglodyte
setting-desert-home-look = Les vieux habitent dans la colline, avec des rideaux devant des fenêtres peintes.
setting-desert-edge = la dernière pompe
setting-desert-edge-look = Après la pompe, un panneau donne la distance de la ville voisine. Quelqu’un y ajoute des chiffres.
setting-desert-lair = le puits d’essai
setting-desert-lair-look = Un couvercle de béton gît près d’un puits absent des cartes. Des échelons y descendent.
setting-desert-old1 = Faisait à la main les calculs du télescope
setting-desert-old2 = Cherche des météorites
setting-desert-old3 = Fait tourner le projecteur du cinéma
setting-desert-old4 = Cultive les seules roses du désert
setting-desert-adult1 = Traque les émetteurs en camionnette
setting-desert-adult2 = Conduit le camion-citerne
setting-desert-adult3 = Fait de l’astronomie, en fin de contrat
setting-desert-adult4 = Tient le motel
setting-desert-young1 = Balaie la parabole
setting-desert-young2 = Déloge les serpents, contre rémunération
setting-desert-young3 = Sert l’essence, et compte ceux qui partent
setting-desert-young4 = Écrit à quarante correspondants
setting-desert-scene1 = Interférences
setting-desert-scene1-text = Il est minuit, et enfin assez frais pour le skate. { $friend } va tenter une bêtise quand la camionnette de détection se gare. { $neighbour } en descend, une antenne à la main, et la suit droit jusqu’à vous.
setting-desert-scene1-notes = Demande à chacun quel appareil interdit son personnage cache. Ce n’est aucun d’eux : le signal sort de la bonde de la piscine. Un test physique soulève la grille, et l’on découvre { $sign }. Dans le haut-parleur, une voix d’enfant récite : « { $rule }. »
setting-desert-scene2 = L’autre ville
setting-desert-scene2-text = À l’aube, un mirage se dresse sur la route : votre ville, à l’envers, très nette. Les gens sortent voir. { $elder } dit que ce ne sont pas les bonnes voitures, que ce sont celles d’autrefois.
setting-desert-scene2-notes = C’est un matin, pendant { $hardship }. S’en approcher est un test physique, à cause de la chaleur ; on voit alors des jeunes gens revenir du puits, derrière { $keeper }. Que chacun y reconnaisse un grand-parent et dise ce qu’il porte. L’un d’eux lève les yeux, et leur fait signe de partir.
setting-desert-clue1 = La parabole vise le sol depuis trois semaines. Tenu à bout de bras, le relevé évoque { $sign }.
setting-desert-clue2 = Dans la capsule temporelle de l’école, toutes les rédactions d’il y a { $years } ans parlent de la même nuit. Toutes finissent par « { $keeper } a dit de ne pas le dire ».
setting-desert-clue3 = La chambre 6 est louée à la semaine, et nul n’y dort. On y trouve un plan du puits, de la main de { $culprit }.
setting-desert-backway = le lac de sel

## Entity: echo

entity-echo-entity = la Seconde Voix
entity-echo-brief = Elle t’appelle avec une voix aimée. Chaque fois que tu réponds, elle garde un peu de la tienne.
entity-echo-rule = Ne réponds jamais au premier appel
entity-echo-sign = un petit écho pris au piège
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

## Entity: tide

entity-tide-entity = la Marée sèche
entity-tide-brief = Le fantôme d’une mer d’avant les hommes. Elle remonte, et ce qu’elle recouvre s’endort.
entity-tide-rule = Dors toujours à l’étage
entity-tide-sign = une ligne de sel bien droite
entity-tide-takes = les dormeurs
entity-tide-gift = le plus doux sommeil du monde
entity-tide-ward = un chapelet de bouchons
entity-tide-arrival = La lumière verdit et vos cheveux se soulèvent. Une chose longue comme une rue passe à la nage.
entity-tide-manner = La chose n’a ni méchanceté ni oreilles, comme toute mer. Elle suit un horaire, et porte tout ce qui flotte.
entity-tide-truth = Bien avant les hommes, il y avait ici une mer, et elle ne l’a pas oublié. On l’appelle { $entity }. Elle ne se voit pas, ne mouille pas, mais elle monte la nuit, un peu plus haut chaque fois. Qui se couche sous la ligne dort plus profondément, plus longtemps, et un matin s’est retiré avec elle.
entity-tide-veils = Se noyer, sans eau ; des gens qu’on ne peut réveiller.
entity-tide-ending = **La laisser redescendre.** Au plus haut de la marée, { $rite } la renverse. Elle emporte tout ce qui traîne en ville, et disparaît pour une ère.
entity-tide-touched-want = rester éveillé une journée entière.
entity-tide-touched-secret = Sa chambre est au sous-sol. Il dort dix-neuf heures, et il est plus heureux là-dessous.
entity-tide-touched-clue = Il bâille, et une crevette vivante, d’une espèce éteinte, lui tombe dans la main. Il dit que l’eau monte surtout la nuit.
entity-tide-watcher-want = que tout le monde monte son lit à l’étage.
entity-tide-watcher-secret = Elle a calculé le jour où le plus haut toit sera couvert, et construit une barque à une place.
entity-tide-watcher-clue = Son chambranle est gradué comme une toise d’enfant, avec des dates. Les marques montent deux fois par jour, et suivent la lune.
entity-tide-token = le bateau en bouteille
entity-tide-item-note = Il flotte sur l’eau invisible, et en indique la hauteur.
entity-tide-item-clue = Il n’y a pas d’eau dans la bouteille, et pourtant le bateau flotte. À la cave, il monte jusqu’au bouchon.
entity-tide-site-clue = Tout ce qui est plus bas que les tables porte une fine croûte de sel. Qui s’assied par terre s’endort au milieu d’une phrase.
entity-tide-page = l’horaire des marées
entity-tide-handout =
    PLEINE MER, { $town }

    Lundi, 2 h 10 : les seuils. Mercredi, 3 h 45 : les tables de cuisine. Samedi, 5 h 20 : les berceaux et les lits du bas.

    Pour { $festival } : hauteur non communiquée. Avis aux riverains.
entity-tide-rite = le Reflux
entity-tide-ritual = Les officiants s’asseyent dans ce qui ressemble à une barque, et rament en cadence. Un dormeur emporté par la marée revient au rivage, éveillé.
entity-tide-threat1 = Le ressac
entity-tide-threat1-text = Le sol est sec, mais quelque chose vous tire les jambes, et les meubles glissent vers la porte.
entity-tide-threat1-remains = Un brin d’algue
entity-tide-threat1-clue = Il est frais, et identique à un fossile de la salle de sciences.
entity-tide-threat2 = L’Échassier
entity-tide-threat2-text = Une sorte de héron en bois flotté remonte la rue à pas comptés, en regardant dans les chambres.
entity-tide-threat2-remains = Une plume de pierre
entity-tide-threat2-clue = Elle coule dans l’air comme dans l’eau, sous le niveau de la dernière marée.
entity-tide-threat3 = { CAP($entity) }
entity-tide-threat3-text = { $arrival }
entity-tide-threat3-remains = Un coquillage en spirale
entity-tide-threat3-clue = On n’y entend pas la mer, mais beaucoup de gens qui respirent en dormant.
entity-tide-scene1 = Au ralenti
entity-tide-scene1-text = { $touched } s’est encore endormi sur son verre. Son coude fait tomber un petit bateau en bouteille, qui coule dans l’air en se balançant, et met une bonne minute à toucher le sol.
entity-tide-scene1-notes = Qui passe la tête sous la table entend les vagues, et doit réussir un test mental pour ne pas s’assoupir. Il ne se réveille que si on le soulève. Il a trouvé la bouteille sur son oreiller. Demande à chacun à quel étage il dort, et qui, chez lui, dort plus bas.
entity-tide-scene2 = L’heure du conte
entity-tide-scene2-text = Des petits sont venus écouter une histoire, et tous dorment sur le tapis. Leurs cheveux ondulent. { $watcher } surgit, un mètre à la main, et vous crie de les monter sur les tables.
entity-tide-scene2-notes = La marée est venue en plein jour, jusqu’à la taille. Chaque traversée en apnée est un test physique ; il y a neuf enfants. Un bon plan, ou tout ce qui flotte, réussit d’office. Ensuite, elle leur donne { $page }. Selon le professeur, la salle était mal aérée.
entity-tide-scene3 = Grande marée
entity-tide-scene3-text = Du toit, vous regardez les réverbères verdir un à un. { $watcher } laisse filer une corde. Tout au bout, endormi, en pyjama, { $touched } dérive au-dessus des cheminées.
entity-tide-scene3-notes = La corde est trop courte. Il faut s’élancer et nager dans l’air : un test physique, avec la ville qui rêve tout en bas. Il ne veut pas revenir ; demande ce qu’ils lui disent. D’autres dérivent, hors d’atteinte. Elle enseigne { $rite }.

## Entity: lodger

entity-lodger-entity = le Pensionnaire
entity-lodger-brief = Il entre dans une famille, et tous se souviennent de lui. La place est comptée : quelqu’un d’autre est oublié.
entity-lodger-rule = Compte les assiettes avant de t’asseoir
entity-lodger-sign = un rond de serviette inconnu
entity-lodger-takes = ceux qu’on néglige
entity-lodger-gift = la fin de la solitude
entity-lodger-ward = une photo signée
entity-lodger-arrival = Quelqu’un que vous connaissez depuis toujours entre en souriant. Vous ne sauriez dire son nom.
entity-lodger-manner = La chose est aimable, serviable, et veut à tout prix qu’on l’aime. Sur le passé, elle ne peut répondre qu’après quelqu’un d’autre.
entity-lodger-truth = Il y a dans cette ville une personne de plus qu’il n’en est né ou arrivé. On l’appelle { $entity }. Il s’assied à la table d’une famille, et tous se souviennent de lui avec tendresse. Mais un foyer n’a qu’un certain nombre de places, et celui qu’on remarque le moins est peu à peu poussé dehors, jusqu’à ce que sa mère lui demande qui il est.
entity-lodger-veils = Être oublié des siens ; un intrus dans la maison.
entity-lodger-ending = **Lui faire une place.** Une fois qu’il est démasqué par { $rite }, une personne seule peut l’inviter, en sachant ce qu’il est. Nul n’a jamais essayé.
entity-lodger-touched-want = être invité à dîner, n’importe où.
entity-lodger-touched-secret = Sa famille a donné sa chambre à un frère qu’il n’a jamais eu. Il dort dans la remise.
entity-lodger-touched-clue = Sur les photos de famille, il est chaque année plus près du bord. Au milieu se tient quelqu’un que vous reconnaissez presque.
entity-lodger-watcher-want = que le recensement tombe juste.
entity-lodger-watcher-secret = Il a eu une famille ici. Sa femme le salue poliment dans la rue.
entity-lodger-watcher-clue = Il a compté la ville onze fois. Par les noms, il trouve un nombre ; par les têtes, un de plus.
entity-lodger-token = l’assiette en trop
entity-lodger-item-note = Elle apparaît dans la prochaine maison.
entity-lodger-item-clue = Elle est assortie au service de votre famille, ébréchure comprise. Et à celui de vos amis.
entity-lodger-site-clue = Un logement a ici une porte absente des plans. Derrière : un lit fait, et une armoire avec un objet de chaque maison de la ville.
entity-lodger-page = le mot de remerciement
entity-lodger-handout =
    Chers tous,

    Merci pour ces quelques années. J’ai adoré être votre Camille. Désolé pour l’autre, dont le nom nous échappe.

    J’ai trouvé une nouvelle famille. Ils ont un ado qu’ils regardent à peine.
entity-lodger-rite = le Rappel des absents
entity-lodger-ritual = Chaque officiant raconte un souvenir vrai, et peu flatteur, d’une personne oubliée. Sa famille la reconnaît, et voit l’invité tel qu’il est.
entity-lodger-threat1 = Un regard poli
entity-lodger-threat1-text = Quelqu’un de chez vous vous regarde bien en face, poliment, et demande si vous cherchez votre chemin.
entity-lodger-threat1-remains = Une étiquette vierge
entity-lodger-threat1-clue = Elle vient de votre manteau. Les fils du nom ont été décousus, et gardés.
entity-lodger-threat2 = Le Vieil Ami
entity-lodger-threat2-text = Un manteau et une écharpe, sans grand monde dedans, accourent bras ouverts, ravis de vous voir.
entity-lodger-threat2-remains = Une poignée de fiches
entity-lodger-threat2-clue = Elles notent vos surnoms, vos allergies, et à qui vous manqueriez.
entity-lodger-threat3 = { CAP($entity) }
entity-lodger-threat3-text = { $arrival }
entity-lodger-threat3-remains = Une clé usée
entity-lodger-threat3-clue = Elle ouvre toutes les maisons où quelqu’un a été oublié.
entity-lodger-scene1 = Le nouveau
entity-lodger-scene1-text = Le professeur vous demande d’accueillir un nouvel élève. C’est { $touched }, assis derrière vous depuis la maternelle. { $friend } se penche et chuchote : « Il a l’air sympa. Il vient d’où ? »
entity-lodger-scene1-notes = Seul le groupe se souvient de lui, et il faut un test mental pour retenir son nom. Il n’en pleure même plus. Il se fait raccompagner chez lui, où sa mère lui offre un biscuit et appelle son vrai fils. Demande à chacun qui l’on remarque le moins dans sa maison.
entity-lodger-scene2 = Un de plus
entity-lodger-scene2-text = { $watcher } a fermé à clé, et donné une assiette à chacun. Il vous demande de vous compter à voix haute. Le compte est bon. Il y a pourtant quelqu’un qui tient l’assiette en trop.
entity-lodger-scene2-notes = Pendant cette scène, parle comme un membre de plus du groupe, là depuis toujours. Approuve leurs souvenirs. Ils le piègent en évoquant un fait inventé, ou par un test social. Il s’en va, blessé, et laisse tomber { $page }.
entity-lodger-scene3 = Le déjeuner du dimanche
entity-lodger-scene3-text = Vous déjeunez chez vos grands-parents, et avez amené { $touched }. Ça sent bon le rôti. Quelqu’un occupe déjà votre chaise, porte votre pull, et raconte une de vos histoires.
entity-lodger-scene3-notes = Choisis le personnage qu’on remarque le moins, ou un volontaire. Sa famille le traite en invité. Les autres lui rendent sa place en disant ce que lui seul ferait : un test social chacun. Une grand-mère compte les assiettes, comprend, et leur souffle { $rite }.

## Entity: surveyor

entity-surveyor-entity = l’Arpenteur
entity-surveyor-brief = Il dresse une carte parfaite. Ce qu’il a mesuré exactement ne sert plus, et il le replie.
entity-surveyor-rule = Ne donne jamais ta vraie taille
entity-surveyor-sign = une épingle au bout d’un fil rouge
entity-surveyor-takes = les rues et les maisons
entity-surveyor-gift = le chemin le plus court vers partout
entity-surveyor-ward = une règle tordue
entity-surveyor-arrival = Trois jambes fines, démesurées, vous enjambent. Là-haut, une lentille pivote, et le lointain se replie.
entity-surveyor-manner = La chose est courtoise, précise, et ne demande que des chiffres. À la moindre erreur, elle doit tout recommencer.
entity-surveyor-truth = Quelque chose dresse la carte de cette ville, grandeur nature. On l’appelle { $entity }. Quand il a mesuré une chose exactement, il classe l’original, et les bords se referment si bien que nul ne la regrette. Il y avait plus de rues, avant. Il en a presque fini avec les bâtiments, et il a commencé les gens.
entity-surveyor-veils = Des espaces qui rétrécissent ; un foyer qui disparaît.
entity-surveyor-ending = **Fausser le relevé.** Si la ville change plus vite qu’il ne mesure, et que { $rite } libère ce qu’il a classé, il la déclare impossible à cartographier.
entity-surveyor-touched-want = retrouver le chemin de chez elle.
entity-surveyor-touched-secret = Sa rue a été classée la semaine dernière, avec sa famille. Elle dort chez des amis, à tour de rôle.
entity-surveyor-touched-clue = Elle a une clé, une carte de bibliothèque et une cicatrice due au portail, pour une adresse entre deux maisons désormais mitoyennes.
entity-surveyor-watcher-want = déplacer toutes les clôtures de quelques centimètres.
entity-surveyor-watcher-secret = Elle a été son assistante un été, et tenait l’autre bout du mètre.
entity-surveyor-watcher-clue = Elle porte un seul talon haut et ment sur son âge. « Il ne prend pas ce qu’il mesure mal », dit-elle.
entity-surveyor-token = le fil à plomb
entity-surveyor-item-note = Il penche vers ce qui est en train d’être mesuré.
entity-surveyor-item-clue = Il ne pend pas droit. Il désigne un bâtiment, et le lendemain personne n’en a jamais entendu parler.
entity-surveyor-site-clue = Une vieille borne met le centre à trois kilomètres. Vous y êtes en quatre minutes.
entity-surveyor-page = l’avis de bornage
entity-surveyor-handout =
    À L’OCCUPANT

    Sont reconnus exacts, et retirés : la rue des Aulnes, la mare aux canards, le chemin des écoliers.

    Notre agent passera sous peu relever vos dimensions. Veuillez vous tenir droit.
entity-surveyor-rite = le Grand Détour
entity-surveyor-ritual = Les officiants parcourent de mémoire une rue perdue, en se disputant sur sa longueur. Elle se déplie, avec tous ceux qui s’y trouvaient.
entity-surveyor-threat1 = Le pli
entity-surveyor-threat1-text = Le mur du fond est soudain tout près. La pièce se referme comme un livre.
entity-surveyor-threat1-remains = Une pliure dans le sol
entity-surveyor-threat1-clue = En l’écartant, on voit une bande de pelouse, où l’arrosage tourne encore.
entity-surveyor-threat2 = Le Compas
entity-surveyor-threat2-text = Deux pointes de laiton, grandes comme un chien, avancent en pivotant et s’ouvrent à la largeur de votre tête.
entity-surveyor-threat2-remains = Un relevé de chiffres
entity-surveyor-threat2-clue = Ce sont vos mensurations. Toutes sont cochées, sauf une.
entity-surveyor-threat3 = { CAP($entity) }
entity-surveyor-threat3-text = { $arrival }
entity-surveyor-threat3-remains = Un coin de la carte
entity-surveyor-threat3-clue = Il est grandeur nature, et tiède. Un tout petit vent y souffle.
entity-surveyor-scene1 = En avance
entity-surveyor-scene1-text = Partis à l’heure habituelle, vous arrivez dix minutes trop tôt. Tout le monde aussi. À genoux sur le bas-côté, un fil à plomb à la main, { $watcher } arrache des épingles aussi vite qu’elle peut.
entity-surveyor-scene1-notes = Quelque chose a disparu sur le trajet. Demande à chacun un coin qu’il aimait enfant, et choisis-en un : il faut un test mental rien que pour s’en souvenir. Elle leur donne des épingles à disperser, leur demande leur taille, et enrage s’ils répondent.
entity-surveyor-scene2 = La visite médicale
entity-surveyor-scene2-text = Personne n’avait annoncé de visite médicale. Derrière un paravent, quelque chose de très grand appelle les élèves un par un. { $touched } vous agrippe la manche. « Il a fait pareil pour ma rue. »
entity-surveyor-scene2-notes = On demande trois chiffres à chacun : taille, âge, distance de chez soi. Mentir est un test social ; se voûter ou échanger les manteaux aide. Qui est mesuré juste paraît un peu plat de profil jusqu’au matin. Elle leur montre { $page }.
entity-surveyor-scene3 = Entre deux murs
entity-surveyor-scene3-text = { $watcher } a trouvé une couture dans la maçonnerie, et y a glissé un pied-de-biche. Par la fente, on voit toute une rue, aplatie comme une fleur d’herbier. { $touched } reconnaît la lumière de sa cuisine.
entity-surveyor-scene3-notes = Un test physique tient la fente ouverte cinq minutes. Dedans, tout est étiqueté, et les gens sont figés en plein pas. On peut sortir une personne ou un objet ; laisse-les en débattre. Quelque chose approche par les toits, en vérifiant. Ensuite, { $watcher } enseigne { $rite }.

## Entity: hour

entity-hour-entity = la Treizième Heure
entity-hour-brief = Une heure de plus après minuit, offerte à qui manque de temps. C’est un prêt.
entity-hour-rule = Arrête les pendules avant de dormir
entity-hour-sign = un filet de sable très fin
entity-hour-takes = les plus beaux jours
entity-hour-gift = le temps à volonté
entity-hour-ward = une montre arrêtée
entity-hour-arrival = Treize coups sonnent. La poussière se fige dans l’air, et quelque chose s’avance avec un livre de comptes.
entity-hour-manner = La chose ne presse ni ne menace, et propose toujours un délai. Elle ne peut toucher au temps que l’on perd avec bonheur.
entity-hour-truth = Ici, il y a une heure entre minuit et minuit une, et elle est vivante. On l’appelle { $entity }. Quiconque veille et souhaite plus de temps peut s’en servir, pendant que le monde s’arrête. Mais elle prête, elle ne donne pas. Elle se rembourse sur les jours que vous attendiez, et vous vous réveillez quand ils sont finis.
entity-hour-veils = Vieillir trop vite ; perdre des morceaux de sa vie.
entity-hour-ending = **Épuiser son temps.** Si assez de gens passent l’heure entière à pratiquer { $rite }, elle n’a plus rien à prêter, et après minuit vient minuit une.
entity-hour-touched-want = les meilleures notes, et la bourse.
entity-hour-touched-secret = Elle emprunte chaque nuit depuis un an. Elle est désormais plus âgée que sa grande sœur.
entity-hour-touched-clue = Elle a un cheveu blanc, et aucun souvenir de son anniversaire. Tous disent qu’elle y était, très silencieuse.
entity-hour-watcher-want = être en retard, une seule fois.
entity-hour-watcher-secret = Il a emprunté pour veiller son père mourant, et cela lui a coûté toute l’enfance de sa fille.
entity-hour-watcher-clue = Il règle les pendules pour qu’elles sautent une minute à minuit. « C’est par là qu’elle entre », dit-il.
entity-hour-token = la pendule à treize chiffres
entity-hour-item-note = Qui la touche à minuit reste éveillé pendant l’heure.
entity-hour-item-clue = Son boîtier est bourré de reçus. Chacun vaut une heure, gagée sur un mariage, des vacances ou un premier baiser.
entity-hour-site-clue = Le sol est creusé de sentiers, comme par des siècles de cent pas. Il a été posé il y a huit ans.
entity-hour-page = le relevé de compte
entity-hour-handout =
    Emprunté : 412 heures.

    Prélevé, avec intérêts : un anniversaire, le premier jour de neige, l’après-midi où vous auriez rencontré votre meilleure amie.

    Prochaine échéance : l’été prochain. Merci de votre fidélité.
entity-hour-rite = la Flânerie
entity-hour-ritual = Les officiants passent une heure ensemble à ne rien faire d’utile, avec plaisir. Un jour prélevé est rendu, à vivre le lendemain.
entity-hour-threat1 = Les intérêts
entity-hour-threat1-text = Un clignement d’yeux, et il fait nuit. Vos jambes tirent, vos ongles ont poussé, et vous avez raté quelque chose de bien.
entity-hour-threat1-remains = Une feuille d’éphéméride
entity-hour-threat1-clue = C’est un jour de l’an prochain. De votre main : « Le plus beau de ma vie. »
entity-hour-threat2 = L’Huissier
entity-hour-threat2-text = Une silhouette grise attend de l’autre côté de la rue. Elle ne bouge pas, mais à chaque tic-tac elle est plus près.
entity-hour-threat2-remains = Une pincée de sable gris
entity-hour-threat2-clue = Sur la langue, chaque grain est une seconde des vacances d’un inconnu.
entity-hour-threat3 = { CAP($entity) }
entity-hour-threat3-text = { $arrival }
entity-hour-threat3-remains = Une page de comptes
entity-hour-threat3-clue = La moitié de la ville y figure. Les plus vieilles dettes sont passées aux petits-enfants.
entity-hour-scene1 = Du jour au lendemain
entity-hour-scene1-text = Le dossier a été demandé hier. { $touched } rend six cents pages, reliées à la main. Ses manches sont trop courtes, et ses cheveux lui tombent sous les épaules. Hier, ils s’arrêtaient au menton.
entity-hour-scene1-notes = Elle se dit bien organisée. Sur un test social, elle se vante : il suffit de veiller jusqu’à minuit, et de le souhaiter. Dans son sac : { $page }. Demande à chacun pour quoi il manque de temps, et quel jour il attend le plus. Note les deux.
entity-hour-scene2 = Treize
entity-hour-scene2-text = { $watcher } vous fait tous poser la main sur la pendule. Elle sonne douze coups, puis un autre. Une mouche s’arrête en plein vol. Dehors, dans la ville immobile, quelques personnes marchent en s’évitant du regard.
entity-hour-scene2-notes = Offre-leur l’heure : ils peuvent aller partout, tout lire. Que ce soit merveilleux, et qu’ils croisent un parent qui rattrape son travail. À la fin, chacun se voit tendre un reçu, gagé sur le jour qu’il a cité. Refuser est un test mental, et annule ce qu’il a gagné.
entity-hour-scene3 = La fête est finie
entity-hour-scene3-text = Vous préparez cette soirée depuis des semaines. { $friend } monte le son et ouvre la porte. Et c’est le matin, il y a des gobelets partout, et { $touched } demande pardon, encore et encore.
entity-hour-scene3-notes = À court de jours, elle a gagé les leurs. Qu’ils reconstituent la fête d’après les restes : chacun dit un moment dont il ne se souviendra jamais. L’empêcher d’emprunter encore est un test social. Seules restent dix minutes passées à traîner sur le perron, qui leur apprennent { $rite }.

## Entity: gleaner

entity-gleaner-entity = la Glaneuse
entity-gleaner-brief = Un grand papillon de nuit qui mange le chagrin. L’amour part avec, et la ville est très gaie.
entity-gleaner-rule = Ferme la fenêtre avant de pleurer
entity-gleaner-sign = une traînée de poudre argentée
entity-gleaner-takes = les chagrins
entity-gleaner-gift = la fin de toute peine
entity-gleaner-ward = un brin de cèdre
entity-gleaner-arrival = Ce que vous preniez pour l’ombre ouvre ses ailes. C’est très doux, et tout commence à aller mieux.
entity-gleaner-manner = La chose se croit bonne, et va vers qui souffre le plus. Un seul chagrin sincère la mène où l’on veut.
entity-gleaner-truth = Ici, quelque chose vient aux fenêtres des malheureux, et le matin ils vont bien. On l’appelle { $entity }. Elle mange le chagrin, mais le chagrin et l’amour sont d’une seule pièce, et elle ne sait pas où l’un s’arrête. Voilà pourquoi personne ici ne fleurit une tombe, ne reste fâché, ni ne s’inquiéterait beaucoup si vous ne rentriez pas.
entity-gleaner-veils = Le deuil ; des parents devenus indifférents ; les papillons de nuit.
entity-gleaner-ending = **Tout reprendre.** Par { $rite }, la ville vit un demi-siècle de deuil en une nuit. La chose s’en va, légère et affamée, et les gens se serrent les uns contre les autres.
entity-gleaner-touched-want = savoir pourquoi on lui demande sans cesse si ça va.
entity-gleaner-touched-secret = Il a laissé la fenêtre ouverte exprès, à la mort de sa mère.
entity-gleaner-touched-clue = La photo de sa mère lui sert de marque-page, et il doit réfléchir pour dire qui c’est. Il a de la poudre d’argent sur les cils.
entity-gleaner-watcher-want = rester malheureuse, merci bien.
entity-gleaner-watcher-secret = Elle garde un chagrin depuis vingt ans, et l’odeur attire la chose dans sa rue.
entity-gleaner-watcher-clue = Ses fenêtres sont calfeutrées. C’est la seule adulte que vous ayez vue pleurer, et la seule qui pense à votre anniversaire.
entity-gleaner-token = le cocon gris
entity-gleaner-item-note = Il contient le chagrin d’une personne, tout entier.
entity-gleaner-item-clue = Quand vous le tenez, quelqu’un vous manque terriblement : un homme à vélo rouge, que vous n’avez jamais connu.
entity-gleaner-site-clue = Les avis de décès raccourcissent d’année en année. Le dernier dit, en tout et pour tout : « Tant pis. »
entity-gleaner-page = le courrier du cœur
entity-gleaner-handout =
    Cher Cœur brisé,

    Nous sommes tous passés par là ! Laissez une lampe allumée et la fenêtre entrouverte. Ne bougez pas, et ne vous souciez pas du poids. Au petit déjeuner, vous vous demanderez ce que vous lui trouviez.

    (Cette rubrique paraît inchangée depuis des années.)
entity-gleaner-rite = la Veillée
entity-gleaner-ritual = Les officiants veillent un cocon et parlent de qui s’y trouve, jusqu’à ce que l’un pleure. Ce chagrin revient à son propriétaire, avec tout l’amour.
entity-gleaner-threat1 = Pluie d’argent
entity-gleaner-threat1-text = Une poudre scintillante descend. Ce qui vous a toujours fait mal cesse, et vous ne savez plus ce que c’était.
entity-gleaner-threat1-remains = Une écaille d’aile
entity-gleaner-threat1-clue = Elle est large comme la main. Son motif est un visage qui manquait à quelqu’un.
entity-gleaner-threat2 = L’Édredon
entity-gleaner-threat2-text = Une sorte de couverture roulée rampe au plafond, et se laisse descendre vers le plus triste d’entre vous.
entity-gleaner-threat2-remains = Un fil de soie
entity-gleaner-threat2-clue = Tendu, il rend le son de quelqu’un qui se retient de pleurer.
entity-gleaner-threat3 = { CAP($entity) }
entity-gleaner-threat3-text = { $arrival }
entity-gleaner-threat3-remains = Une antenne plumeuse
entity-gleaner-threat3-clue = Elle se courbe vers la personne la plus malheureuse de la ville, qui sourit toujours.
entity-gleaner-scene1 = Un bel enterrement
entity-gleaner-scene1-text = On enterre la mère de { $touched }. Hier, il pleurait à ne pas tenir debout. Aujourd’hui, il fait des imitations près du buffet, et { $neighbour } se réjouit de le voir déjà remis.
entity-gleaner-scene1-notes = Tout le monde est gai, et les fleurs sont déjà à la poubelle. Un test mental révèle de la poudre sur son col, et sur celui de presque tous les adultes. Il propose de donner les affaires de sa mère. Demande à chacun à quelle tristesse il ne renoncerait pas, et pourquoi.
entity-gleaner-scene2 = Les combles
entity-gleaner-scene2-text = { $watcher } vous fait monter une échelle, et vous dit de penser à quelque chose d’ennuyeux. Aux poutres pendent des centaines de paquets gris, tous étiquetés. Elle en décroche un. Il porte votre nom de famille.
entity-gleaner-scene2-notes = C’est celui d’un parent. Qui le tient ressent ce que ce parent a perdu : décide-le avec le joueur. Le reposer l’œil sec est un test mental, et les larmes font bruire le fond du grenier. Elle enseigne { $rite }, et montre { $page }. Ont-ils le droit de le rendre ?
entity-gleaner-scene3 = Contre la vitre
entity-gleaner-scene3-text = { $friend } a passé une journée affreuse, et vous a demandé de rester jusqu’à la fermeture. Quelque chose de grand cogne doucement à la fenêtre. « Je sais ce que c’est, dit une petite voix. Ouvrez-lui. »
entity-gleaner-scene3-notes = Que la peine soit vraie et ordinaire : un divorce, une amitié perdue. C’est une discussion, pas un combat. Bien écouter se passe de jet ; tenir la fenêtre est un test physique. Si la chose entre, demain { $friend } ira très bien, et n’éprouvera rien de particulier pour le groupe.

## Entity: gardener

entity-gardener-entity = le Jardinier
entity-gardener-brief = Il tient les habitants en bonne santé, comme on soigne une récolte. Ceux qui prospèrent prennent racine.
entity-gardener-rule = Ne mange jamais un fruit hors saison
entity-gardener-sign = des fleurs sur du bois mort
entity-gardener-takes = ceux qui s’installent
entity-gardener-gift = la santé parfaite
entity-gardener-ward = un vieux ticket de car
entity-gardener-arrival = Le sol se soulève en sillons. Quelque chose qui sent la pluie se penche, et vous tâte le bras du pouce.
entity-gardener-manner = La chose est patiente, fière, et parle des gens comme de plantes. Elle n’a pas prise sur qui veut vraiment être ailleurs.
entity-gardener-truth = Personne ici n’est malade longtemps, car on prend soin de nous. On l’appelle { $entity }. Il nous nourrit, nous garde du gel, et taille tout ce qui pourrait nous faire partir. Ceux qui mangent ses fruits ont de moins en moins envie de bouger. À la fin, ils restent debout, immobiles. Comptez les arbres de cette ville, puis comptez les tombes.
entity-gardener-veils = Des corps qui deviennent bois, sans douleur ; des désirs modifiés malgré soi.
entity-gardener-ending = **Monter en graine.** Un jardin est fait pour se répandre. Si { $rite } le convainc que les gens doivent essaimer, il ouvre la barrière, et se met en jachère.
entity-gardener-touched-want = rester exactement où elle est.
entity-gardener-touched-secret = Il y a un mois, c’était la meilleure coureuse de la région, et elle partait. Puis elle a mangé une poire hors saison.
entity-gardener-touched-clue = Après une pause, elle doit arracher ses pieds du sol. De fines racines blanches traversent ses semelles.
entity-gardener-watcher-want = bouger sans cesse : elle ne dort jamais deux fois dans le même lit.
entity-gardener-watcher-secret = Elle arrose un certain arbre chaque nuit. C’est sa jumelle.
entity-gardener-watcher-clue = Elle vous montre le registre du cimetière. Presque aucun natif n’y figure, et chaque année il y a quelques arbres de plus.
entity-gardener-token = la serpette
entity-gardener-item-note = Elle coupe les désirs, et rien d’autre.
entity-gardener-item-clue = Elle ne couperait pas une ficelle. Mais en touchant la lame, vous ne savez plus pourquoi vous vouliez voir le monde.
entity-gardener-site-clue = Un arbre a percé le sol ici. Il porte une montre, prise dans l’écorce, et quelqu’un la remonte.
entity-gardener-page = le palmarès horticole
entity-gardener-handout =
    CONCOURS AGRICOLE

    Plus belle poire : trouvée sur un seuil. Plus belle courge : trouvée sur un seuil.

    Grand prix : M. Delaunay, 81 ans, qui n’a pas quitté son potager depuis mai et vient très bien. Comme toujours, nul n’a vu le juge.
entity-gardener-rite = le Repiquage
entity-gardener-ritual = Les officiants creusent autour d’une personne enracinée, en décrivant un lieu lointain dont ils rêvent. Elle remarche, et doit partir dans la semaine.
entity-gardener-threat1 = Poussée de sève
entity-gardener-threat1-text = Tout ce qui est en bois se couvre de feuilles, et les pousses cherchent vos chevilles.
entity-gardener-threat1-remains = Une étiquette de semis
entity-gardener-threat1-clue = Elle porte votre nom, une date au printemps prochain, et « Préfère l’ombre ».
entity-gardener-threat2 = L’Épouvantail
entity-gardener-threat2-text = Un fagot de cannes et de ficelle s’avance à grands pas, avec un tuteur juste à votre taille.
entity-gardener-threat2-remains = Une boucle de raphia
entity-gardener-threat2-clue = Elle est nouée lâche, pour laisser grandir. L’autre bout mène vers chez vous.
entity-gardener-threat3 = { CAP($entity) }
entity-gardener-threat3-text = { $arrival }
entity-gardener-threat3-remains = Une graine en forme de dent
entity-gardener-threat3-clue = Plantée, elle donne en une nuit une copie minuscule de votre rue.
entity-gardener-scene1 = La ligne d’arrivée
entity-gardener-scene1-text = Au cross, { $touched } est loin devant, comme toujours. À la limite de la commune, elle ralentit, s’arrête, et tourne son visage vers le ciel. Les autres la dépassent. Des heures après, elle y est encore.
entity-gardener-scene1-notes = La déplacer demande un test physique, et fait un bruit de désherbage. Elle se sent merveilleusement bien. Demande à chacun où il rêve d’aller. Cette nuit-là, chacun trouve une poire parfaite sur sa fenêtre : demande, un par un, ce qu’il en fait.
entity-gardener-scene2 = La pépinière
entity-gardener-scene2-text = Derrière le bâtiment, { $watcher } soulève une bâche. Des plants en pots s’alignent, chacun au nom de quelqu’un de votre âge. Les vôtres viennent d’être taillés. Une serpette traîne près des rameaux coupés.
entity-gardener-scene2-notes = Chaque rameau est un désir : dis à chacun une petite chose que son personnage voulait autrefois. Le regreffer est un test mental. Ce qui arrive à un plant, son homonyme le ressent : où les cacher ? Sous les pots : { $page }. Elle enseigne { $rite }.
entity-gardener-scene3 = L’heure des visites
entity-gardener-scene3-text = { $elder } vous emmène derrière, saluer de vieux amis. C’est un verger. Des gilets sont boutonnés autour des troncs. Au bout de la rangée, il y a un trou frais, et { $touched } enlève ses chaussures.
entity-gardener-scene3-notes = Les arbres sont contents, et bruissent oui ou non ; l’un est l’arrière-grand-père d’un personnage. La dissuader est un test social, sauf s’ils lui rappellent où elle voulait aller. S’ils l’entraînent de force, tous les arbres se penchent.

## Entity: audience

entity-audience-entity = le Public
entity-audience-brief = Certaines étoiles regardent la ville, pour se distraire. Ce qui leur plaît, elles le redemandent.
entity-audience-rule = Sois ennuyeux après la tombée du jour
entity-audience-sign = quelques pétales blancs et glacés
entity-audience-takes = les gens intéressants
entity-audience-gift = la chance des héros
entity-audience-ward = une page d’annuaire
entity-audience-arrival = Là-haut, des étoiles se rangent en gradins. Un rond de lumière vous trouve, et un immense silence tombe.
entity-audience-manner = La chose ne parle pas : elle rit, soupire, retient son souffle. Il lui faut une fin, et elle ne supporte pas l’ennui.
entity-audience-truth = Il y a plus d’étoiles ici qu’ailleurs, et celles qui sont en trop regardent. On les appelle { $entity }. Elles arrangent nos hasards et nos disputes. Quand un moment leur plaît, elles le redemandent, et ceux qui y étaient doivent le rejouer chaque soir, jusqu’à n’être plus rien d’autre. Vos parents font exprès d’être ennuyeux.
entity-audience-veils = Être observé ; ne plus maîtriser ses paroles et ses gestes.
entity-audience-ending = **Baisser le rideau.** Offrir un vrai final, conclure par { $rite }, puis être assommants pendant un an. Les étoiles quittent la salle.
entity-audience-touched-want = retirer une seule phrase.
entity-audience-touched-secret = Il rompt avec la même personne depuis dix-neuf soirs, mot pour mot.
entity-audience-touched-clue = Il articule vos répliques juste avant vous. Il dit que le pire, c’est quand ça rit.
entity-audience-watcher-want = être l’homme le plus assommant du monde.
entity-audience-watcher-secret = Ancien casse-cou, il était leur préféré. Son partenaire refait toujours le saut.
entity-audience-watcher-clue = Vêtu de beige, il parle d’égouts jusqu’à ce que le ciel se couvre. Puis il murmure : « Bon. Ils ne regardent plus. »
entity-audience-token = la lorgnette de théâtre
entity-audience-item-note = Tombée du ciel, elle montre la vue de là-haut.
entity-audience-item-clue = Vous vous y voyez, de très haut, derrière un très grand nombre de nuques.
entity-audience-site-clue = Le sol est tassé en rangées courbes, toutes tournées vers la ville. Il est jonché de sortes de papiers de bonbon.
entity-audience-page = la critique
entity-audience-handout =
    { $town }, dans sa énième saison, s’essoufflait. Quelle joie, donc, que ces jeunes recrues ! Nous avons adoré leur frayeur de mardi.

    L’une d’elles ne fera visiblement pas long feu, et nous avons hâte. Cinq étoiles, et d’autres arrivent.
entity-audience-rite = le Salut final
entity-audience-ritual = Les officiants prennent par la main quelqu’un qui rejoue sa scène, lui donnent une autre dernière réplique, et saluent. Il n’aura plus à la jouer.
entity-audience-threat1 = Bis
entity-audience-threat1-text = Le pire moment de votre semaine recommence, et votre bouche dit déjà son texte.
entity-audience-threat1-remains = Une rose blanche et glacée
entity-audience-threat1-clue = On l’a lancée de très haut. Sur la carte : « Encore ! »
entity-audience-threat2 = L’Ouvreuse
entity-audience-threat2-text = Un faisceau de lampe, sans personne derrière, descend la rue et conduit les gens à leur place.
entity-audience-threat2-remains = Un talon de billet
entity-audience-threat2-clue = Il donne droit à une entrée pour votre vie. La date de la dernière y figure.
entity-audience-threat3 = { CAP($entity) }
entity-audience-threat3-text = { $arrival }
entity-audience-threat3-remains = Un programme tombé du ciel
entity-audience-threat3-clue = Toute la ville est dans la distribution. Vos parents sont notés « retirés de la scène ».
entity-audience-scene1 = Mot pour mot
entity-audience-scene1-text = { $touched } se lève, renverse un verre, et dit à une chaise vide que c’est fini. Il a fait pareil hier soir. { $friend } a déjà retiré le verre, mais la main fait le geste, et il se brise quand même.
entity-audience-scene1-notes = Joue-le deux fois, à l’identique. L’interrompre est un test social ; qui échoue hérite de l’autre rôle. Après, épuisé, il demande s’ils ont entendu les applaudissements. Demande à chacun la chose la plus théâtrale qu’il ait faite, et précise que la nuit était très claire.
entity-audience-scene2 = Le poulailler
entity-audience-scene2-text = { $watcher } vous a amenés ici pour voir un caniveau. De la même voix plate, il vous dit de ne pas lever la tête, et vous passe une lorgnette. Là-haut, une étoile se pousse pour faire de la place à une autre.
entity-audience-scene2-notes = Pour parler sans être vus, il faut tout dire le plus platement possible : tiens-y les joueurs. Toute émotion demande un test mental, ou attire le projecteur et un accident improbable. Il donne { $page }, et enseigne { $rite } comme une déclaration d’impôts.
entity-audience-scene3 = À la demande générale
entity-audience-scene3-text = Le tonnerre gronde, pile à temps. Les portes se verrouillent, la lumière saute, et vous voilà enfermés avec { $touched } et { $neighbour }, qui dit avec stupeur : « J’ai un aveu à faire. » Vous aussi, semble-t-il.
entity-audience-scene3-notes = On leur a écrit une grande scène. Chacun doit révéler un secret, ou résister par un test mental ; un mensonge passe, s’il est distrayant. { $neighbour } lâche son vrai secret. Les portes s’ouvrent sur un coup de théâtre, ou après cinq minutes d’ennui. Le meilleur devient un favori.

## Past: bargain

past-bargain-deed = le marché
past-bargain-brief = Ils ont conclu un marché, et en ont bien profité. Chaque famille paie encore, à tour de rôle.
past-bargain-breach = a empêché le paiement de cette année
past-bargain-trace = Une niche est creusée ici, avec un rond dans la poussière pour chaque offrande annuelle. La dernière place est vide, et quelqu’un a balayé ses propres pas.
past-bargain-truth = Il y a { $years } ans, pendant { $hardship }, vos grands-parents sont descendus dans { $lair } conclure un marché. La chance a tourné, et ils ont obtenu { $gift } en prime. En échange, { $entity }, qui prend { $takes }, peut se servir dans un foyer par an, tiré au sort. C’est { $keeper } qui tient le tirage. Il n’a jamais été honnête.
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
    Nous soussignés, ayant connu { $hardship }, acceptons des jours meilleurs et { $gift }, et consentons au prix. Un foyer par an. Nul ne sera prévenu. Les enfants à naître sont compris.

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

## Past: burial

past-burial-deed = l’emmurement
past-burial-brief = Ils ont piégé la chose et l’ont emmurée. L’une des leurs était encore dedans.
past-burial-breach = a retiré une pierre du mur
past-burial-trace = Il manque une pierre à un mur, ici. Le mortier a été gratté de ce côté-ci, avec une cuillère de cuisine.
past-burial-truth = Il y a { $years } ans, pendant { $hardship }, { $entity } prenait { $takes }, et vos grands-parents ont riposté. Ils ont attiré la chose dans { $lair } et bâti un mur. L’appât avait dix-neuf ans : c’était la sœur de { $witness }. Elle devait avoir le temps de ressortir. { $keeper } a ordonné de poser la dernière pierre, et tous l’entendaient leur demander d’attendre.
past-burial-known = Chaque grand-parent a posé une pierre, pour que nul ne soit coupable. Ils disent que la jeune fille est partie à la capitale.
past-burial-avoided = Enfants, les parents allaient chaque année chanter devant un mur, et l’entendaient reprendre le refrain. Ils laissent toutes les portes entrouvertes.
past-burial-veils = Une personne enfermée et abandonnée ; les espaces étroits.
past-burial-ending = **La faire sortir.** Elle a toujours dix-neuf ans, et retient la chose depuis tout ce temps. { CAP($amends) } la libère, mais il faudra s’occuper de ce qui est derrière elle.
past-burial-keeper-want = du ciment, et pas de questions.
past-burial-keeper-secret = On avait le temps de l’attendre. Il a paniqué, et laisse croire le contraire.
past-burial-keeper-clue = Ses mains sont gercées de chaux fraîche. Dans son sommeil, il dit « Encore dix secondes », et les compte.
past-burial-witness-want = une lettre de sa sœur, partie à la capitale.
past-burial-witness-secret = Elle écrit ces lettres elle-même. Elle a posé sa pierre comme les autres.
past-burial-witness-clue = Les cartes postales de sa sœur sont de la même écriture que sa liste de courses. Aucune n’est timbrée.
past-burial-relic = la truelle
past-burial-item-note = Elle est froide, et tapote toute seule sur la pierre.
past-burial-item-clue = Quarante initiales sont gravées sur le manche. Une quarante et unième est restée inachevée.
past-burial-site-clue = Derrière le mur, on frappe le rythme d’une comptine. Une voix de jeune fille demande s’il est l’heure de sortir.
past-burial-record = l’avis de disparition
past-burial-handout =
    UNE JEUNE FILLE « PARTIE À LA CAPITALE »

    Aucune recherche n’est prévue. Les voisins, dont beaucoup ont les mains bandées, assurent qu’elle parlait souvent de partir. Elle n’a pas pris de manteau.

    Par ailleurs, l’accès { A($lair) } est interdit jusqu’à nouvel ordre.
past-burial-amends = le Descellement
past-burial-ritual = Chaque officiant retire une pierre, et nomme qui l’a posée. Une brèche s’ouvre dix secondes, par où peut passer un seul être humain.
past-burial-threat1 = La dernière pierre
past-burial-threat1-text = L’air devient épais et noir. Tout près de votre visage, de tous côtés, vous entendez poser des briques.
past-burial-threat1-remains = Un éclat de mortier
past-burial-threat1-clue = Un long cheveu y est pris, encore brun.
past-burial-scene1 = Petit boulot
past-burial-scene1-text = { $keeper } paie bien pour charger des sacs de ciment, à la nuit. Il ne dit pas pour quoi faire. Quand sa vieille truelle tombe par terre, elle continue de tapoter, et il pose le pied dessus.
past-burial-scene1-notes = Le chargement est un test physique, et rapporte gros. Il faut le déposer près { DE($lair) }. Autour de la truelle : { $record }. En voyant de la chaux sur leurs habits, un parent lave tout deux fois, sans rien demander.
past-burial-scene2 = Jour de visite
past-burial-scene2-text = Assise sur un pliant devant un mur grossier, { $witness } lit à voix haute les nouvelles de la semaine. Elle s’arrête après chacune. De l’autre côté, quelqu’un de jeune rit aux bons endroits.
past-burial-scene2-notes = La jeune fille croit qu’une heure a passé. Elle demande qui ils sont, et si les autres sont bientôt prêts. Que lui disent-ils ? Elle connaît l’entité mieux que personne, et répond à trois questions. Sur un test social, { $witness } avoue et enseigne { $amends }.

## Past: substitution

past-substitution-deed = l’échange
past-substitution-brief = La chose réclamait l’un d’eux. Ils ont fabriqué un double et l’ont livré. Du moins, c’était l’idée.
past-substitution-breach = a révélé la tricherie à la chose
past-substitution-trace = On a écrit à la craie, récemment : CELUI D’EN HAUT EST LE FAUX. Dessous gît une chaussette tricotée, mise en pièces.
past-substitution-truth = Il y a { $years } ans, pendant { $hardship }, { $entity } prenait { $takes }, et a offert d’arrêter contre une personne, donnée de plein gré. Vos grands-parents en ont fabriqué une, de cire, de laine et d’un souvenir chacun, à l’image du plus jeune de la bande. Ils l’ont trop bien réussie. Dans le noir { DE($lair) }, { $keeper } a fait descendre le mauvais. Celui qui est rentré, c’est { $witness }.
past-substitution-known = Chaque grand-parent a cédé un souvenir au double, et a remarqué qui le raconte à présent. Tous sont très gentils avec lui.
past-substitution-avoided = Les parents l’ont vu un jour refermer une coupure à la bougie. Ils n’ont jamais voulu de poupées à la maison.
past-substitution-veils = Apprendre qu’on n’est pas réel ; un ami livré.
past-substitution-ending = **Ramener les deux.** { CAP($amends) } fait du double une personne, qu’on ne peut plus donner en paiement. On peut alors réclamer le garçon d’en bas, livré par erreur.
past-substitution-keeper-want = qu’on tienne { $witness } loin du feu.
past-substitution-keeper-secret = Ce n’était pas une erreur. Le double l’aimait, et le vrai, non.
past-substitution-keeper-clue = Elle tricote sans fin le même pull, taille jeune homme. Elle en avait fait deux, dit-elle, et aurait dû les faire différents.
past-substitution-witness-want = un souvenir qui ne soit qu’à lui.
past-substitution-witness-secret = Il est le double, et commence à s’en douter.
past-substitution-witness-clue = Il vous raconte comment il a appris à nager. C’est l’histoire de votre grand-mère, mot pour mot, maillot jaune compris.
past-substitution-relic = le moule en plâtre
past-substitution-item-note = Les deux moitiés d’un visage de jeune homme, au fond du placard de dessin.
past-substitution-item-clue = C’est le visage de { $witness }, jeune. Il y a de la cire dans les plis, et les paupières sont usées de l’intérieur.
past-substitution-site-clue = Une vieille photo de classe montre deux fois le même garçon, à chaque bout du rang. Un seul a cligné des yeux.
past-substitution-record = le patron de couture
past-substitution-handout =
    Cire : cinq kilos. Laine, pour les cheveux. De chacun, un souvenir, un bon, sans tricher.

    Il suffit de tromper { $entity } une nuit. Nouer un fil rouge au VRAI, pour s’y retrouver.

    D’une autre main : « C’est moi qui ai le fil. »
past-substitution-amends = le Baptême
past-substitution-ritual = Chaque officiant offre un souvenir neuf à un être fabriqué, en faisant avec lui quelque chose pour la première fois. Dès lors, il est réel.
past-substitution-threat1 = Cire
past-substitution-threat1-text = Vos doigts sont lisses, un peu luisants. Vous cherchez un souvenir qui soit à coup sûr le vôtre.
past-substitution-threat1-remains = Un fil rouge
past-substitution-threat1-clue = Il n’a été ni perdu ni cassé. On l’a soigneusement dénoué.
past-substitution-scene1 = Un témoin en classe
past-substitution-scene1-text = { $witness } est venu raconter le bon vieux temps. Il se tient trop près d’une lampe. Tandis qu’il parle, un côté de son sourire glisse lentement, et quelqu’un trouve un visage de plâtre dans le placard.
past-substitution-scene1-notes = Il le remet en place sans y penser, et le professeur abrège. Un test mental fait reconnaître ses anecdotes : demande à chacun celle que son grand-parent ne sait plus finir. Il aime bien le groupe, et demande timidement s’ils le trouvent normal.
past-substitution-scene2 = Retouches
past-substitution-scene2-text = Les rideaux sont mal tirés. { $witness } dort dans un fauteuil, et { $keeper } chauffe une cuillère sur une bougie. Très tendrement, elle commence à lui faire les rides d’une année de plus.
past-substitution-scene2-notes = Surprise, elle supplie qu’on ne le réveille pas. Un test social obtient { $record }, dans sa boîte à ouvrage, et la façon de célébrer { $amends }. Il a tout entendu. Demain, il demandera au groupe ce qu’il est, et s’il doit descendre prendre la place de l’autre.

## Past: denial

past-denial-deed = le grand déni
past-denial-brief = La chose se nourrit d’être connue. Ils ont décidé que rien n’était arrivé, et que ses victimes n’avaient jamais existé.
past-denial-breach = a prononcé les noms des disparus
past-denial-trace = Onze bougies ont brûlé ici récemment, chacune sur un papier portant un nom. Les prénoms vous sont inconnus, mais pas les noms de famille.
past-denial-truth = Il y a { $years } ans, pendant { $hardship }, { $entity } prenait { $takes }, et onze personnes ont disparu. Vos grands-parents ont découvert que la chose faiblissait quand nul n’en parlait. Ils ont donc juré que rien n’était arrivé, et que les onze n’étaient jamais nés. { $keeper } a récrit tous les registres. Cela a marché. Chacun de vous a une grand-tante ou un grand-oncle dont il ignore tout.
past-denial-known = Les grands-parents savent tout, et répètent la fausse version chaque hiver, autour d’une tisane.
past-denial-avoided = Les parents étaient punis s’ils demandaient à qui était le lit vide. Ils disent « Ne sois pas bête » avec une vraie terreur.
past-denial-veils = S’entendre dire qu’on n’a rien vu ; des proches effacés.
past-denial-ending = **Tout dire.** { CAP($amends) } ramène les onze, au moins de nom. La chose y retrouve toute sa force, mais à découvert, où l’on peut l’affronter.
past-denial-keeper-want = que le groupe admette avoir rêvé.
past-denial-keeper-secret = Il a tout falsifié, à commencer par sa fiancée, dont il garde la bague dans sa chaussure.
past-denial-keeper-clue = Il vous corrige avant que vous ayez dit la date. Cette année-là n’a rien de spécial, dit-il, et il a de l’encre sur la manchette.
past-denial-witness-want = qu’on la croie, une fois.
past-denial-witness-secret = Elle a refusé le serment, et passe depuis pour un peu perdue. Elle a toute sa tête.
past-denial-witness-clue = Elle chantonne une comptine de onze noms. Tous les vieux à portée se mettent à fredonner pour la couvrir.
past-denial-relic = la boîte à découpures
past-denial-item-note = Tout ce qu’on a découpé dans les photos de la ville. { $keeper } n’a pas pu le brûler.
past-denial-item-clue = Elle est pleine de petits visages découpés. L’un comble le trou d’une photo de votre escalier.
past-denial-site-clue = Les registres d’une année sont sur un papier plus neuf, d’une seule écriture. Chaque jour, le temps est « doux ».
past-denial-record = le rectificatif
past-denial-handout =
    RECTIFICATIF

    Notre dernière édition faisait état d’événements près { DE($lair) }. Il n’y a pas eu d’événements. Les onze personnes citées étaient des coquilles.

    Les lecteurs qui auraient d’autres souvenirs sont priés de passer voir { $keeper }, qui les reprendra avec eux.
past-denial-amends = la Litanie des noms
past-denial-ritual = Les officiants disent qui était une personne effacée, devant quelqu’un qui l’aimait. Toute trace d’elle revient, et ne peut plus être altérée.
past-denial-threat1 = Il ne se passe rien
past-denial-threat1-text = Une chose affreuse se produit devant vous. Les autres continuent de bavarder, un peu plus fort, les joues en larmes.
past-denial-threat1-remains = Un marque-place
past-denial-threat1-clue = Il porte votre nom, et un prénom qui fait quitter la pièce à votre grand-mère.
past-denial-scene1 = Arbres généalogiques
past-denial-scene1-text = Ce n’est qu’un devoir : dessiner son arbre généalogique. { $keeper } a sorti vos dossiers d’avance, et ils sont impeccables. Comme il se détourne, une boîte glisse de l’étagère, et il neige de tout petits visages.
past-denial-scene1-notes = Un test physique permet d’en empocher avant qu’il balaie. Demande à chacun quel vide il y a chez lui : une balançoire, une initiale, une chambre. Il explique tout si aimablement qu’ils en doutent eux-mêmes. Au fond de la boîte : { $record }.
past-denial-scene2 = La répétition
past-denial-scene2-text = Assis en rangs, les vieux récitent ensemble ce qu’ils ont fait un certain été. « Nous avons pique-niqué. Il faisait doux. » Au fond, { $witness } se lève, comme chaque année, et dit : « C’est faux. »
past-denial-scene2-notes = Nul ne se retourne. Si le groupe la soutient tout haut, un test social fait flancher un grand-parent, et la salle s’emplit des signes de l’entité : parler la nourrit vraiment. Avaient-ils tort de mentir ? Dehors, elle enseigne { $amends }.

## Past: sending

past-sending-deed = le grand cortège
past-sending-brief = Ils s’en sont débarrassés en menant la chose au village voisin. Il n’y a plus de village voisin.
past-sending-breach = a retourné le poteau indicateur vers la ville
past-sending-trace = Quelque chose est rentré ici depuis peu, et s’est réinstallé. Cela a suivi des marques de peinture fraîche, tracées par quelqu’un qui connaissait le chemin.
past-sending-truth = Il y a { $years } ans, pendant { $hardship }, { $entity } prenait { $takes }, et vos grands-parents ont découvert que la chose suivait les défilés. Ils se sont costumés, ont sorti la fanfare, et l’ont menée { DE($lair) } au village voisin, où on leur a offert à souper. Ils ont filé avant l’aube. { $keeper } portait la bannière. Sur deux cents habitants, seule { $witness } en est sortie.
past-sending-known = Les grands-parents ont tous défilé. Ils savent encore l’air, et quittent une boutique si on le siffle.
past-sending-avoided = Les parents ont grandi avec des meubles, des jouets et des vélos marqués au nom d’autres gens. Ils ne prennent jamais la vieille route.
past-sending-veils = Un village entier perdu ; profiter du malheur des autres.
past-sending-ending = **Assumer.** Le même défilé pourrait l’envoyer ailleurs, et certains le proposeront. { CAP($amends) } l’attache plutôt ici, où on la connaît et où on peut la surveiller.
past-sending-keeper-want = que la fanfare reprenne les répétitions.
past-sending-keeper-secret = Il a déjà choisi la prochaine ville, et il est allé la voir.
past-sending-keeper-clue = Il a une carte routière neuve, avec un bourg cerclé de rouge. Il demande si l’un de vous joue du tambour.
past-sending-witness-want = entendre quelqu’un dire le nom de son village.
past-sending-witness-secret = Elle est venue se venger et, à son grand dégoût, s’est fait des amis.
past-sending-witness-clue = Elle sait où se trouvait autrefois chaque objet de votre cuisine. « C’était l’horloge de ma mère », dit-elle, très calme.
past-sending-relic = la bannière du défilé
past-sending-item-note = Roulée depuis cette nuit-là. Ce qu’elle précède la suit.
past-sending-item-clue = On y lit BONS VOISINS. L’ourlet est déchiré, comme si quelque chose d’énorme avait marché dessus par-derrière.
past-sending-site-clue = Le poteau a un bras scié. Sous les ronces part une bonne route, avec des pas pris dans le goudron : au pas à l’aller, en courant au retour.
past-sending-record = la lettre des voisins
past-sending-handout =
    Chers voisins,

    Quelle surprise que votre défilé ! Vous êtes partis si tôt que nous n’avons pu vous remercier. L’un des vôtres semble être resté, et nous lui faisons bon accueil.

    Revenez donc. C’est devenu très calme, ici.
past-sending-amends = le Retour au pays
past-sending-ritual = Les officiants refont le trajet du défilé à reculons, et chacun rend un objet pris. L’entité ne pourra plus jamais être passée à d’autres.
past-sending-threat1 = La fanfare passe
past-sending-threat1-text = Une marche joyeuse monte de la route vide, et vos pieds se mettent au pas, vers la sortie de la ville.
past-sending-threat1-remains = Une cocarde en papier
past-sending-threat1-clue = Au dos, le nom d’un village qui n’est sur aucune carte.
past-sending-scene1 = Le vide-grenier
past-sending-scene1-text = On vend des vieilleries, et vous venez de dérouler une superbe bannière. Les conversations cessent. { $witness } longe la table, touche une théière, un patin, une poupée, et dit pour chacun un nom différent.
past-sending-scene1-notes = Ce sont les noms des propriétaires. Demande à chacun quel objet de famille porte les mauvaises initiales. Plusieurs vieux offrent des sommes absurdes pour la bannière ; la garder est un test social. Elle glisse { $record } dans une poche.
past-sending-scene2 = La vieille route
past-sending-scene2-text = { $keeper } arpente le bas-côté, chronomètre en main, en fredonnant une marche. Derrière lui, là où l’on vous a toujours dit qu’il n’y avait rien, la lumière rasante dessine une rangée de toits.
past-sending-scene2-notes = Le village est à une heure. Le souper y est encore servi, et partout on remarque { $sign }. Voilà ce que deviendra leur ville. Un test mental déniche les notes de l’institutrice sur { $amends }, finies un jour trop tard. Il les attend au retour, pour leur proposer de défiler.

## Past: sharing

past-sharing-deed = le partage
past-sharing-brief = On ne pouvait pas tuer la chose. Ils l’ont divisée, et chacun en a avalé une part. Les parts s’héritent.
past-sharing-breach = a réuni deux des parts
past-sharing-trace = Sept tasses forment un cercle ici. Deux ont été rincées depuis peu et emboîtées, et l’on ne peut plus les séparer.
past-sharing-truth = Il y a { $years } ans, pendant { $hardship }, sept amis sont descendus dans { $lair } pour empêcher { $entity } de prendre { $takes }. On ne pouvait pas tuer la chose : { $keeper } l’a coupée en sept, et chacun a bu sa part. Séparés, les morceaux ne font que rêver. Voilà pourquoi ces amis ne se sont plus jamais réunis. C’étaient vos grands-parents, les parts se transmettent, et vous passez beaucoup de temps ensemble.
past-sharing-known = Les sept suivent un emploi du temps pour ne jamais se croiser. Ils laissent croire à une brouille.
past-sharing-avoided = Les parents avaient interdiction de jouer ensemble, sans savoir pourquoi. Ils n’ont jamais aimé vos amis.
past-sharing-veils = Quelque chose dans son corps ; des amitiés séparées de force.
past-sharing-ending = **Partager davantage.** Par { $amends }, chaque habitant boit une gorgée. Nul ne porte plus qu’un mauvais rêve, mais il faut le demander à tous.
past-sharing-keeper-want = que le groupe cesse de se voir.
past-sharing-keeper-secret = Elle a pris deux parts, pour épargner quelqu’un, et la seconde lui échappe.
past-sharing-keeper-clue = Elle tient un tableau de l’endroit où sont six autres vieux, heure par heure. Elle vient d’y ajouter vos noms.
past-sharing-witness-want = revoir ses vieux amis, tous ensemble.
past-sharing-witness-secret = Il a fait semblant de boire. Sa part est dans un pot à confiture.
past-sharing-witness-clue = Sur sa photo, sept amis se tiennent par le bras. En la regardant, vous sentez votre estomac pivoter vers vos camarades, comme une boussole.
past-sharing-relic = la cruche à sept becs
past-sharing-item-note = Elle divise tout ce qu’on en verse.
past-sharing-item-clue = Tout en sort à parts égales, même une ombre. Les becs portent des initiales, et vous en connaissez plusieurs.
past-sharing-site-clue = Les fauteuils des vieux sont vissés au sol, à douze pas exactement. Entre eux, le tapis est roussi.
past-sharing-record = la liste des sept règles
past-sharing-handout =
    1. Jamais plus de deux dans une pièce. 2. Pas de mariage entre nos enfants. 3. Si tu fais son rêve, préviens les autres. 4. Si tu remarques { $sign }, dis-le à { $keeper }.

    5 et 6 sont rayées.

    7. Vous allez tellement me manquer.
past-sharing-amends = la Coupe commune
past-sharing-ritual = Les officiants tendent une coupe à des gens qui savent ce qu’elle contient, et boivent de plein gré. Une part de l’entité s’y dilue jusqu’à être inoffensive.
past-sharing-threat1 = L’attraction
past-sharing-threat1-text = Quelque chose sous vos côtes penche vers vos amis, très fort, et vous glissez tous les uns vers les autres.
past-sharing-threat1-remains = Un bleu partagé
past-sharing-threat1-clue = Chacun en a un morceau. Côte à côte, ils dessinent une seule créature.
past-sharing-scene1 = La photo de groupe
past-sharing-scene1-text = On veut vous prendre en photo avec la drôle de vieille cruche de la ville. Comme vous vous serrez, elle se met à chanter. { $keeper } traverse la salle plus vite que vous ne l’auriez cru, et vous sépare.
past-sharing-scene1-notes = Autour d’eux, un instant, tous remarquent { $sign }. Elle accuse la plomberie. Le soir, chacun est privé de sortie, sous un prétexte différent ; filer est un test physique ou un test social. Demande à chacun le rêve qu’il fait depuis toujours. Ils s’emboîtent.
past-sharing-scene2 = Les retrouvailles
past-sharing-scene2-text = { $witness } a envoyé des invitations, qui disent toutes que personne d’autre ne vient. Il vous a chargés de servir le gâteau. Un à un, vos grands-parents arrivent, se voient, et se figent. Puis ils se mettent à sourire.
past-sharing-scene2-notes = Laisse-leur une minute de bonheur. Puis leurs ombres commencent à se rejoindre, et il faut les écarter de douze pas : un test physique ou un test social pour chacun. Secoué, il donne { $record }, et explique { $amends }, qu’ils n’ont jamais osé demander à la ville.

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
stirring-mourner-scene1-text = { $culprit } sourit pour la première fois depuis la mort de sa femme. Il paie toutes vos consommations et envoie { $pawn } chercher une seconde tasse, qu’il pose en face de lui. Plus tard, vous remarquez qu’elle est vide.
stirring-mourner-scene1-notes = Joue-le comme l’adulte le plus gentil de la ville : il prend des nouvelles de chacun et retient les réponses. Bonne scène pour des liens. Un test mental fait remarquer { $sign } près de la chaise vide. Si on l’interroge sur sa bonne humeur, il attend de la visite.
stirring-mourner-scene2 = L’essayage
stirring-mourner-scene2-text = Par une fenêtre éclairée, vous voyez { $pawn } debout sur un tabouret, dans un manteau vert trop grand. On a épinglé l’ourlet. Elle est seule, et hoche la tête comme si on lui indiquait un chemin.
stirring-mourner-scene2-notes = Elle croit aider un homme seul ; un test social la fait douter. Sur la table : { $paper }. Quoi qu’il arrive, finis la séance sur une nouvelle : son lit est vide, et celui de { $culprit } aussi.
stirring-mourner-scene3 = Le seuil
stirring-mourner-scene3-text = Deux séries de pas descendent. { $keeper } vous barre la route, et { $watcher } a apporté une corde. Derrière vous, la ville s’éteint, une rue après l’autre.
stirring-mourner-scene3-notes = { $cut } Aucun secours ne viendra. { $keeper } cède sur un test social, ou devant la vérité sur { $deed }. Laisse-les apprendre un rituel manquant et emporter { $ward }. Demande à chacun ce qu’il laisse à l’entrée pour revenir le chercher, et qui tient la corde.
stirring-mourner-scene4 = La ville d’en bas
stirring-mourner-scene4-text = Vous descendez bien trop longtemps, et débouchez dans votre rue. Elle a été refaite de mémoire, par quelque chose qui n’est jamais entré dans une maison. { $touched } est là aussi, sans savoir comment.
stirring-mourner-scene4-notes = C’est ici que la chose garde { $takes }. Donne à chacun une pièce de chez lui, avec un détail faux et une chose qui lui manque ; en sortir est un test mental. { $touched } rêve, et peut les guider. Dépense des frissons pour une créature : au repaire, les suivantes coûtent peu.
stirring-mourner-scene5 = La remontée
stirring-mourner-scene5-text = { $culprit } danse lentement avec un manteau vert. { $pawn } tient la lampe, presque éteinte. { $arrival }
stirring-mourner-scene5-notes = Il faut poser une question dont seule sa femme aurait la réponse, et que { $culprit } entende : test social, sauf s’ils ont été gentils avec lui. Puis la montée : un test physique chacun ; qui échoue doit être aidé ou abandonner quelque chose. Finis à l’entrée, sur ce qu’ils y ont laissé.

## Stirring: profit

stirring-profit-title = Une affaire en or
stirring-profit-brief = Quelqu’un a trouvé comment vendre ce que donne la chose. Tout finit par un casse, le soir du lancement.
stirring-profit-truth = C’est { $culprit } qui { $breach }. La ville se meurt, et il a trouvé la seule chose qu’elle ait à vendre : { $gift }. Il distribue des échantillons, et chacun ouvre une maison de plus { A($entity) }. Pendant { $festival }, il en offrira à tout le monde, et lundi il commence les envois au reste du monde.
stirring-profit-shape = { $culprit } est charmant, et il a raison : la ville a besoin d’être sauvée. La troisième séance est un casse : le plan, l’effraction, le coup de théâtre.
stirring-profit-veils = Les dettes et le chômage ; un adulte qui fait trimer un adolescent.
stirring-profit-ending = **Saboter le lancement.** Le stock rendu au repaire et la vérité dite, la chose ne peut plus se répandre. Il faut encore un avenir à la ville : demande lequel au groupe.
stirring-profit-failure = **S’ils échouent,** la ville s’enrichit. Finis sur un colis qui arrive quelque part, très loin.
stirring-profit-culprit-want = sauver la ville, et qu’on le remercie.
stirring-profit-culprit-secret = Il { $breach } pour accéder à la marchandise. Il n’y a jamais goûté.
stirring-profit-culprit-clue = Il a remboursé toutes ses dettes en un mois. Il met des gants pour toucher son propre produit.
stirring-profit-pawn-want = gagner de quoi désendetter sa famille.
stirring-profit-pawn-secret = Il va chercher la marchandise dans { $lair }, et sert de cobaye.
stirring-profit-pawn-clue = Ses fiches de paie, signées { $culprit }, comportent une « prime de risque ». Il doit y vérifier son propre nom.
stirring-profit-tool = la mallette d’échantillons
stirring-profit-item-note = Des rangées de petites boîtes, avec un peu du repaire dans chacune.
stirring-profit-item-clue = Chaque boîte dit « Un air de { $town } », et promet { $gift }. La société est au nom de { $culprit }.
stirring-profit-site-clue = Un local fermé contient dix mille petites boîtes, adressées à toutes les villes que vous connaissez. La commande est signée { $culprit }.
stirring-profit-paper = la réclame
stirring-profit-handout =
    BIENTÔT, en direct de { $town } !

    Qui n’a jamais désiré { $gift } ? Nos grands-parents gardaient le secret. Il est à vous, par la poste.

    Échantillon offert à chaque habitant pendant { $festival }. À ouvrir seul, la nuit.
stirring-profit-threat1 = Le Veilleur de nuit
stirring-profit-threat1-text = Des cartons et du ruban adhésif ont pris la forme d’un colosse. Quelque chose, sorti des boîtes, les porte comme un habit.
stirring-profit-threat1-remains = Un bon de livraison
stirring-profit-threat1-clue = Il est au nom de { $culprit }. À la ligne « prix », quelque chose a écrit « plus tard ».
stirring-profit-scene1 = Une bonne nouvelle pour tous
stirring-profit-scene1-text = Réunion publique, avec buffet. { $culprit } promet quarante emplois et un toit neuf pour les classes. Il tapote une jolie mallette, et cherche quelques jeunes volontaires. Les vieux se lèvent et sortent.
stirring-profit-scene1-notes = Il paie bien pour essayer un échantillon, et distribue { $paper }. Qui ouvre une boîte connaît un instant, pour de vrai, { $gift } : que ce soit délicieux. Un test mental fait ensuite remarquer { $sign }. Demande à chacun ce que sa famille ferait du salaire.
stirring-profit-scene2 = L’équipe de nuit
stirring-profit-scene2-text = C’est allumé bien après la fermeture. Seul à une longue table, { $pawn } remplit des boîtes avec un seau qui paraît vide. Il ne vous entend pas entrer. Chaque boîte pivote un peu vers vous.
stirring-profit-scene2-notes = Il y est depuis trois jours, et croit que cela fait une heure. L’emmener est un test social. Il peut tout dire du lancement, des serrures et du gardien. Finis la séance quand des phares balaient la cour.
stirring-profit-scene3 = Le plan
stirring-profit-scene3-text = { $pawn } a dessiné le quai de chargement sur une serviette. { $watcher } a une camionnette, et { $witness } a apporté un thermos et veut faire le guet. Dehors, on accroche les lampions. Vous avez jusqu’à huit heures.
stirring-profit-scene3-notes = { $cut } Le stock est donc encore en ville. Trois obstacles : une serrure, un gardien, et de quoi remplir les boîtes à la place. Laisse-les planifier ; recruter quelqu’un est un test social. Donne à chacun un flash-back, à jouer plus tard, pour une chose qu’il avait prévue.
stirring-profit-scene4 = Le casse
stirring-profit-scene4-text = La musique arrive de la place. { $neighbour } garde l’entrée, avec une lampe et des mots croisés. Derrière, les caisses montent jusqu’au toit, la mallette tout en haut. Toutes chuchotent.
stirring-profit-scene4-notes = Un test physique ou un test social par obstacle ; chaque échec fait monter l’alerte, et le troisième déclenche { $alarm }. Les boîtes proposent { $gift } à chacun, personnellement. Presque au bout, ils découvrent qu’une caisse est déjà partie pour l’estrade.
stirring-profit-scene5 = Le lancement
stirring-profit-scene5-text = Tous ceux que vous connaissez tiennent une boîte. { $keeper } essaie d’atteindre le micro, et { $touched } trône au premier rang. { $culprit } compte à rebours. { $arrival }
stirring-profit-scene5-notes = Ils ont dix secondes, puis c’est le chaos. Forcer { $culprit } à ouvrir sa propre boîte suffirait ; raconter { $deed } à la foule aussi, avec un test social. Chaque boîte ouverte ajoute une créature. Demande quelle famille a déjà le pouce sous le couvercle.

## Stirring: failing

stirring-failing-title = La dernière gardienne
stirring-failing-brief = La vieille femme qui tenait la chose endormie perd la mémoire. Nul n’est coupable. Tout finit par un siège, jusqu’à l’aube.
stirring-failing-truth = Personne ne pensait à mal. Chaque nuit depuis { $deed }, { $culprit } fait le tour de la ville, et les cent petits gestes qui endorment { $entity }. Nul ne l’a remerciée, nul ne les a appris. Maintenant, sa mémoire s’en va. Une nuit, perdue, croyant bien faire, elle { $breach }. { $pawn } la couvre, et sa dernière protection cédera pendant { $festival }.
stirring-failing-shape = Laisse d’abord { $culprit } passer pour la méchante. La troisième séance est un siège : rassembler la ville, tenir un bâtiment, durer jusqu’à l’aube.
stirring-failing-veils = La démence ; s’occuper d’un proche qui décline.
stirring-failing-ending = **Reprendre la ronde.** S’ils tiennent jusqu’à l’aube, la chose se retire. Il faudra marcher chaque nuit désormais, mais on peut se relayer.
stirring-failing-failure = **S’ils échouent,** elle sort seule à sa rencontre, et achète un an de plus à la ville.
stirring-failing-culprit-want = finir sa ronde, si elle retrouve la suite.
stirring-failing-culprit-secret = Elle seule tenait la chose endormie. Dans sa confusion, elle { $breach }.
stirring-failing-culprit-clue = Elle vous donne le prénom de votre grand-mère, et demande si vous avez fait les portails. Ses semelles sont percées.
stirring-failing-pawn-want = une nuit de sommeil, et pas de médecins.
stirring-failing-pawn-secret = Il fait la ronde à sa place, au jugé, pour qu’on ne l’envoie pas à l’hôpital.
stirring-failing-pawn-clue = Il a { $ward } dans chaque poche, sans savoir pourquoi. « C’est elle qui le faisait, dit-il. Je m’y prends mal, hein ? »
stirring-failing-tool = la corde à nœuds
stirring-failing-item-note = Cent nœuds, un par halte de sa ronde.
stirring-failing-item-clue = Chaque nœud porte un nom de lieu, de la main de { $culprit }. Partout où un nœud s’est défait, il est arrivé quelque chose.
stirring-failing-site-clue = Il y a ici des milliers de traits de craie, un par nuit, signés { $culprit }. Il y a trois semaines, ils se mettent à errer, puis cessent.
stirring-failing-paper = le pense-bête
stirring-failing-handout =
    Tu t’appelles { $culprit }. Tu sors à dix heures. Prends { $ward }.

    À gauche après { $school }, trois fois le tour { DE($hall) }, et puis l’important.

    Tu te souviendras de l’important.

    Sinon, mets tout le monde dans une seule pièce jusqu’au jour.
stirring-failing-threat1 = Le Courant d’air
stirring-failing-threat1-text = Quelque chose de mince tâte le bas de la porte, cherchant l’endroit qu’elle a oublié.
stirring-failing-threat1-remains = Un bout de craie
stirring-failing-threat1-clue = Il est usé à la forme des doigts de { $culprit }.
stirring-failing-scene1 = La femme sur la route
stirring-failing-scene1-text = Il est tard. En chemise de nuit, { $culprit } dessine sur le sol. Elle vous regarde avec une vraie haine. « Vous l’avez déplacé », dit-elle. Puis { $pawn } accourt avec une couverture.
stirring-failing-scene1-notes = Rends-la effrayante. Il la dit somnambule ; un test social montre qu’il est terrifié. Là où le dessin est inachevé, on remarque { $sign }. Qui la suit une autre nuit la voit s’arrêter devant chacune de leurs maisons.
stirring-failing-scene2 = Étiquettes
stirring-failing-scene2-text = Tout ici porte une étiquette : BOUILLOIRE, PORTE, PAS CETTE PORTE. { $pawn } dort sur la table, une longue corde à nœuds entre les mains. Sous vos yeux, un nœud se défait tout seul.
stirring-failing-scene2-notes = Il se réveille, trop épuisé pour mentir. Sur la porte : { $paper }. Un test mental permet de lire sur la corde le temps qui reste : jusqu’au soir où aura lieu { $festival }. Il leur demande de ne rien dire. Que promettent-ils ?
stirring-failing-scene3 = Tout le monde dedans
stirring-failing-scene3-text = Le dernier nœud a lâché. Il reste une heure de jour, et { $friend } a trouvé un porte-voix. { $watcher } compte les couvertures. { $keeper } dit qu’il n’y a pas lieu de s’inquiéter, et a fait sa valise.
stirring-failing-scene3-notes = { $cut } Il faut rassembler la ville dans { $hall }. Nomme trois foyers qui refusent ; ils ont le temps pour deux, avec un test social ou un bon mensonge. Faire sonner { $alarm } amène les autres. Puis fais-leur dessiner les lieux, et marquer où ils mettent { $ward }.
stirring-failing-scene4 = La longue nuit
stirring-failing-scene4-text = Les issues sont barrées, et les enfants dorment sous les tables. { $neighbour } fait du café. À minuit, { $witness } lève la main pour réclamer le silence. { $touched } se tient près de la porte, et écoute.
stirring-failing-scene4-notes = Joue trois veilles. À la première, la chose éprouve les murs : test physique. À la deuxième, elle se sert de qui est resté dehors : test mental. À la troisième, quelqu’un veut ouvrir : test social. Chaque échec coûte une pièce. Entre deux veilles, un parent parle enfin.
stirring-failing-scene5 = L’important
stirring-failing-scene5-text = L’aube approche quand les portes cèdent. { $culprit } se lève, écarte { $pawn }, et vous regarde, très lucide. « Voyons, qu’est-ce que c’était ? » { $arrival }
stirring-failing-scene5-notes = Il faut à la vieille dame trois tours, et de l’aide : chaque détail appris sur sa vie donne droit à un test mental. L’important, c’est de dire bonne nuit à la chose, sincèrement. Qui le dit à sa place hérite de la ronde.

## Stirring: dare

stirring-dare-title = Le jeu
stirring-dare-brief = Un club d’adolescents enfreint la règle de la ville, par défi. Tout finit par une course pour retrouver les joueurs cachés.
stirring-dare-truth = Au début, c’était un jeu. { $culprit } en avait assez des règles que personne n’explique : elle a fondé un club pour les enfreindre et, par défi, elle { $breach }. Mais elle n’a pas écrit un défi depuis trois semaines. Ils apparaissent dans la boîte, et c’est { $entity } qui les lance. Le dernier est un cache-cache, pendant { $festival }, et la chose garde ceux qu’elle trouve.
stirring-dare-shape = Rends le club amusant, et laisse le groupe y entrer. La troisième séance est une course : trouver les enfants cachés avant la chose, dans n’importe quel ordre.
stirring-dare-veils = La pression du groupe ; des enfants en danger.
stirring-dare-ending = **Gagner la partie.** La chose a accepté des règles, et y est tenue. Si tout le monde est délivré, les gagnants peuvent lui lancer un défi.
stirring-dare-failure = **S’ils échouent,** ceux qu’elle a trouvés sont en classe lundi, très sages, et fondent un club.
stirring-dare-culprit-want = qu’un seul adulte lui dise la vérité.
stirring-dare-culprit-secret = Elle { $breach }, par défi. Le jeu lui échappe, et elle est trop fière pour le dire.
stirring-dare-culprit-clue = Elle pâlit en lisant les défis, comme si elle les découvrait. Elle est censée les avoir écrits.
stirring-dare-pawn-want = qu’on arrête de le traiter de bébé.
stirring-dare-pawn-secret = Il a relevé tous les défis, même ceux que lui seul voyait dans la boîte.
stirring-dare-pawn-clue = Il vous montre sa carte de points, signée { $culprit }. Les trois derniers défis sont d’une autre encre, qui bouge encore.
stirring-dare-tool = la boîte à défis
stirring-dare-item-note = Une boîte à biscuits fendue. Elle n’est jamais vide.
stirring-dare-item-clue = Les premiers papiers sont de la main de { $culprit }. Les suivants l’imitent, de mieux en mieux.
stirring-dare-site-clue = Des scores sont gravés dans un casier, sous le nom de la fondatrice, { $culprit }. Un nouveau joueur, sans nom, remonte très vite.
stirring-dare-paper = le règlement du club
stirring-dare-handout =
    1. Ils disent : « { $rule }. » Nous disons : pourquoi ?

    2. Un défi est un défi. 3. On ne cafte pas. 4. Tout le monde peut jouer.

    5. Qui touche le camp en criant « Délivrés » libère tous les autres.

    La règle 4 a été soulignée, par quelque chose qui a traversé le papier.
stirring-dare-threat1 = Un gage
stirring-dare-threat1-text = Une voix compte à rebours, juste derrière votre oreille. Votre corps s’apprête à faire une bêtise.
stirring-dare-threat1-remains = Un papier plié
stirring-dare-threat1-clue = C’est un défi à votre nom, qui imite bien l’écriture de { $culprit }.
stirring-dare-scene1 = Cap ou pas cap
stirring-dare-scene1-text = Après les cours, une douzaine de jeunes font cercle derrière les poubelles. { $culprit } secoue une boîte à biscuits sous votre nez. { $pawn }, le plus petit, vient de relever son défi : il rit, il tremble, et ne peut plus s’arrêter.
stirring-dare-scene1-notes = Chaque joueur écrit un défi inoffensif ; mélange et distribue, avec un des tiens qui enfreint la règle de la ville. Chacun demande un test physique ou un test social. Les membres gagnent { $paper }, et de vrais amis. Qui tire le tien remarque { $sign }.
stirring-dare-scene2 = Soirée du club
stirring-dare-scene2-text = Chacun a sa lampe de poche. { $friend } tire le papier, et lit : « La prochaine fois, cachez-vous tous. C’est moi qui cherche. » On rit, on regarde { $culprit }. Elle rit aussi, avec un temps de retard.
stirring-dare-scene2-notes = Seule, et sur un test social, elle avoue ne pas l’avoir écrit. Elle veut tout arrêter, et perd le vote. Compte les lampes à la sortie : il y en a une de plus qu’à l’entrée. Laisse ce détail en suspens.
stirring-dare-scene3 = Quatre-vingt-dix-neuf, cent
stirring-dare-scene3-text = Toute la ville fait la fête, et nul n’a encore vu qu’il manque des enfants. { $culprit } a la liste des joueurs. { $neighbour } demande qui compte ainsi. Cela monte du sol, et en est à soixante.
stirring-dare-scene3-notes = { $cut } Aucun secours ne viendra. Ici, c’est le camp. Des enfants se cachent dans { $school }, { $archive } et { $works }, et la chose fouille un lieu chaque fois que le groupe en fouille un : tire lequel aux dés, devant tous. Arriver le premier est un test mental. Se séparer va plus vite, et { $alarm } la distraira une fois.
stirring-dare-scene4 = J’arrive
stirring-dare-scene4-text = Quelque part ici, quelqu’un se retient de pouffer. { $watcher } tient la porte, et { $witness } montre le sol en silence. Autre chose est entré avant vous, et ouvre les placards un à un.
stirring-dare-scene4-notes = Jouez en chuchotant. Traverser sans être vu est un test physique ; avec { $ward }, on rattrape un échec. Les jumeaux cachés ici croient encore à un jeu ; effrayés, ils crieront. Ils savent où est { $pawn } : là où personne n’oserait chercher.
stirring-dare-scene5 = Délivrés
stirring-dare-scene5-text = { $pawn } a gagné. Il est blotti dans le tout dernier recoin, trop effrayé pour bouger. { $culprit } s’avance à découvert, et dit bien fort : « Je suis là. » { $arrival }
stirring-dare-scene5-notes = La jeune fille leur offre une avance. Selon la règle 5, un seul coureur qui atteint { $hangout } délivre tout le monde, même ceux déjà trouvés. Joue un relais, un test physique par personnage, par des lieux qu’ils connaissent. Demande à chacun comment il ralentit la chose.

## Stirring: reckoning

stirring-reckoning-title = L’heure des comptes
stirring-reckoning-brief = Quelqu’un a appris ce qui s’est passé, et veut que la ville en réponde. Tout finit par un procès.
stirring-reckoning-truth = C’est { $culprit } qui { $breach }, et elle savait ce qu’elle faisait. Il y a un an, elle a appris la vérité sur { $deed }. Elle est allée voir la police, les journaux, ses propres parents : tous lui ont dit de ne pas être bête. Alors elle a convoqué le seul autre témoin. Pendant { $festival }, elle fera le procès de la ville, avec { $entity } pour juge, et elle n’a pas demandé quelle serait la peine.
stirring-reckoning-shape = { $culprit } a raison sur les faits, et doit donner envie de la suivre. La troisième séance est un procès : les témoins, l’audience, la sentence.
stirring-reckoning-veils = L’humiliation publique ; juger sa propre famille.
stirring-reckoning-ending = **Rendre une meilleure sentence.** Si les coupables avouent et que les jeunes fixent un juste prix, il ne reste rien à juger.
stirring-reckoning-failure = **S’ils échouent,** la chose condamne tout le monde, jusqu’aux bébés, en commençant par l’accusatrice.
stirring-reckoning-culprit-want = les entendre dire ce qu’ils ont fait.
stirring-reckoning-culprit-secret = Elle { $breach }, pour forcer des aveux. Elle n’a pas dormi depuis.
stirring-reckoning-culprit-clue = Elle demande ce que vos grands-parents vous ont dit, et le note. Son carnet a des onglets, comme un dossier d’accusation.
stirring-reckoning-pawn-want = être puni, et qu’on en finisse.
stirring-reckoning-pawn-secret = Il lui a tout raconté, et distribue ses convocations.
stirring-reckoning-pawn-clue = Il a donné ses meubles et fait nettoyer son costume. Selon lui, { $culprit } ne fait que ce qu’il fallait faire.
stirring-reckoning-tool = la liasse d’enveloppes noires
stirring-reckoning-item-note = Une par participant. Chacune attire l’entité vers son lecteur.
stirring-reckoning-item-clue = Chacune convoque à une audience pendant { $festival }. La machine saute les e, comme celle de { $culprit }.
stirring-reckoning-site-clue = Tous les dossiers d’une même année ont été empruntés, encore et encore, par la même personne : { $culprit }.
stirring-reckoning-paper = la convocation
stirring-reckoning-handout =
    Vous aurez à répondre { DE($deed) }.

    L’audience se tiendra dans { $hall }, pendant { $festival }. La partie lésée sera présente. { CAP($entity) } aussi.

    En votre absence, vos petits-enfants comparaîtront à votre place.
stirring-reckoning-threat1 = Le Greffier
stirring-reckoning-threat1-text = Une forme voûtée, en papier carbone, se déplie et commence à lire tout ce dont vous avez eu honte.
stirring-reckoning-threat1-remains = Une feuille de carbone
stirring-reckoning-threat1-clue = À contre-jour, on y lit l’accusation tapée par { $culprit }. Quelque chose a ajouté des noms.
stirring-reckoning-scene1 = Le courrier de midi
stirring-reckoning-scene1-text = C’est le repas des anciens, et vous faites le service. Il y a une enveloppe noire sous chaque assiette. Un à un, ils lisent, replient, et baissent le nez. Seul { $pawn } a fini son plat, et il en redemande.
stirring-reckoning-scene1-notes = En subtiliser une est un test physique : c’est { $paper }. Cette nuit-là, chaque destinataire remarque { $sign } chez lui. Demande à chacun ce qu’il aime le plus chez son grand-parent, et montre-le en train de le faire.
stirring-reckoning-scene2 = Le dossier de l’accusation
stirring-reckoning-scene2-text = { $culprit } vous attend, avec une table couverte de papiers et une chaise pour chacun. « Vous posez les bonnes questions, dit-elle. À moi non plus, on n’a pas répondu. Demandez-moi ce que vous voulez. »
stirring-reckoning-scene2-notes = Elle répond franchement, et comble les trous de la deuxième vérité. Puis elle leur demande de témoigner contre leurs familles. Un test social révèle qu’elle n’a aucun moyen de congédier le juge. Finis en demandant à chacun, à part, dans quel camp il est.
stirring-reckoning-scene3 = Les témoins
stirring-reckoning-scene3-text = C’est le matin de l’audience. { $keeper } brûle des papiers, { $witness } n’ouvre pas sa porte, et { $pawn } attend sur le perron dans son beau costume. Il faut quelqu’un pour défendre la ville, et personne ne s’est proposé.
stirring-reckoning-scene3-notes = { $cut } Ils ont le temps de trois visites. Chaque personne convaincue, par un test social ou un indice mis sous ses yeux, témoignera ce soir. Demande ce qu’ils comptent plaider : la nécessité, la dette déjà payée, ou coupable.
stirring-reckoning-scene4 = L’audience
stirring-reckoning-scene4-text = Les chaises sont disposées en tribunal. La grande, devant, est vide, et elle craque. { $culprit } lit l’accusation. { $keeper } et { $witness } regardent leurs mains. Puis elle se tourne vers vous.
stirring-reckoning-scene4-notes = Pose trois questions : qu’a-t-on fait, qui en a profité, qui a payé. Pour chacune, le groupe appelle un témoin ou lit un indice du tableau, puis fait un test social. Chaque mensonge rapproche le juge : fais remarquer { $sign }. Laisse le dernier mot à un parent.
stirring-reckoning-scene5 = La sentence
stirring-reckoning-scene5-text = On fait avancer { $touched } comme pièce à conviction. { $elder } demande pardon, sans pouvoir s’arrêter. { $culprit } réclame le silence, mais ce n’est plus son tribunal. { $arrival }
stirring-reckoning-scene5-notes = La chose entend prendre toute la ville. Le groupe peut en proposer une autre, avec un test social, ou sans s’il a gagné deux questions sur trois. Elle doit coûter vraiment. { $culprit } doit retirer sa plainte, et eux seuls peuvent le lui demander.

## Stirring: flight

stirring-flight-title = Celui qui s’en va
stirring-flight-brief = Un garçon quitte enfin la ville, et la chose compte partir avec lui. Tout finit par une poursuite.
stirring-flight-truth = Aucun natif n’est jamais vraiment parti : quelque chose les ramène toujours. { $culprit } est allé demander pourquoi, dans { $lair }, et a reçu une offre. Il { $breach } et, en échange, il peut s’en aller, à condition d’emporter un bagage qu’il n’a pas fait. Il croit transporter un souvenir. C’est { $entity }, un peu plus chaque nuit, et il part pendant { $festival } pour une ville de deux millions d’habitants.
stirring-flight-shape = Fais de { $culprit } un ami, dont le groupe souhaite le départ. La troisième séance est une poursuite : la chambre vide, la course, la limite de la commune.
stirring-flight-veils = Se sentir prisonnier chez soi ; la trahison d’un ami ; un accident de la route.
stirring-flight-ending = **Le laisser partir, sans elle.** Si quelqu’un rapporte la valise de son plein gré, il est le premier à s’échapper, et la route reste ouverte derrière lui.
stirring-flight-failure = **S’ils échouent, ou laissent faire,** la ville est libre, et charmante. Puis arrivent les nouvelles de la capitale.
stirring-flight-culprit-want = partir, sans se retourner.
stirring-flight-culprit-secret = Il { $breach } : c’était le prix du départ. Il évite de se demander ce que contient la valise.
stirring-flight-culprit-clue = Il a essayé quatre fois de partir, et s’est toujours réveillé dans son lit. Cette fois, il s’est « arrangé avec quelqu’un ».
stirring-flight-pawn-want = voir un gamin d’ici s’en sortir.
stirring-flight-pawn-secret = Elle-même a été ramenée, à dix-huit ans. Elle le conduira, quoi qu’on dise.
stirring-flight-pawn-clue = Elle a changé deux fois ses amortisseurs depuis qu’elle a essayé le bagage de { $culprit } dans son coffre.
stirring-flight-tool = la valise brune
stirring-flight-item-note = Plus lourde chaque jour. Elle n’a ni fermoir ni charnière.
stirring-flight-item-clue = L’étiquette est de la main de { $culprit }. L’oreille sur le couvercle, on entend l’intérieur { DE($lair) }.
stirring-flight-site-clue = Quatre pistes des mêmes pas quittent la ville et y reviennent en boucle. Près d’une cinquième, encore vierge, on a écrit : « { $culprit }, et son invité ».
stirring-flight-paper = la lettre d’adieu
stirring-flight-handout =
    Quand vous lirez ceci, je serai parti. Ne m’en voulez pas. Ici, tout ira mieux après. On me l’a promis.

    Je dois seulement emporter une valise, et l’ouvrir là où il y a du monde.

    Vous auriez fait pareil. Non ?
stirring-flight-threat1 = Le Bagagiste
stirring-flight-threat1-text = Une forme aux longs bras, dans une sorte d’uniforme, se place entre vous et la valise, et tend la main.
stirring-flight-threat1-remains = Une étiquette de bagage
stirring-flight-threat1-clue = Deux voyageurs, aller simple. Le premier est { $culprit }.
stirring-flight-scene1 = Admis
stirring-flight-scene1-text = { $culprit } grimpe sur une table en agitant une lettre. Il est pris à la capitale, dès le mois prochain. { $pawn } paie sa tournée. Les vieux n’applaudissent pas, et l’un dit : « C’est bien, mon petit. On verra. »
stirring-flight-scene1-notes = Tout le monde l’adore : demande à chacun ce qu’il a fait pour lui un jour. Bonne scène pour des liens. Demande aussi qui, dans leur famille, a voulu partir, et ce qui l’a ramené. Un test mental fait remarquer { $sign } là où il se tenait.
stirring-flight-scene2 = Excédent de bagages
stirring-flight-scene2-text = { $culprit } vous demande de l’aider à peser une valise sur la grande balance. Il faut vous y mettre tous. L’aiguille fait deux tours puis, lentement, se met à monter et descendre.
stirring-flight-scene2-notes = La soulever est un test physique. Il plaisante, supplie, puis se fâche. Fais remarquer que le reste de la ville semble plus léger, ces temps-ci. Il jure ne pas partir avant une semaine, et il ment.
stirring-flight-scene3 = Parti
stirring-flight-scene3-text = Il est parti il y a une heure. { $keeper } tient son mot, et a rajeuni de dix ans. { $touched } se sent déjà mieux. « Ça s’en va, dit { $watcher }. Il suffit de ne rien faire. »
stirring-flight-scene3-notes = Donne-leur { $paper }. C’est le vrai choix, laisse-les débattre : leur ville, ou des inconnus. { $cut } Cela l’a retardé, on peut donc le rattraper. Emprunter un engin rapide à des adultes qui préféreraient les voir rester est un test social.
stirring-flight-scene4 = La poursuite
stirring-flight-scene4-text = Voilà leurs feux arrière. { $pawn } est au volant, et file vers { $backway }. { $neighbour } vous crie de vous accrocher. Derrière eux, le paysage se décolle.
stirring-flight-scene4-notes = Trois tronçons : un raccourci, test physique ; le même virage encore et encore, test mental ; arriver à sa hauteur et se faire écouter, test social. Avec deux réussites, ils l’arrêtent avant la limite. Sinon, il a déjà un pied dehors. Faire sonner { $alarm } la fait freiner.
stirring-flight-scene5 = La limite
stirring-flight-scene5-text = { $pawn } a coupé le moteur. { $culprit } traîne la valise sur les derniers mètres, en pleurant sous l’effort. Une fente s’ouvre le long du couvercle. { $arrival }
stirring-flight-scene5-notes = Il posera la valise contre une promesse crédible : un test social. Puis la chose fait la même offre à chaque personnage. Qui la rapporte ne pourra jamais partir. Demande qui la soulève, ou si chacun en prend un coin.
