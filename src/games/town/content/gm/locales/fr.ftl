## Drafts

draft-title = Ébauches
draft-empty = Prépare ici un événement ou une créature. L’ébauche s’allume sur ton écran d’accueil dès qu’il y a de quoi la payer.
draft-add = Préparer un événement ou une créature
draft-unnamed = Nouvelle ébauche
draft-field-name = Son nom (vu de tous)
draft-field-text = Ce que voient les joueurs
draft-field-remains = Ce qu’il en reste (facultatif)
draft-field-remainsClue = Ce que révèle son étude
draft-remainsShown = Ses restes sont devenus un objet de la ville, qui porte leur indice.
draft-kind = Sa nature
draft-kind-event = Événement
draft-kind-hd = Créature qui craint les coups
draft-kind-sd = Créature qui craint les rituels
draft-harms = Le genre de mal
draft-harms-hp = Dégâts, aux PV
draft-harms-sp = Choc, aux PS
draft-dice = Dés
draft-remove = Retirer cette ébauche
draft-happened = A déjà eu lieu
draft-needsName = Il lui faut un nom
draft-needs =
    { $points ->
        [0] Prête
        [one] Il manque { $points } frisson
       *[other] Il manque { $points } frissons
    }
draft-unleash = Déchaîner…
unleash-ready = Ébauches prêtes
unleash-for = Déchaîner pour { $cost }
unleash-named = Déchaîner : { $name }
unleash-title = Tous les joueurs liront ceci
unleash-paidBy = Qui paie : { $name }, qui en porte { $holds }. Les joueurs ne le sauront pas.
unleash-copies = Combien, en horde
unleash-now =
    { $cost ->
        [one] Déchaîner pour { $cost } frisson
       *[other] Déchaîner pour { $cost } frissons
    }
remains-due = À étudier : { $name }
remains-dueWhy = Après « { $of } », les joueurs peuvent trouver un objet : « { $name } ». C’est sans retour.
remains-show = Montrer les restes
prepared-later = Plus tard

## Divined times

divined-title = Marquer une heure prédite
divined-next = Heure prédite : jour { $day }
divined-explain = Le jour que tu marques, une horde peut surgir n’importe où. La marque reste secrète : qu’un présage l’annonce aux joueurs.
divined-day =
    { $ahead ->
        [0] Jour { $day } : aujourd’hui
        [1] Jour { $day } : demain
       *[other] Jour { $day } : dans { $ahead } jours
    }
divined-ahead = Dans combien de jours
divined-mark = Marquer le jour { $day }
divined-unmark = Effacer le jour { $day }
divined-due = Le jour { $day } est l’heure prédite
divined-dueWhy = Jusqu’au prochain matin, chaque créature de plus coûte 1 frisson, partout en ville.
divined-seen = Compris

## Truths

truth-title = Vérités
truth-explain = Chaque niveau mène le groupe plus profond. Écris ce qu’il y apprend : le texte te sera proposé à son arrivée.
truth-of = La vérité du niveau { $level }
truth-told = Niveau { $level } : dite
truth-add = Écrire la vérité du niveau { $level }
truth-leadsTo = Mène à la vérité
truth-none = Aucune
truth-clues =
    { $all ->
        [0] Aucun indice n’y mène encore
       *[other] Indices trouvés : { $found } sur { $all }
    }
truth-tellNow = La dire…
truth-due = Tu peux dire la vérité du niveau { $level }
truth-tell = Le leur dire

## Backgrounds

backgrounds-title = Qui ils sont
backgrounds-empty = Les joueurs peuvent répondre à « Qui suis-je ? » depuis leur fiche. Les gens qu’ils nomment figurent ici : à toi de les mettre en danger.

## How to run an evening
##
## Each step has a text of the same number. The texts quote the labels of buttons.

evening-title = Comment mener une soirée
evening-offer = Le proposer à l’accueil à la première séance. Il reste sous Séance.
evening-step-1 = Réunis la table.
evening-text-1 = Invite les joueurs, et fixez les lignes et les voiles sous Table. Demande à chacun où est son personnage au début du jour.
evening-step-2 = Décris.
evening-text-2 = Montre un lieu ordinaire où un détail cloche, et demande ce qu’ils font. Si cela peut mal tourner, demande un test sous Dés.
evening-step-3 = Suis les frissons.
evening-text-3 = Les joueurs en donnent à ce qui les trouble : montre-leur-en plus. Ajoute ta réserve avec +. S’ils n’en ont plus, redonnes-en sous Frisson.
evening-step-4 = Laisse-les creuser.
evening-text-4 = Quand ils enquêtent ou étudient, une carte te propose l’XP. Qu’ils apprennent toujours quelque chose.
evening-step-5 = Frappe.
evening-text-5 = Deux ou trois fois par soirée, touche Dépenser pour un événement ou une créature. Un dé suffit au début. Puis donne l’XP pour l’avoir vu et y avoir survécu.
evening-step-6 = Laisse-les souffler.
evening-text-6 = Une belle scène avec quelqu’un donne des liens, qui soignent. Matin aussi. Tomber à 0 corrompt un personnage, mais ne le tue pas.
evening-step-7 = Finis sur une question.
evening-text-7 = Termine sous Séance, et lis la Gazette à voix haute.

## Suggestions for an event
##
## By the kind of thing that pays, and by damage (hp) or shock (sp). Each is public as it stands, and becomes a
## name, so it has at most 80 characters.

idea-title = Idées d’événement
idea-andFears = Encore { $count } des joueurs, et des idées
idea-others = Trois autres
idea-person-hp-1 = On te serre la main, et le froid te monte jusqu’à l’épaule
idea-person-hp-2 = Quelqu’un tousse, et ce sont tes poumons qui s’emplissent de vase
idea-person-hp-3 = Une note grave, fredonnée jusqu’à te déchausser les dents
idea-person-hp-4 = On marche sur ton ombre, et ta cheville cède
idea-person-hp-5 = Le thé qu’on t’a servi remue encore, à l’intérieur
idea-person-hp-6 = Un bâillement, et les guêpes en sortent une à une
idea-person-hp-7 = On coupe un fil qui dépasse, et tes cicatrices se rouvrent
idea-person-hp-8 = Quelqu’un retient son souffle, et tu ne trouves plus le tien
idea-person-hp-9 = On t’enlace pour te dire adieu, avec trop de bras
idea-person-hp-10 = Un sifflement, et tous les chiens de la rue se jettent sur toi
idea-person-hp-11 = On te montre du doigt, et ses bleus passent sur ta peau
idea-person-hp-12 = Son visage rajeunit de dix ans, et tu tiens à peine debout
idea-person-sp-1 = On dit ce que tu allais dire, une seconde avant toi
idea-person-sp-2 = Sa tête se détourne, et le même sourire est de l’autre côté
idea-person-sp-3 = On te dit combien ton enterrement était réussi
idea-person-sp-4 = Ses lèvres s’arrêtent, et la voix de ta mère continue
idea-person-sp-5 = La personne à côté de toi te fait signe depuis l’autre trottoir
idea-person-sp-6 = On te parle du rêve que tu n’as raconté à personne
idea-person-sp-7 = Ses yeux clignent, et toute la rue cligne en même temps
idea-person-sp-8 = Son reflet articule « fuis » pendant que la causette continue
idea-person-sp-9 = On vous compte deux fois, et il y a deux fois quelqu’un en trop
idea-person-sp-10 = Ce visage est sur toutes tes photos d’enfance, au même âge
idea-person-sp-11 = Le corps s’arrête en plein mot et pend, comme un manteau
idea-person-sp-12 = On t’appelle par un autre nom, et tu réponds
idea-place-hp-1 = Le sol inspire, et t’avale jusqu’aux genoux
idea-place-hp-2 = Tous les clous se dégagent et se tournent vers toi
idea-place-hp-3 = Une crue d’il y a soixante ans déferle, à hauteur de poitrine
idea-place-hp-4 = Le givre court sur le sol et te grimpe aux jambes
idea-place-hp-5 = Pendant trois secondes, le bas est quelque part à gauche
idea-place-hp-6 = L’air s’emplit de la fumée d’un feu éteint depuis longtemps
idea-place-hp-7 = Des racines pâles ont lacé tes chaussures à la terre
idea-place-hp-8 = Tout le verre se bombe vers toi, attend, et éclate
idea-place-hp-9 = La sortie rétrécit pendant que tu y passes
idea-place-hp-10 = Une cloche sonne loin sous terre, et tes oreilles saignent
idea-place-hp-11 = Des étourneaux tombent comme la grêle, encore tièdes
idea-place-hp-12 = Quelque chose d’immense passe, et tu es sur son chemin
idea-place-sp-1 = Vous sortez, et vous vous croisez en train d’entrer
idea-place-sp-2 = Vos noms sont gravés ici, sous quarante ans de mousse
idea-place-sp-3 = L’écho répond en premier
idea-place-sp-4 = Toutes les ombres se tournent vers le même coin de sol
idea-place-sp-5 = Ta chambre est ici, et quelqu’un dort dans ton lit
idea-place-sp-6 = Les grillons se taisent, et l’un d’eux dit « pardon »
idea-place-sp-7 = Tu clignes des yeux : c’est le soir, et tes mains sont pleines de glaise
idea-place-sp-8 = Les étoiles brillent à midi, et ce ne sont pas les nôtres
idea-place-sp-9 = Sous tes pieds, quelqu’un imite tes pas
idea-place-sp-10 = Tes grands-parents, enfants, passent en courant sans se retourner
idea-place-sp-11 = La lumière s’éteint, et quelqu’un te prend doucement les mains
idea-place-sp-12 = Le couvert est mis pour chacun de vous, et les assiettes sont tièdes
idea-item-hp-1 = L’objet pèse soudain si lourd qu’il vous entraîne tous au sol
idea-item-hp-2 = L’objet se fend, et la même fente s’ouvre sur ton bras
idea-item-hp-3 = L’objet boit la chaleur de tous, à dix pas à la ronde
idea-item-hp-4 = Un tic-tac en sort, et ton cœur essaie de suivre
idea-item-hp-5 = De longs cheveux mouillés en sortent et trouvent vos gorges
idea-item-hp-6 = Un éclair en jaillit, et te brûle jusque sous tes vêtements
idea-item-hp-7 = Il en tombe une poussière grise qui prend racine dans ta gorge
idea-item-hp-8 = Clés, pièces et plombages s’arrachent pour le rejoindre
idea-item-hp-9 = L’objet a de petites dents du côté que tu n’as pas regardé
idea-item-hp-10 = Sa rouille gagne tes doigts, et les jointures se grippent
idea-item-hp-11 = Vous vous mettez tous à en cracher de petits morceaux
idea-item-hp-12 = L’objet tombe de la table, et c’est vous qui heurtez le sol
idea-item-sp-1 = Vous l’aviez jeté, et le voilà dans toutes vos poches
idea-item-sp-2 = L’objet rejoue votre conversation, et sa fin
idea-item-sp-3 = Une étiquette, de ta main : « Ne me laissez pas le garder »
idea-item-sp-4 = L’objet est tiède, et soupire quand tu le reposes
idea-item-sp-5 = Vous vous souvenez tous de l’avoir reçu pour vos six ans
idea-item-sp-6 = L’objet reflète la pièce, sans aucun de vous
idea-item-sp-7 = Dedans, une chose minuscule frappe et pleure ton nom
idea-item-sp-8 = Son ombre est celle d’un enfant à genoux
idea-item-sp-9 = Tu le touches, et le visage de ta mère t’échappe
idea-item-sp-10 = L’objet se rapproche chaque fois que tu détournes les yeux
idea-item-sp-11 = L’objet souffle une date à chacun, et l’une tombe lundi prochain
idea-item-sp-12 = Un instant, vous êtes dedans, et vos visages se penchent sur vous
