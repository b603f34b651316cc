## Words used on many screens

track-hp = PV
track-sp = PS
creep-name = Frissons
ties-count =
    { $count ->
        [one] { $count } lien
       *[other] { $count } liens
    }
harm-amount =
    { $track ->
        [hp]
            { $points ->
                [one] { $points } dégât
               *[other] { $points } dégâts
            }
       *[sp] { $points } de choc
    }
creature-dice =
    { $kind ->
        [hd] { $dice } DV
       *[sd] { $dice } DC
    }
name-something = Quelque chose
name-creepyEvent =
    { $hasSaid ->
        [true] « { $said } »
       *[false] l’événement
    }
name-ritualAgainst = le rituel contre { WITHIN($creature) }
kind-person = Personne
kind-place = Lieu
kind-item = Objet
fate-dead = Sans vie
fate-mad = Folie
mark-creepier = Plus étrange
mark-inDanger = En danger
mark-neither = Aucun des deux
tab-town = Ville
tab-ledger = Registre
tab-prep = Prépa

## A new character

newCharacter-title = Qui es-tu ?
newCharacter-another = Tirer un personnage
newCharacter-explain =
    Tu es jeune, et tu n’as jamais vécu ailleurs que dans cette ville, loin de tout. Il y a deux générations, quelque chose est venu ici. Tes grands-parents savent quoi. Tes parents changent de sujet. Ce n’est pas tout à fait reparti, et tu commences à le remarquer.

    Les dés te donnent 1d6 de santé, 1d6 de stabilité et 1d6 frissons : l’emprise des lieux sur toi.
newCharacter-name = Le nom de ton personnage
newCharacter-roll = Lancer 3 dés

## The sheet

sheet-trackInFull-hp = Santé
sheet-trackInFull-sp = Stabilité
sheet-test-hp = Test physique
sheet-test-sp = Mental, social
sheet-rollTest-hp = Faire un test physique
sheet-rollTest-sp = Faire un test mental ou social
sheet-penalty-hp = −4 physique
sheet-penalty-sp = −4 mental, social
sheet-shed =
    { $points ->
        [one] { $points } frisson de trop
       *[other] { $points } frissons de trop
    }
sheet-room =
    { $points ->
        [0] À la limite
       *[other] Marge de { $points }
    }
sheet-owes = En doit { $points }, sur les prochains
sheet-level = Niveau { $level }
sheet-xp = { $xp } / { $next } XP
sheet-corruption = Corruption
sheet-until =
    { $affliction ->
        [mutation] Mutation dans { $points }
       *[delusion] Délire dans { $points }
    }
sheet-scene = Dans la scène
sheet-emptyScene = Quand le MJ décrit une chose qui te trouble, donne-lui un frisson.
sheet-grieving = Au tour { DE($name) } de porter le deuil. Choc restant : { $left }.
sheet-roundsLeft =
    { $rounds ->
        [0] À son terme
        [one] Encore { $rounds } tour
       *[other] Encore { $rounds } tours
    }
sheet-many = { $standing } en tout
sheet-giveCreep = Frisson
sheet-ties = Liens
sheet-harm = Dégâts
sheet-interact = Interagir
sheet-morning = Matin
sheet-justBegun = Quelqu’un vient de commencer le jour { $day }.
sheet-startAnother = Un jour de plus

## A character’s details

details-name = Nom
details-age = Âge
details-looks = Allure
details-belongings = Affaires
details-notes = Notes
details-stats = CA { $ac } · MV { $mv }
details-noWeapon = Pas d’arme, pour commencer

## Giving creep

give-title = Donner un frisson
give-holding = { $name } en porte { $points }
give-said = Qu’as-tu vu ? (facultatif)
give-friends = En parler à la bande
give-elsewhere = Ailleurs en ville
give-somethingNew = Autre chose
give-nameAndGive = Lui donner un frisson

## Taking harm

harm-title = Encaisser
harm-of-hp = Dégâts, aux PV
harm-of-sp = Choc, aux PS
harm-take =
    { $track ->
        [hp] Perdre { $points } PV
       *[sp] Perdre { $points } PS
    }

## Visiting a person, place or item

visit-title = Liens affectifs
visit-explain = Une belle scène crée des liens ; chacun peut les dépenser pour se soigner.
visit-someoneNew = Quelqu’un d’autre
visit-strained = Relation tendue ({ $points }) : les prochains liens la réparent d’abord
visit-given =
    { $points ->
        [one] { $points } frisson des joueurs
       *[other] { $points } frissons des joueurs
    }
visit-said = Un souvenir (facultatif)
visit-goodScene = Belle scène : 1d3 liens
visit-healWith =
    { $track ->
        [hp] Dépenser des liens en PV
       *[sp] Dépenser des liens en PS
    }
visit-heal =
    { $track ->
        [hp] Regagner { $points } PV
       *[sp] Regagner { $points } PS
    }
visit-unhurt = PV et PS sont au maximum : rien à soigner.
visit-confide = Se confier, et donner des frissons
visit-confideThis =
    { $points ->
        [one] Confier { $points } frisson
       *[other] Confier { $points } frissons
    }
visit-interact = Interagir
visit-interactTitle = Interagir : lance un d6
visit-interactWhy = Sur un 1, ce qui porte des frissons frémit.
visit-quarrel = Dispute
visit-ask = Demander au MJ
visit-asks-investigating = Enquête
visit-asks-studying = Étude
visit-asks-ritual = Rituel
visit-waiting =
    { $asks ->
        [investigating] Demandé, en attente du MJ : enquête.
        [studying] Demandé, en attente du MJ : étude.
       *[ritual] Demandé, en attente du MJ : rituel.
    }
visit-confidedBy = A reçu les confidences { DE(LIST($names)) }
visit-notes = Notes communes
visit-notesOn = Notes communes sur { $name }
visit-story = Notes et historique
visit-hasNotes = Notes et historique (il y a des notes)
visit-creepHistory = Historique des frissons
visit-tiesHistory = Historique des liens

## Fighting

fight-explain = Attaquer est un test physique.
fight-bare = Attaquer à mains nues : d4
fight-armed = Attaquer avec une arme : d6
fight-nextRound = Tour suivant

## Rituals

ritual-against = Rituel : { $creature }
ritual-title = Rituels
ritual-heading = { CAP($ritual) }
ritual-begin = Commencer { WITHIN($ritual) }
ritual-learnedBy = Appris par { $name }
ritual-join = Rejoindre le rituel
ritual-pledge = Rejoins-le, et dépense des PS à la fin pour frapper plus fort
ritual-changePledge = Tu officies. PS à dépenser à la fin
ritual-pledgeThis = Rejoindre avec { $points } PS
ritual-caster =
    { $points ->
        [0] { $name }
       *[other] { $name } ({ $points } PS)
    }
ritual-casters = Au rituel : { LIST($names) }
ritual-ready = Le rituel est prêt
ritual-finish = L’achever : lancer 1d6
ritual-broken = Le rituel se brise
ritual-brokenWhy = Tous les officiants sont à 0.
ritual-letGo = Abandonner
ritual-toll = Partagez { $points } de choc
ritual-takeToll = Encaisser
ritual-otherShares = Partager autrement
ritual-unshared =
    { $points ->
        [0] Tout est partagé
       *[other] Encore { $points } à partager
    }

## What a player is asked: saves, corruption, grief and levels

due-save = Résiste, ou subis { harm-amount }
due-rollSave =
    { $track ->
        [hp]
            { $penalised ->
                [true] Jet de sauvegarde physique à −4
               *[false] Jet de sauvegarde physique
            }
       *[sp]
            { $penalised ->
                [true] Jet de sauvegarde mental à −4
               *[false] Jet de sauvegarde mental
            }
    }
due-corruption-hp = Tes PV sont à 0
due-corruption-sp = Tes PS sont à 0
due-corruption-ritual = Le rituel laisse sa marque
due-takeCorruption = Prendre 1 corruption
due-sacrifice = Sacrifice…
due-affliction-mutation = Ton corps change
due-affliction-delusion = Ta raison vacille
due-writeMyOwn = Écrire moi-même
due-describe = Qu’est-ce qui a changé chez toi ?
due-keep = Garder
due-grief = À toi de pleurer { WITHIN($name) }
due-griefLeft = Il reste { $left } de choc. Combien en prends-tu ?
due-take = Subir { $points } de choc
due-memory =
    { $ofFriend ->
        [true] { $friend } se souvient : « { $said } »
       *[false] Tu te souviens : « { $said } »
    }
due-unwritten =
    { $ofFriend ->
        [true] { $friend } se souvient d’un beau jour en sa compagnie.
       *[false] Tu te souviens d’un beau jour en sa compagnie.
    }
due-missed =
    { $days ->
        [one] { $days } matin a passé, et le groupe a gagné { $xp } XP.
       *[other] { $days } matins ont passé, et le groupe a gagné { $xp } XP.
    }
levelUp-title = Passe au niveau { $level }
levelUp-rolled = { $die } en PV et PS, et { $die } en frissons.
levelUp-enterDice = Saisir mes dés
levelUp-split = Prendre { $hp } PV et { $sp } PS
sacrifice-title = Quitter l’histoire
sacrifice-explain =
    { $points ->
        [one] Au lieu de la corruption, { $name } disparaît pour de bon et rend jusqu’à { $points } point à quelqu’un du groupe.
       *[other] Au lieu de la corruption, { $name } disparaît pour de bon et rend jusqu’à { $points } points à quelqu’un du groupe.
    }
sacrifice-lastWords = Derniers mots (facultatif)
sacrifice-heal =
    { $track ->
        [hp] Soigner les PV { DE($name) }
       *[sp] Soigner les PS { DE($name) }
    }
sacrifice-nobody = Il n’y a personne d’autre à soigner.
sacrifice-sure = Est-ce la fin { DE($name) } ?
sacrifice-after = Son nom entre au mémorial. Tu tires un nouveau personnage, qui reçoit les gains de tous les niveaux passés.
sacrifice-confirm = C’est la fin

## Mutations and delusions

affliction-prompt-mutation-1 = Ton ombre arrive un instant après toi.
affliction-prompt-mutation-2 = De petites branchies s’ouvrent derrière tes oreilles quand il pleut.
affliction-prompt-mutation-3 = Un sixième doigt t’a poussé, avec trop de phalanges.
affliction-prompt-mutation-4 = Tes yeux luisent comme ceux d’un renard dans les phares.
affliction-prompt-mutation-5 = La nuit, de la mousse pousse dans les plis de ta peau.
affliction-prompt-mutation-6 = Tes dents tombent et repoussent, un peu plus nombreuses chaque fois.
affliction-prompt-mutation-7 = Ton souffle fait de la buée en pleine canicule.
affliction-prompt-mutation-8 = Quelque chose se retourne sous tes côtes quand tu mens.
affliction-prompt-mutation-9 = Tes cheveux flottent comme sous l’eau.
affliction-prompt-mutation-10 = Tes plaies se ferment vite, et laissent des lettres pour cicatrices.
affliction-prompt-mutation-11 = Sous ta voix, il y en a une autre, plus grave.
affliction-prompt-mutation-12 = Les papillons de nuit se posent sur toi, et rien ne les chasse.
affliction-prompt-delusion-1 = Ta maison a une pièce de plus qu’avant.
affliction-prompt-delusion-2 = Un de tes parents a été remplacé l’hiver dernier.
affliction-prompt-delusion-3 = La radio te parle entre les stations.
affliction-prompt-delusion-4 = Tu as déjà perdu la vie, et personne n’a le cœur de te le dire.
affliction-prompt-delusion-5 = Les miroirs ont un léger retard, et ils le font exprès.
affliction-prompt-delusion-6 = Rien de mal ne peut arriver tant que tu comptes.
affliction-prompt-delusion-7 = Tu avais un jumeau, et personne ne veut l’admettre.
affliction-prompt-delusion-8 = Toutes les routes qui quittent la ville y ramènent.
affliction-prompt-delusion-9 = Les chiens savent ce que tu as fait. Pas toi.
affliction-prompt-delusion-10 = Tout ce que tu dessines sera là au matin.
affliction-prompt-delusion-11 = C’est toujours le même mardi, et personne d’autre ne l’a remarqué.
affliction-prompt-delusion-12 = La chose dans le noir se sent seule, et ne veut que ton bien.
affliction-mutation = Mutation
affliction-delusion = Délire
affliction-earlier = En voir { $count } de plus

## The Town tab

town-empty = Personnes, lieux et objets apparaissent ici au fil de l’histoire.
town-search = Chercher en ville
town-name = Son nom
town-kind = Ce que c’est
town-askKind = { $action }. Qu’est-ce que c’est ?
town-edit-open = Changer son nom ou sa nature
town-edit-save = Enregistrer
town-edit-remove = Retirer
town-add = Ajouter à la scène
town-notes = Ce qu’on sait
town-notesHint = Toute la table peut écrire ici.
town-memorial = Mémorial
town-gaveAllFor = A tout donné pour { $name }
town-unsealed = Le registre, descellé
town-page =
    { $holds ->
        [one]
            { $spent ->
                [one] Portait { $holds } frisson ; { $spent } dépensé
               *[other] Portait { $holds } frisson ; { $spent } dépensés
            }
       *[other]
            { $spent ->
                [one] Portait { $holds } frissons ; { $spent } dépensé
               *[other] Portait { $holds } frissons ; { $spent } dépensés
            }
    }
town-really = En réalité : { $alias }
party-title = Le groupe
party-creep =
    { $count ->
        [one] Frisson
       *[other] Frissons
    }
party-due-catchUp = Rattrapage
party-due-save = Jet à faire
party-due-corruption = Corruption due
party-due-affliction = Changement dû
party-due-grief = Deuil à porter
party-due-casting = Rituel à finir
party-due-level = Niveau à prendre
party-penalty-hp = −4 physique
party-penalty-sp = −4 mental

## Notices to a player

news-handOff =
    { $hasSaid ->
        [true] { $from } t’a passé un frisson : « { $said } »
       *[false] { $from } t’a passé un frisson.
    }
news-handBack = { $from } t’a rendu ton frisson.
news-unsettle =
    { $points ->
        [one] Le MJ t’a donné { $points } frisson.
       *[other] Le MJ t’a donné { $points } frissons.
    }
news-struck =
    { $track ->
        [hp] { $name } te touche : −{ $points } PV.
       *[sp] { $name } te touche : −{ $points } PS.
    }
news-handItBack = Rendre

## The GM’s home screen

gm-pool = Réserve
gm-openSession = Séance et places. Réserve { $left }
gm-buys =
    { $creatureDice ->
        [0] Paie un événement { $eventDice }d
       *[other] Paie un événement { $eventDice }d ou une créature { $creatureDice }d
    }
gm-lair = Repaire
gm-corruption = Corruption { $points }
gm-afflicted =
    { $changes ->
        [one] { $changes } séquelle
       *[other] { $changes } séquelles
    }
gm-duty = Tu dois dépenser des frissons { DE($name) }
gm-emptyScene = Ajoute les personnes, lieux et objets que tu décris. Les joueurs pourront leur donner des frissons.
gm-clearScene = Vider la scène
gm-bringIn = Faire entrer…
gm-emptyLedger = Tout ce qui porte des frissons figure ici, avec ce que personne d’autre n’en sait.
gm-lurking = Hors de vue
gm-unrevealed = Pas encore révélé
gm-placeOn = Placer un frisson sur { WITHIN($name) }
gm-dock-xp = XP
gm-dock-add = Ajouter
gm-dock-creep = Frisson
gm-dock-spend = Dépenser
gm-session-button = Séance
gm-session-refill =
    { $level ->
        [one] Une nouvelle séance te donne { $level } frisson à placer : un par niveau du groupe.
       *[other] Une nouvelle séance te donne { $level } frissons à placer : un par niveau du groupe.
    }
gm-session-expires = Le reste de ta réserve ({ $left }) sera perdu.
gm-session-carries = Le reste de ta réserve ({ $left }) sera reporté.
gm-session-held = Tu retiens encore { $xp } XP.
gm-session-history = Où est passée la réserve
gm-session-xpOwed = Accorder les XP encore dus
gm-unsettle-title = Donner des frissons
gm-unsettle-why = Pour un moment inquiétant que personne n’a récompensé.
gm-unsettle-everyone = Tout le monde
gm-unsettle-give =
    { $points ->
        [one] { $name } : { $points } frisson
       *[other] { $name } : { $points } frissons
    }

## Called tests

gm-dock-dice = Dés
call-title = Demander un test
call-who = Qui lance
call-ask-hp = Demander un test physique
call-ask-sp = Demander un test mental ou social
call-waiting = doit lancer
call-answer =
    { $passed ->
        [true] réussite ({ $total })
       *[false] échec ({ $total })
    }
call-end = Clore le test
due-test = Le MJ demande un test
due-testPenalised = { $roll } à −4
party-due-test = Test à faire
state-test = { $name } a un test à faire.
event-callTest =
    { $track ->
        [hp] Le MJ a demandé un test physique à { LIST($to) }.
       *[sp] Le MJ a demandé un test mental ou social à { LIST($to) }.
    }
event-endCalls = Le test est terminé.

## What the GM is asked

gm-due-confided = Quelqu’un s’est confié { A($name) }
gm-due-confidedWhy = Qu’est-ce que ça lui fait ? Personne d’autre ne le saura.
gm-due-fallen =
    { $standing ->
        [0] { $name } a succombé
       *[other] { $name } : encore { $standing } debout
    }
gm-due-risen = Un coup a été annulé : { $name } vit encore
gm-due-leaveIt = Laisser dans l’ombre
gm-due-fallenWhy = Les joueurs ne le savent pas encore.
gm-due-tellThem = Le dire à la table
gm-due-asks =
    { $asks ->
        [investigating] { $who } demande à enquêter sur { WITHIN($thing) }
        [studying] { $who } demande à étudier { WITHIN($thing) }
       *[ritual] { $who } demande à apprendre un rituel via { WITHIN($thing) }
    }
gm-due-holds =
    { $unchanged ->
        [true]
            { $holds ->
                [one] Porte { $holds } frisson.
               *[other] Porte { $holds } frissons.
            }
       *[false]
            { $held ->
                [one] Portait { $held } frisson lors de la demande.
               *[other] Portait { $held } frissons lors de la demande.
            }
    }
gm-due-nothing = Pas d’XP
gm-due-noRitual = Il n’y en a pas
gm-due-teach = En enseigner un…
gm-due-refund = Le deuil { DE($name) } dépasse ses liens
gm-due-refundWhy = Des liens ont été dépensés sur un autre téléphone, ou annulés : le deuil du groupe compte { $points } de trop.
gm-due-refundIt = Rendre { $points }
gm-due-overspent =
    { $points ->
        [one] { $name } doit { $points } frisson
       *[other] { $name } doit { $points } frissons
    }
gm-due-overspentWhy = Des frissons que tu avais dépensés ont été repris, ou dépensés aussi sur un autre téléphone.
gm-due-letItOwe = Garder la dette
gm-due-forgive = Remettre à 0
gm-due-forgiven = C’était déjà dépensé.
gm-due-lateTies = { $name } a gagné des liens au moment de sa perte
gm-due-grieveThem = Les ajouter au deuil
gm-due-doubledHit = Ce coup est-il noté deux fois ?
gm-due-undoOne = En annuler un
gm-due-bothHappened = Garder les deux
gm-due-double = { $name } existe en double
gm-due-merge = Fusionner
gm-due-distinct = Garder les deux
gm-due-noCreep = Le groupe n’a plus de frissons
gm-due-noCreepWhy = Décris quelque chose d’inquiétant, et redonnes-en à tout le monde.
gm-teach-title = Quel rituel ?
gm-teach-against = Contre { WITHIN($name) }
gm-teach-xp = Retenir les { $xp } XP, qui trahiraient son nombre de frissons
gm-teach-write = Écrire un rituel
gm-teach-name = Son nom
gm-teach-effect = Son unique effet
gm-teach-keep = Le garder dans le registre
reconcile-title = Que porte chaque chose ?
reconcile-why = Ce registre sait ce que les joueurs ont donné, mais pas ce que l’ancien MJ a placé ou dépensé.
reconcile-open = Les passer en revue
reconcile-pool = Reste dans la réserve de cette séance
reconcile-allSpent = Tout mettre à 0
reconcile-confirm = C’est bien ça

## A page of the ledger

gm-thing-sum =
    { $placed ->
        [one]
            { $spent ->
                [one] { $given } des joueurs, { $placed } placé, { $spent } dépensé
               *[other] { $given } des joueurs, { $placed } placé, { $spent } dépensés
            }
       *[other]
            { $spent ->
                [one] { $given } des joueurs, { $placed } placés, { $spent } dépensé
               *[other] { $given } des joueurs, { $placed } placés, { $spent } dépensés
            }
    }
gm-thing-place = Placer 1 de la réserve (reste { $left })
gm-thing-spend = Dépenser…
gm-thing-more = Plus : vraie nature, mort, fusion…
gm-thing-playersNotes = Les notes des joueurs
gm-thing-alias = Sa vraie nature
gm-thing-lair = Un repaire ou un site
gm-thing-tellAlias = Révéler sa vraie nature
gm-thing-aliasTold = { $name } est en réalité { WITHIN($alias) }.
gm-thing-tellNote = Révéler la note
gm-thing-noteTold = { $name } : { $note }
gm-thing-fates-dead = Perd la vie
gm-thing-fates-mad = Perd la raison
gm-thing-merge = Fusionner
gm-thing-mergeKeeps = { $kept } reste, et reprend les frissons, les liens et les notes { DE($gone) }.
gm-thing-mergeNow = Fusionner
gm-thing-mergeInto = { $name } ne fait qu’un avec…
gm-thing-note = Note privée
gm-thing-inScene = Dans la scène
gm-thing-mark = Ce que les confidences lui ont fait
gm-thing-reveal = Révéler aux joueurs
gm-thing-prepare = Garder secret pour l’instant
gm-thing-edit = Renommer
gm-thing-save = Enregistrer
gm-thing-remove = Retirer
gm-thing-xp = Donner de l’XP

## Spending creep

gm-spend-title = Dépenser des frissons
gm-spend-from = Qui paie ?
gm-spend-nothing = Rien ne porte encore de frissons. Les joueurs en donnent, et tu peux en placer de ta réserve.
gm-spend-held =
    { $points ->
        [one] { $points } frisson
       *[other] { $points } frissons
    }
gm-spend-holds = En porte { $points }. Un événement coûte 1 par dé, une créature 2.
gm-spend-name = Son nom (vu de tous)
gm-spend-events-hp = Événement : dés de dégâts
gm-spend-events-sp = Événement : dés de choc
gm-spend-event =
    { $track ->
        [hp] Événement à { $dice }d6 de dégâts
       *[sp] Événement à { $dice }d6 de choc
    }
gm-spend-creatures-hd = Créature : dés de vie, craint les coups
gm-spend-creatures-sd = Créature : dés de choc, craint les rituels
gm-spend-creature =
    { $cost ->
        [one] Créature à { creature-dice } pour { $cost } frisson
       *[other] Créature à { creature-dice } pour { $cost } frissons
    }
gm-spend-cost = coûte { $points }
gm-spend-options = Hordes et autres options
gm-spend-nearLair = Près d’un repaire, d’un site ou d’une heure prédite
gm-spend-copies = Combien
gm-spend-swapHarm = Elle frappe l’autre jauge (DV : PS ; DC : PV)
gm-spend-hidden = La garder cachée dans le registre pour l’instant
gm-spend-noHiddenEvents = Seule une créature peut rester cachée. Un événement a lieu aussitôt.
gm-spend-narrate = Dépenser sans dés
gm-spend-spendThis =
    { $points ->
        [one] Dépenser { $points } frisson
       *[other] Dépenser { $points } frissons
    }

## Drafts, truths and backgrounds

draft-creature =
    { $track ->
        [hp] Créature à { creature-dice } qui inflige des dégâts
       *[sp] Créature à { creature-dice } qui inflige du choc
    }
event-divine =
    { $on ->
        [true] Le jour { $day } est marqué comme heure prédite.
       *[false] Le jour { $day } n’est plus une heure prédite.
    }
event-truth = Le groupe a appris la vérité du niveau { $level }.
told-title = La vérité, jusqu’ici
told-read = La lire
told-headline = Ce qu’on nous avait caché
told-choice-ledger = Le registre
told-choice-truths = Les vérités jamais dites
finale-drafts = Ce qui n’a pas eu lieu
print-truths = Vérités
print-told = Dite
print-cluesFound = Indices trouvés
print-drafts = Ébauches
print-cost = Coût
print-happened = A eu lieu
print-remains = Restes : { $name }
print-divined = Heures prédites
print-day = Jour { $day }
print-backgrounds = Qui ils sont
background-ask = Qui suis-je ? Trois questions
background-decline = Garder les questions pour plus tard
background-raised = A grandi avec : { $name }
background-grandparent = { $name } refuse d’en parler : { $said }
background-refuge = Son refuge : { $name }
event-background =
    { $question ->
        [raised] { $who } a grandi avec { $thing }.
        [grandparent] { $who } sait de quoi { $thing } refuse de parler.
       *[refuge] Quand tout va mal, { $who } court chez { $thing }.
    }

## The GM’s side of a fight

gm-fight-title = Le combat
gm-fight-stats =
    { $attacks ->
        [one] { creature-dice } · reste { $attacks } attaque
       *[other] { creature-dice } · reste { $attacks } attaques
    }
gm-fight-hurtBy-hd = Seuls les coups la blessent.
gm-fight-hurtBy-sd = Seuls les rituels la blessent.
gm-fight-health = Santé
gm-fight-of = sur { $max }
gm-fight-horde = ×{ $standing }
gm-fight-attack = Elle attaque
gm-fight-leaves = Elle quitte la scène
gm-fight-appears = La faire entrer

## Awarding XP

gm-xp-for-sighting = Aperçu
gm-xp-for-investigating = Enquête
gm-xp-for-studying = Étude des restes
gm-xp-for-ritual = Rituel appris
gm-xp-for-surviving = Survie
gm-xp-for-other = Montant libre
gm-xp-feat =
    { $reason ->
        [sighting] Vu : { $subject }
       *[other] Étudié : { $subject }
    }
gm-xp-title = XP du groupe
gm-xp-forThing = XP : { $name }
gm-xp-hint = Un montant peut trahir le registre. Retiens les gains, et verse-les plus tard d’un seul coup.
gm-xp-grant = +{ $xp }
gm-xp-hold = Retenir
gm-xp-waive = Non
gm-xp-labelled = { $action } : { $feat }
gm-xp-held = { $xp } XP en attente
gm-xp-release = Verser
gm-xp-dice = Ses dés
gm-xp-paid = Déjà versé
gm-xp-nothing = Rien à verser
gm-xp-amount = Montant
gm-xp-amountAccepts = Tape un nombre entier de 1 à { $most }.
gm-xp-grantTyped = Donner
gm-xp-remains = Autres événements et créatures
gm-xp-forSomething = Pour une chose de la scène

## The Prep tab

gm-prep-fed = Ce que les joueurs nourrissent
gm-prep-nothingFed = Rien pour l’instant. Là où ils donnent des frissons, ils en redemandent.
gm-prep-given = { $points } des joueurs
gm-prep-loved = Êtres chers en danger
gm-prep-nobodyLoved = Personne pour l’instant. Figurent ici les personnes qui ont des liens et portent des frissons, ou que tu as marquées en danger.
gm-prep-rituals = Rituels que personne n’a appris
gm-prep-finale = La fin de la campagne
gm-prep-unseal = Desceller le registre
prepShelf-things = Gens, lieux et objets
prepShelf-drafts = Événements et créatures
prepShelf-truths = Vérités
tonight-how = Tu es le MJ. Il y a trois soirées de scènes, et la première t’apprend le jeu pendant que tu le mènes. Tes amis te rejoignent avec leur téléphone.
tonight-run = Mener cette ville
tonight-deal = Me tirer une autre ville
prepShelf-addThing = Ajouter une personne, un lieu ou un objet
prepShelf-met = Connu
prepShelf-openPage = Indices et ébauches
prepShelf-openLedger = Frissons, XP et le reste
prepShelf-publicName = La table le connaît, et verra donc le changement.
prepShelf-tests-hp = test physique
prepShelf-tests-sp = test mental, test social
prepShelf-callTest =
    { $track ->
        [hp] Demander un test physique
       *[sp] Demander un test mental ou social
    }
gm-find-tell = Le leur dire
gm-find-tellAndGrant = Dire, et accorder { $xp }
gm-find-tellAndHold = Dire, XP plus tard
gm-find-nothing = Rien ici
gm-find-type = Écrire ce qu’ils trouvent
gm-find-words = Ce qu’ils trouvent
gm-find-onBoard = Tout le monde le lit, et cela rejoint leurs indices.

## Importing a list

list-title = Importer une liste
list-explain = Personnes, lieux, monstres, scènes et le reste, depuis des notes ou un tableur. Notes et prépa restent scellées.
list-paste = Colle-la ou tape-la
list-example =
    Personnes
    Mme Aulne - tient la boulangerie
    Lieux
    Le vieux moulin
list-open = Ouvrir un fichier
list-flaw-tooLarge = Cela dépasse 1 Mo. Importe-la en plusieurs listes plus courtes.
list-flaw-notText = Ce fichier n’est pas un texte lisible ici. Enregistre-le en CSV UTF-8, ou copie son contenu et colle-le ici.
list-flaw-empty = Il n’y a aucun nom dans cette liste.
list-flaw-tooMany = Cela dépasse 1 000 noms. Importe-les en plusieurs listes plus courtes.
list-flaw-tooWide = La ligne { $row } a plus de 200 colonnes.
list-flaw-tooLong = Cela dépasse 30 000 lignes. Importe-la en plusieurs listes plus courtes.
list-found =
    { $count ->
        [one]
            { $leftOut ->
                [0] { $count } nouveau nom
               *[other] { $count } nouveau nom, { $leftOut } de côté
            }
       *[other]
            { $leftOut ->
                [0] { $count } nouveaux noms
               *[other] { $count } nouveaux noms, { $leftOut } de côté
            }
    }
list-howToEdit = Touche une ligne pour la modifier. Décoche-la pour la laisser de côté.
list-namesIn-label = Où sont les noms
list-namesIn-found = Comme trouvé
list-namesIn-headings = Dans les titres
list-namesIn-lines = Sous les titres
list-namesIn-column = Colonne « { $label } »
list-search = Chercher dans la liste
list-onlyLeftOut = Ne voir que ce qui est de côté
list-row = Ligne { $row }
list-include = Importer { $name }
list-name = Nom
list-kind = Type
list-note = Note scellée
list-leftOut-nameless = De côté tant qu’il manque un nom.
list-leftOut-longName = De côté : son nom dépasse 80 caractères.
list-leftOut-longNote = De côté : sa note dépasse 50 000 caractères.
list-leftOut-longPrep = De côté : trop long. Un indice tient en 1 000 caractères, un texte à lire ou les notes d’une scène en 4 000.
list-kinds-creature = Créature
list-kinds-event = Événement
list-kinds-ritual = Rituel
list-kinds-scene = Scène
list-kinds-clue = Indice
list-kinds-handout = Document
list-kinds-premise = Prémisse
list-session = Séance { $session }
list-dice =
    { $kind ->
        [hd] { $dice } DV
        [sd] { $dice } DC
        [hp] { $dice }d6 de dégâts
       *[sp] { $dice }d6 de choc
    }
list-holder = Rattaché à
list-keptOn = Rattaché à : { $name }
list-looseEnds = Fils épars
list-asAdventure = Ta liste
list-sceneHint = Les lignes entre guillemets, ou après >, sont lues à voix haute. Une ligne peut aussi commencer par « Séance : », « Lieu : », « PNJ : » ou « Indice : ».
list-aloudHint = Les lignes entre guillemets, ou après >, sont pour les joueurs. Tes propres notes vont sur la page de campagne.
list-foundWithPrep =
    { $leftOut ->
        [0] { $count } à importer
       *[other] { $count } à importer, { $leftOut } de côté
    }
list-addedWithPrep = Import terminé : { $count } de ta liste. Les scènes et le reste sont dans Prépa.
list-campaignFull = La page de campagne dépasserait 50 000 caractères. Décoche ou raccourcis une prémisse.
list-changedMeanwhile = Le registre a changé entre-temps : seuls les personnes, lieux et objets sont entrés. Réimporte la liste pour le reste.
list-leftOut-repeat = De côté : ce nom est déjà là.
list-everyoneSees = Tous les joueurs verront ces noms
list-showThem = Les montrer
list-back = Retour à la liste
list-kindOfTheRest = Ce que sont les autres, quand la liste ne le dit pas
list-addSecretly = Ajouter en secret
list-addOpenly = Ajouter en public
list-added =
    { $count ->
        [one] { $count } nom importé.
       *[other] { $count } noms importés.
    }
list-takenOut = La liste a été retirée.
list-takenOutBut =
    { $count ->
        [one] La liste a été retirée, sauf { $count } nom ayant reçu des frissons, des liens ou des notes.
       *[other] La liste a été retirée, sauf { $count } noms ayant reçu des frissons, des liens ou des notes.
    }

## Exporting the ledger

ledgerFile-save = Exporter le registre (CSV)
ledgerFile-fileName = { $table } registre (secret).csv
ledgerFile-made = Ce fichier n’est pas scellé : quiconque l’ouvre peut lire tes secrets.
ledgerFile-column-name = Nom
ledgerFile-column-kind = Type
ledgerFile-column-known = Connu des joueurs
ledgerFile-column-holds = Frissons portés
ledgerFile-column-given = Frissons donnés
ledgerFile-column-spent = Frissons dépensés
ledgerFile-column-ties = Liens
ledgerFile-column-mark = Marque
ledgerFile-column-alias = En réalité
ledgerFile-column-note = Note
ledgerFile-yes = oui
ledgerFile-no = non

## Suggested names and details

suggest-familyName = [Vasseur|Morel|Crochet|Sorel|Roche|Lenoir|Garou|Tellier|Marais|Corbin]
suggest-when = [La nuit|Quand il pleut|Le dimanche|Quand la cloche sonne|Dans la brume|Quand un enfant chante]
suggest-person-name = [Madame|Monsieur|Docteur|Tante|L’abbé|La veuve] { suggest-familyName }
suggest-person-detail = { suggest-when }, [ses yeux ne clignent plus|son ombre est en retard|ses mains sentent la terre|sa voix devient la tienne|ses dents changent de place|les morts lui répondent].
suggest-place-name = [La ferme|L’hôtel|La carrière|Le caveau|Le verger|Le garage|La maison] { suggest-familyName }
suggest-place-detail = { suggest-when }, [il y a une porte de plus|le sol est tiède|les oiseaux s’y taisent|on frappe sous la terre|la sortie s’éloigne|des pas mouillés y mènent].
suggest-item-name = [La poupée|La clé|Le miroir|La cassette|Le masque|La montre|La valise] [du noyé|du grenier|de la veuve|du puits|sans âge|de l’école]
suggest-item-detail = { suggest-when }, [un pouls y bat|l’objet sent le lac|des cheveux y poussent|l’objet rentre chez lui|une voix en sort|ton nom s’y grave].
suggest-creature-name = [L’Homme|La Mariée|Le Chien|L’Invité|L’Enfant|Le Cerf] [maigre|humide|qui sourit|vide|qui attend|pâle]
suggest-creature-detail = { suggest-when }, [la chose demande à entrer|la chose porte un visage ami|la chose marche à reculons|la chose pleure comme un bébé|la chose laisse des cadeaux|seuls les chiens voient la chose].

## The history

event-character =
    { $creep ->
        [one] { $who } a fait son entrée en ville avec { $hp } PV, { $sp } PS et { $creep } frisson.
       *[other] { $who } a fait son entrée en ville avec { $hp } PV, { $sp } PS et { $creep } frissons.
    }
event-thing = { $thing } a fait son entrée dans l’histoire.
event-meet = Le groupe a découvert { LIST($names) }.
event-editThing = On a modifié { WITHIN($thing) }.
event-removeThing = On a rayé { WITHIN($thing) } de la ville.
event-scene =
    { $inScene ->
        [true] { $thing } a rejoint la scène.
       *[false] { $thing } a quitté la scène.
    }
event-clearScene = La scène a changé.
event-give = { $who } a donné un frisson { A($thing) }.
event-confide =
    { $points ->
        [one] { $who } a fait une confidence { A($thing) }, et lui a donné { $points } frisson.
       *[other] { $who } a fait une confidence { A($thing) }, et lui a donné { $points } frissons.
    }
event-handOff = { $who } a passé un frisson { A($to) }.
event-handBack = { $who } a rendu un frisson { A($to) }.
event-unsettle =
    { $points ->
        [one] Le MJ a donné { $points } frisson à { LIST($to) }.
       *[other] Le MJ a donné { $points } frissons à { LIST($to) }.
    }
event-harm = { $who } a subi { harm-amount }.
event-goodScene =
    { $die ->
        [one] { $who } a vécu une belle scène avec { WITHIN($thing) } : { $die } lien.
       *[other] { $who } a vécu une belle scène avec { WITHIN($thing) } : { $die } liens.
    }
event-heal =
    { $track ->
        [hp] { $who } a rendu visite { A($thing) } et regagné { $points } PV.
       *[sp] { $who } a rendu visite { A($thing) } et regagné { $points } PS.
    }
event-morning = Matin du jour { $day } : +1 PV et PS, jusqu’au maximum.
event-session =
    { $pool ->
        [one] Séance { $session }. Le MJ reçoit { $pool } frisson à placer.
       *[other] Séance { $session }. Le MJ reçoit { $pool } frissons à placer.
    }
event-grantXp =
    { $reason ->
        [sighting] Le groupe a gagné { $xp } XP pour avoir aperçu { WITHIN($subject) }.
        [investigating] Le groupe a gagné { $xp } XP pour avoir enquêté sur { WITHIN($subject) }.
        [studying] Le groupe a gagné { $xp } XP pour avoir étudié { WITHIN($subject) }.
        [ritual] Le groupe a gagné { $xp } XP pour un rituel appris { DE($subject) }.
        [surviving] Le groupe a gagné { $xp } XP pour avoir survécu.
       *[other] Le groupe a gagné { $xp } XP.
    }
event-releaseXp = Le groupe a gagné { $xp } XP.
event-recountXp = Les XP du groupe ont été recomptés, pour que chaque gain compte une fois : { SIGNED($xp) }.
event-levelUp =
    { $creep ->
        [one] { $who } a atteint le niveau { $level } : +{ $hp } PV, +{ $sp } PS, +{ $creep } frisson.
       *[other] { $who } a atteint le niveau { $level } : +{ $hp } PV, +{ $sp } PS, +{ $creep } frissons.
    }
event-practice = Ton essai commence ici.
event-target = Règle maison : tests et sauvegardes demandent { $target } ou plus.
event-test =
    { $passed ->
        [true]
            { $track ->
                [hp] { $who } a réussi un test physique avec { $rolled }.
               *[sp] { $who } a réussi un test mental ou social avec { $rolled }.
            }
       *[false]
            { $track ->
                [hp] { $who } a raté un test physique avec { $rolled }.
               *[sp] { $who } a raté un test mental ou social avec { $rolled }.
            }
    }
event-save =
    { $passed ->
        [true]
            { $points ->
                [0] { $who } a réussi son jet de sauvegarde avec { $rolled }.
               *[other] { $who } a réussi son jet de sauvegarde avec { $rolled }, et subi { harm-amount }.
            }
       *[false]
            { $points ->
                [0] { $who } a raté son jet de sauvegarde avec { $rolled }.
               *[other] { $who } a raté son jet de sauvegarde avec { $rolled }, et subi { harm-amount }.
            }
    }
event-interact = { $who } a interagi avec { WITHIN($thing) }.
event-event = Il se passe quelque chose : jet de sauvegarde, ou { harm-amount }.
event-creature =
    { $standing ->
        [1] { $creature } a surgi.
       *[other] { $creature } a surgi, { $standing } en tout.
    }
event-attack =
    { $passed ->
        [true]
            { $points ->
                [one] { $who } a touché { WITHIN($creature) } avec { $rolled } : { $points } dégât.
               *[other] { $who } a touché { WITHIN($creature) } avec { $rolled } : { $points } dégâts.
            }
       *[false] { $who } a manqué { WITHIN($creature) } avec { $rolled }.
    }
event-struck =
    { $die ->
        [0] { $creature } a manqué { $who }.
       *[other]
            { $points ->
                [0] { $creature } a touché { $who }.
               *[other] { $creature } a touché { $who } : { harm-amount }.
            }
    }
event-fall =
    { $standing ->
        [0] { $creature } a disparu.
       *[other] { $creature } : encore { $standing } debout.
    }
event-round = Un nouveau tour a commencé.
event-corrupt =
    { $cause ->
        [hp] { $who } a pris un point de corruption à 0 PV.
        [sp] { $who } a pris un point de corruption à 0 PS.
        [ritual] { $who } a pris un point de corruption par un rituel.
       *[other] { $who } a pris un point de corruption.
    }
event-afflict =
    { $affliction ->
        [mutation] { $who } a une nouvelle mutation.
       *[delusion] { $who } a un nouveau délire.
    }
event-sacrifice =
    { $track ->
        [hp] { $who } a quitté l’histoire pour rendre { $points } PV { A($heir) }.
       *[sp] { $who } a quitté l’histoire pour rendre { $points } PS { A($heir) }.
    }
event-quarrel =
    { $points ->
        [one] { $who } a eu une dispute avec { WITHIN($thing) }, qui a perdu { $points } lien.
       *[other] { $who } a eu une dispute avec { WITHIN($thing) }, qui a perdu { $points } liens.
    }
event-lose =
    { $fate ->
        [dead]
            { $points ->
                [0] { $thing } a perdu la vie.
               *[other] { $thing } a perdu la vie, laissant { $points } de choc à partager.
            }
       *[mad]
            { $points ->
                [0] { $thing } a perdu la raison.
               *[other] { $thing } a perdu la raison, laissant { $points } de choc à partager.
            }
    }
event-grieve = { $who } a subi { $points } de choc pour { WITHIN($thing) }.
event-refund = Le deuil { DE($thing) } a été allégé de { $points } : ces liens étaient déjà dépensés.
event-ask =
    { $asks ->
        [investigating] { $who } a demandé à enquêter sur { WITHIN($thing) }.
        [studying] { $who } a demandé à étudier { WITHIN($thing) }.
       *[ritual] { $who } a demandé à apprendre un rituel via { WITHIN($thing) }.
    }
event-answer =
    { $xp ->
        [0] Le MJ a répondu { A($who) } au sujet { DE($thing) }.
       *[other] Le MJ a répondu { A($who) } au sujet { DE($thing) }. Le groupe a gagné { $xp } XP.
    }
event-teach =
    { $xp ->
        [0] { $who } a appris { WITHIN($ritual) } grâce { A($thing) }.
       *[other] { $who } a appris { WITHIN($ritual) } grâce { A($thing) }. Le groupe a gagné { $xp } XP.
    }
event-cast =
    { $die ->
        [one] { $who } a commencé { WITHIN($ritual) }. Il faut { $die } tour.
       *[other] { $who } a commencé { WITHIN($ritual) }. Il faut { $die } tours.
    }
event-pledge =
    { $points ->
        [0] { $who } a rejoint { WITHIN($ritual) }.
       *[other] { $who } a rejoint { WITHIN($ritual) }, et dépensera { $points } PS.
    }
event-castEnds =
    { $onCasters ->
        [true] { CAP($ritual) } a abouti : { $points } de choc à partager entre officiants.
       *[false] { CAP($ritual) } a abouti : { $points } de choc.
    }
event-castBreaks = { CAP($ritual) } a échoué : tous les officiants étaient à 0.
event-toll = Le choc { DE($ritual) } a frappé { LIST($shares) }.
event-merge = { $thing } et { WITHIN($into) } ne font plus qu’un.
event-unseal = Le MJ a descellé le registre.
event-stir =
    { $points ->
        [0] Un 1 est sorti sur { WITHIN($thing) }, qui ne porte aucun frisson.
       *[other] { $thing } a frémi et gagné un frisson. Le MJ doit en dépenser.
    }
event-spawn =
    { $points ->
        [one] Le MJ a dépensé { $points } frisson { DE($thing) } pour { WITHIN($creature) }, avec { $total } de santé.
       *[other] Le MJ a dépensé { $points } frissons { DE($thing) } pour { WITHIN($creature) }, avec { $total } de santé.
    }
event-swing = { $creature } a fait { $die } + { $bonus } contre { $who }.
event-wound =
    { $isBlow ->
        [true]
            { $immune ->
                [true] Le coup { DE($who) } n’a rien fait { A($creature) }, qui y est insensible.
               *[false] Le coup { DE($who) } a ôté { $points } de santé { A($creature) }.
            }
       *[false]
            { $immune ->
                [true] Le rituel n’a rien fait { A($creature) }, qui y est insensible.
               *[false] Le rituel a ôté { $points } de santé { A($creature) }.
            }
    }
event-writeRitual = Le MJ a écrit le rituel « { $name } ».
event-stock = Le MJ a confirmé ce que porte chaque chose.
event-list =
    { $things ->
        [0] Le MJ a importé les notes d’une liste.
        [one]
            { $dropped ->
                [true] Une liste de { $things } nom a été retirée.
               *[false] Une liste de { $things } nom a été importée.
            }
       *[other]
            { $dropped ->
                [true] Une liste de { $things } noms a été retirée.
               *[false] Une liste de { $things } noms a été importée.
            }
    }
event-recountHeld = Les XP retenus ont été recomptés, pour que chaque gain compte une fois. Il y en a { $xp }.
event-lapse = { $thing } n’impose plus de dépense.
event-waveOff = Laissé tel quel.
event-holdXp =
    { $reason ->
        [sighting] Le MJ a retenu { $xp } XP pour avoir aperçu { WITHIN($subject) }.
        [investigating] Le MJ a retenu { $xp } XP pour avoir enquêté sur { WITHIN($subject) }.
        [studying] Le MJ a retenu { $xp } XP pour avoir étudié { WITHIN($subject) }.
        [ritual] Le MJ a retenu { $xp } XP pour un rituel appris { DE($subject) }.
        [surviving] Le MJ a retenu { $xp } XP pour avoir survécu.
       *[other] Le MJ a retenu { $xp } XP.
    }
event-waiveXp =
    { $reason ->
        [sighting] Pas d’XP pour avoir aperçu { WITHIN($subject) }.
        [investigating] Pas d’XP pour avoir enquêté sur { WITHIN($subject) }.
        [studying] Pas d’XP pour avoir étudié { WITHIN($subject) }.
        [ritual] Pas d’XP pour un rituel appris { DE($subject) }.
        [surviving] Pas d’XP pour avoir survécu.
       *[other] Pas d’XP.
    }
event-prepare = Le MJ a préparé { WITHIN($thing) }, à l’insu des joueurs.
event-discard = Le MJ a écarté { WITHIN($thing) }.
event-note = Le MJ a écrit une note sur { WITHIN($thing) }.
event-mark =
    { $mark ->
        [creepier] Le MJ a marqué { WITHIN($thing) } : plus étrange.
        [inDanger] Le MJ a marqué { WITHIN($thing) } : en danger.
       *[neither] Le MJ a marqué { WITHIN($thing) } : aucun des deux.
    }
event-place = Le MJ a placé un frisson de la réserve sur { WITHIN($thing) }.
event-spend =
    { $points ->
        [one] Le MJ a dépensé { $points } frisson { DE($thing) }.
       *[other] Le MJ a dépensé { $points } frissons { DE($thing) }.
    }

## The name of a number, in its history and in corrections

account-track =
    { $track ->
        [hp] PV { DE($name) }
       *[sp] PS { DE($name) }
    }
account-max =
    { $track ->
        [hp] PV max. { DE($name) }
       *[sp] PS max. { DE($name) }
    }
account-corruption = Corruption { DE($name) }
account-health = Santé { DE($name) }
account-maxHealth = Santé maximale { DE($name) }
account-creep = Frissons { DE($name) }
account-ties = Liens { DE($name) }
account-pool = Réserve du MJ
account-xp = XP du groupe
account-heldXp = XP en attente

## What an undo would change

state-save = { $name } doit résister à { harm-amount }.
state-corruption = { $name } doit prendre { $count } de corruption.
state-mutation =
    { $count ->
        [one] { $name } doit décrire { $count } mutation.
       *[other] { $name } doit décrire { $count } mutations.
    }
state-delusion =
    { $count ->
        [one] { $name } doit décrire { $count } délire.
       *[other] { $name } doit décrire { $count } délires.
    }
state-grief = C’est au tour { DE($name) } de pleurer { WITHIN($lost) }, et il reste { $left } de choc.
state-castEnds = { $name } doit achever { $ritual }.
state-levelDue = { $name } doit passer au niveau { $level }.
state-catchUp = { $name } a du jeu à rattraper.
state-level = Le groupe est au niveau { $level }.
state-dead = { $name } a perdu la vie.
state-mad = { $name } a perdu la raison.
state-strayTies = { $name } a des liens, mais n’est pas une personne.
state-overpaid =
    { $points ->
        [one] La survie a été récompensée pour { $points } point de plus que le groupe n’en a perdu. Les prochaines pertes compenseront.
       *[other] La survie a été récompensée pour { $points } points de plus que le groupe n’en a perdu. Les prochaines pertes compenseront.
    }
state-creature =
    { $standing ->
        [1] { $name } est là.
       *[other] { $name } est là, au nombre de { $standing }.
    }
state-lurking = { $name } vit, hors de la vue des joueurs.
state-casting = { CAP($ritual) } est en cours.
state-request = { $name } attend la réponse du MJ au sujet { DE($thing) }.
state-duty = Le MJ doit dépenser des frissons { DE($thing) }.

## Why a command was refused

refusal-noSuchThing = Ce n’est pas en ville.
refusal-noCreep = Aucun frisson à donner. Le MJ en distribue quand il se passe quelque chose d’inquiétant.
refusal-notEnoughCreep = Il n’y a pas autant de frissons là.
refusal-toSelf = Le frisson doit aller à quelqu’un d’autre.
refusal-notPenalised = Règle maison : seul un personnage qui a un malus peut passer un frisson.
refusal-notAPerson = Seule une personne peut recevoir des confidences ou des liens.
refusal-staysAPerson = Quelqu’un qui a des liens, ou qu’on a perdu, reste une personne.
refusal-notEnoughTies = Il ne reste pas autant de liens. Une belle scène en rapporte.
refusal-pastMaximum = Les liens ne soignent pas au-delà du maximum.
refusal-poolEmpty = La réserve est vide. Elle se remplit quand tu commences la séance suivante.
refusal-nothingHeld = Il n’y a pas d’XP en attente.
refusal-lostToUs = Il est trop tard pour lui rendre visite.
refusal-noTies = Cette personne n’a aucun lien à perdre.
refusal-noSuchCreature = Cette créature n’est pas là.
refusal-noLair = Une copie ne coûte un seul frisson que près d’un repaire, d’un site ou d’une heure prédite.
refusal-outOfAttacks = Elle a fait toutes ses attaques. Passe au tour suivant.
refusal-nobodyPresent = Aucun personnage n’est là pour le subir.
refusal-alreadyAsked = On l’a déjà demandé au MJ.
refusal-holdsNoCreep = Un rituel ne s’apprend que d’une chose qui porte des frissons.
refusal-noSuchRitual = Personne ne connaît ce rituel.
refusal-tooSpent = À 0 PV ou PS, on ne peut pas commencer un rituel, mais on peut en rejoindre un.
refusal-notEnoughSp = Il n’y a pas autant de PS à dépenser.
refusal-sharesWrong = Le total des parts doit égaler le jet.
refusal-stillHolds = Cette chose porte encore des frissons ou des liens : elle reste.

## What each real die is for

die-character-1 = Pour les PV
die-character-2 = Pour les PS
die-character-3 = Pour les frissons
die-levelUp-1 = À répartir entre PV et PS
die-levelUp-2 = Pour les frissons
die-test-1 = Pour le test. Indique le dé seul : le malus est déduit pour toi
die-save-1 = Pour la sauvegarde. Indique le dé seul : le malus est déduit pour toi
die-attack-1 = Pour toucher. Indique le dé seul : le malus est déduit pour toi
die-attack-2 = Pour les dégâts
die-struck-1 = Pour toucher. Indique le dé seul
die-struck-2 = Pour les points infligés
die-interact-1 = Pour l’interaction
die-goodScene-1 = Pour les liens. Avec un d6, divise par deux et arrondis au-dessus
die-event-1 = Pour ce qu’inflige l’événement
die-spawn-1 = Pour sa santé
die-cast-1 = Pour le nombre de tours
die-castEnds-1 = Pour le choc du rituel

## House rules

houseRule-sturdyStart = Un nouveau personnage a au moins 3 PV et 3 PS
houseRule-penaltyByMaximum = Le malus compare les frissons aux PV et PS maximaux
houseRule-handOffWhenPenalised = Seul un personnage qui a un malus peut passer un frisson
houseRule-xpForPointsRolled = Survivre paie tous les points du jet, même sous 0
houseRule-saveHalves = Une sauvegarde réussie divise par deux, arrondi en dessous
houseRule-afflictionWhenCrossing = Seule la corruption qui franchit un maximum fait muter ou délirer
houseRule-poolCarriesOver = Le reste de la réserve du MJ passe à la séance suivante
houseRule-target = Un test demande
houseRule-target-changed = Tests et sauvegardes demandent { $value } ou plus

## The rule book

rule-characters-title = Un nouveau personnage
rule-characters-text = Tu es jeune, dans une ville que quelque chose a touchée il y a deux générations. Lance 1d6 pour la santé (PV), 1d6 pour la stabilité (PS) et 1d6 pour les frissons. Ta classe d’armure est de 9, ton mouvement de 12, et tu n’as pas d’arme.
rule-characters-ruling = Les PV et PS tirés sont aussi tes maximums. Une règle maison les remonte à 3. Le mouvement ne sert qu’aux poursuites. Trois questions facultatives te relient à des gens de la ville, qui commencent sans liens.
rule-tests-title = Tests et malus
rule-tests-text = Tant que tes frissons dépassent tes PV, tes tests physiques sont à −4. Tant qu’ils dépassent tes PS, tes tests mentaux et sociaux sont à −4.
rule-tests-ruling = Un test est un d20 qui demande 11. On compare les frissons aux PV et PS actuels, et l’égalité est sans malus. Des règles maison changent le seuil, ou comparent au maximum. Un jet reste acquis même si un frisson arrive en retard d’un autre téléphone. Le MJ peut demander un test ; s’il n’est pas fait, il expire avec la scène ou le jour.
rule-giving-title = Donner des frissons
rule-giving-text = Quand le MJ décrit une personne, un lieu ou un objet qui te trouble, donne-lui un frisson. Le MJ sait ainsi ce que tu veux revoir, et c’est de là que le groupe tire son XP. Si un moment inquiétant reste sans récompense, ou si le groupe est à sec, le MJ en distribue de 1 à 3.
rule-giving-ruling = Chaque don est un de tes points. Si deux téléphones donnent ton dernier point, les deux dons tiennent, et tu rembourses avec ton prochain frisson.
rule-handOff-title = Passer un frisson à un proche
rule-handOff-text = Quand tu en portes trop, raconte à un autre personnage ce que tu as vu : un de tes frissons devient le sien.
rule-handOff-ruling = C’est toi qui juges que c’est trop. Le point passe aussitôt, même vers un téléphone en veille, et on peut te le rendre. Une règle maison ne le permet que si tu as un malus.
rule-confiding-title = Se confier
rule-confiding-text = Tu peux te confier à quelqu’un de la ville et lui laisser des frissons. Cela peut rendre cette personne plus étrange, ou la mettre en danger.
rule-confiding-ruling = Donne autant de tes frissons que tu veux. Le MJ décide de l’effet en secret.
rule-interacting-title = Interagir
rule-interacting-text = Chaque fois que tu as affaire à une chose qui porte des frissons, lance un d6. Sur un 1, elle en gagne un, et le MJ doit en dépenser au moins un pour un événement ou une créature.
rule-interacting-ruling = Tu lances pour n’importe quelle chose : le jet ne t’apprend donc rien. L’obligation reste sur l’écran du MJ jusqu’à ce qu’elle soit remplie.
rule-events-title = Événements et jets de sauvegarde
rule-events-text = Le MJ peut dépenser des frissons à tout moment. Un point paie un événement à un dé de dégâts ou de choc. Il frappe tout le groupe, une fois, et permet un jet de sauvegarde.
rule-events-ruling = La chose qui porte les frissons paie, et chaque point de plus ajoute un dé. Un seul jet vaut pour tous les présents. Les dégâts appellent un test physique, le choc un test mental ; une réussite évite tout ou, par règle maison, la moitié, et tu subis la plus petite. Un événement préparé coûte le même prix.
rule-creatures-title = Créatures
rule-creatures-text = Deux frissons paient chaque dé de vie (DV) ou dé de choc (DC) d’une créature, qui reste dans l’histoire. Elle doit toucher pour infliger 1d6 aux PV ou aux PS, et a une attaque de plus tous les deux dés.
rule-creatures-ruling = Elle a un d6 de santé par dé. Elle touche quand d20, plus ses dés, moins 1, atteint 19 moins ta classe d’armure. Les dés de vie frappent les PV et les dés de choc les PS, sauf avis du MJ.
rule-fighting-title = Riposter
rule-fighting-text = Seuls les dégâts physiques blessent une créature à dés de vie. Seuls les rituels blessent une créature à dés de choc.
rule-fighting-ruling = Une attaque est un test physique, pour d4, ou d6 avec une arme. Ton téléphone ne dit jamais quelle sorte tu affrontes. Un coup ne frappe qu’un membre d’une horde, et le surplus est perdu.
rule-hordes-title = Hordes
rule-hordes-text = Près d’un repaire, d’un site du mythe ou d’une heure prédite, chaque créature de plus ne coûte qu’un frisson.
rule-hordes-ruling = Ce sont des copies de la première, santé comprise : trois créatures à deux dés coûtent 4 + 1 + 1. Une heure prédite est un jour entier que le MJ marque, et elle vaut dans toute la ville.
rule-xp-title = Expérience
rule-xp-text = L’XP appartient au groupe. Apercevoir un événement ou une créature rapporte 100 par dé. Enquêter rapporte 50 par frisson sur place. Étudier ce qu’ils ont laissé rapporte 100. Survivre rapporte 100 par point de dégâts ou de choc subi. Apprendre un rituel rapporte 100 par frisson de sa source.
rule-xp-ruling = Apercevoir et étudier paient une fois par sujet, et chaque dé d’une horde compte. Enquêter à nouveau ne paie que les frissons ajoutés depuis. Survivre compte les points vraiment perdus ou, par règle maison, tous ceux du jet, mais ni le deuil ni les rituels. Le MJ peut retenir des gains et les verser d’un seul coup. Les restes ne font qu’un sujet avec ce qui les a laissés.
rule-levels-title = Niveaux
rule-levels-text = Tous les 2000 XP, le groupe s’enfonce d’un niveau. Chaque personnage répartit 1d6 entre PV et PS, et gagne 1d6 frissons.
rule-levels-ruling = On commence au niveau 1, et l’XP en trop se garde. La part augmente la valeur actuelle et le maximum. Les niveaux attendent les absents, et un nouveau personnage les reçoit tous. Le MJ peut garder une vérité sur la ville pour chaque niveau. Elle ne change aucun nombre.
rule-pool-title = La réserve du MJ
rule-pool-text = À chaque séance, le MJ a autant de frissons que le niveau du groupe, à placer sur la personne, l’objet ou le lieu de son choix.
rule-pool-ruling = Ils sont placés en secret. Le reste est perdu à la fin de la séance, sauf si une règle maison le reporte.
rule-corruption-title = Corruption
rule-corruption-text = Tomber à 0 PV ou 0 PS ne te sort pas du jeu. Cela coûte un point de corruption.
rule-corruption-ruling = Une jauge s’arrête à 0, et ne coûte plus rien avant d’être remontée puis retombée.
rule-afflictions-title = Mutations et délires
rule-afflictions-text = Une corruption supérieure à ton maximum de PV apporte une mutation. Supérieure à ton maximum de PS, elle apporte un délire.
rule-afflictions-ruling = Chaque point qui finit au-dessus d’un maximum compte, et un même point peut apporter les deux. Une règle maison ne compte que celui qui le franchit. Écris ton idée, ou prends une des nôtres.
rule-sacrifice-title = Le sacrifice
rule-sacrifice-text = Au lieu de prendre un point de corruption, tu peux abandonner ton personnage pour rendre à un autre autant de PV ou de PS que le niveau du groupe.
rule-sacrifice-ruling = Il est proposé à chaque corruption. Ton personnage entre au mémorial, et tu en tires un nouveau.
rule-mornings-title = Matins
rule-mornings-text = Chaque matin, chaque personnage regagne 1 PV et 1 PS.
rule-mornings-ruling = Jamais au-delà du maximum, et les absents aussi. Si deux téléphones commencent le même jour, il n’a lieu qu’une fois.
rule-ties-title = Liens affectifs
rule-ties-text = Joue ou raconte une belle scène avec une personne : elle gagne 1d3 liens. Tout personnage peut ensuite lui rendre visite et dépenser des liens en PV ou en PS. Une dispute lui retire autant de liens que le niveau du groupe.
rule-ties-ruling = Les liens sont publics. Chacun soigne un point, jusqu’au maximum, et une dispute s’arrête à 0. Si deux téléphones dépensent le dernier lien, les deux soins tiennent, et la relation reste tendue jusqu’à ce que de nouveaux liens la réparent.
rule-grief-title = Deuil
rule-grief-text = Quand une personne qui a des liens perd la vie ou la raison, le groupe subit ces liens en choc. Faites le tour de la table, chacun en prenant au moins 1, jusqu’à épuisement.
rule-grief-ruling = On suit l’ordre des places depuis la gauche du MJ, parmi les présents. Tant que quelqu’un a des PS, personne ne prend plus qu’il n’en a, et on saute un personnage à 0. Le MJ peut répondre pour n’importe qui.
rule-learning-title = Apprendre un rituel
rule-learning-text = Un rituel s’apprend d’une personne ou d’une chose qui porte des frissons, au prix d’un point de corruption. Il agit sur une créature précise.
rule-learning-ruling = Tu peux toujours demander, et le MJ répond. La source garde ses frissons. Une fois le rituel appris, tout le groupe peut l’accomplir. Une horde compte pour une seule créature : les dégâts la traversent.
rule-casting-title = Accomplir un rituel
rule-casting-text = Un rituel prend d6 tours et inflige 1d6 de choc. Chaque officiant peut dépenser des PS pour y ajouter, point pour point.
rule-casting-ruling = Tous les téléphones partagent le même décompte. Les PS se paient à la fin, et peuvent te mener à 0. Le rituel se brise si tous les officiants sont à 0 PV ou 0 PS. Il cesse sans rien coûter si sa créature tombe ou s’en va avant.
rule-written-title = Rituels écrits
rule-written-text = Le MJ peut inventer un rituel à l’effet unique et très précis. L’accomplir inflige 1d6 de choc aux officiants, réparti à leur gré.
rule-written-ruling = Il prend d6 tours comme les autres, et le total des parts doit égaler le jet.

## The practice table

practice-maya-name = Maya
practice-maya-age = 16
practice-maya-looks = Le blouson de son frère, de l’encre sur les doigts.
practice-maya-belongings = Une lampe de poche, une carte de bus
practice-theo-name = Theo
practice-theo-age = 17
practice-theo-looks = Grand, et désolé de l’être.
practice-theo-belongings = Un vélo sans freins
practice-june-name = June
practice-june-age = 15
practice-june-looks = Remarque tout, en dit la moitié.
practice-june-belongings = Le journal de sa grand-mère
practice-radio-name = La radio morte
practice-radio-note = La nuit, elle donne la météo du lendemain.
practice-caretaker-name = Le concierge
practice-caretaker-note = Il n’a pas vieilli depuis la crue.
practice-librarian-name = Mme Aulne
practice-librarian-note = Elle a retiré elle-même les journaux de 1961 des rayons.
practice-mill-name = Le vieux moulin
practice-mill-note = La roue tourne à contre-courant.
practice-well-name = Le puits sous l’école
practice-well-note = À révéler quand ils suivront le concierge.
practice-goodScene = Elle a laissé la bibliothèque ouverte jusqu’à la fin de l’averse.
coach-handOff = Les frissons, c’est la ville qui t’atteint. Maya en a plus que de PV et de PS : elle est à −4. Touche Frisson, puis Theo.
coach-give = Tu peux aussi en donner à ce qui te trouble. Côté joueur, donnes-en un au vieux moulin.
coach-heal = Maya est blessée, et les gens soignent. Avec Maya, touche Liens, va voir Mme Aulne et dépense un lien en PV.
coach-place = Prends la place du MJ, en haut. Touche + pour nourrir le moulin en secret : les joueurs ne voient jamais son total.
coach-event = Ce que les joueurs nourrissent se retourne contre eux. Touche Dépenser, le vieux moulin, puis 1 dé de choc.
coach-save = Tout le monde est frappé. Prends la place de Theo, et fais le jet qui attend sur sa fiche.
coach-grantXp = Affronter la ville rapporte de l’XP. Côté MJ, touche XP et récompense la survie.
coach-levelUp = Voilà un niveau. Avec Theo, réponds à ce qui attend sur la fiche, et choisis la répartition.
coach-progress = { $step }/{ $steps }
coach-done = Tu as fait le tour. À une vraie table, chaque place a son téléphone.
coach-leave = Créer ou rejoindre

## The table display

display-quiet = La ville est calme.
display-grieves = Deuil : { $name }
display-rounds =
    { $count ->
        [1] tour restant
       *[other] tours restants
    }
display-event = Il se passe quelque chose
display-toResist-hp = de dégâts à éviter
display-toResist-sp = de choc à éviter
display-ready = à son terme
display-broken = rompu
display-toll = de choc à partager

## The Gazette: a session’s recap

recap-masthead = La Gazette · { $town }
recap-empty = Rien à signaler. Donne un frisson à ce qui te trouble, dis ce que tu as vu, et ce sera imprimé ici.
recap-quiet = Tout est calme, pour l’instant
recap-events = Les suites
recap-obituaries = In memoriam
recap-overheard = Entendu en ville
recap-notices = Annonces

## The Gazette’s sentences and headlines

recap-sentence-give-1 =
    { COUNT($who) ->
        [one]
            { $count ->
                [one] { $subject } : { LIST($who) } a senti un malaise, et laissé { $count } frisson.
               *[other] { $subject } : { LIST($who) } a senti un malaise, et laissé { $count } frissons.
            }
       *[other]
            { $count ->
                [one] { $subject } : { LIST($who) } ont senti un malaise, et laissé { $count } frisson.
               *[other] { $subject } : { LIST($who) } ont senti un malaise, et laissé { $count } frissons.
            }
    }
recap-sentence-give-2 =
    { $count ->
        [one] { $subject } : quelque chose cloche, selon { LIST($who) } ({ $count } frisson).
       *[other] { $subject } : quelque chose cloche, selon { LIST($who) } ({ $count } frissons).
    }
recap-sentence-give-3 = { "" }
recap-sentence-confide =
    { COUNT($who) ->
        [one] { LIST($who) } a fait des confidences.
       *[other] { LIST($who) } ont fait des confidences.
    }
recap-sentence-look =
    { COUNT($who) ->
        [one] { LIST($who) } a voulu voir de plus près.
       *[other] { LIST($who) } ont voulu voir de plus près.
    }
recap-sentence-goodScene =
    { COUNT($who) ->
        [one] { LIST($who) } a passé un bon moment avec { $subject }.
       *[other] { LIST($who) } ont passé un bon moment avec { $subject }.
    }
recap-sentence-heal =
    { COUNT($who) ->
        [one] { LIST($who) } a trouvé du réconfort.
       *[other] { LIST($who) } ont trouvé du réconfort.
    }
recap-sentence-quarrel = Les voisins ont entendu une dispute avec { LIST($who) }.
recap-sentence-teach =
    { COUNT($who) ->
        [one] { LIST($who) } a appris { $what }.
       *[other] { LIST($who) } ont appris { $what }.
    }
recap-sentence-dead = { $subject } n’est plus.
recap-sentence-mad = { $subject } ne reconnaît plus personne.
recap-sentence-grieve = La perte pèse sur { LIST($who) }.
recap-sentence-creature =
    { $hasWhat ->
        [true] Des témoins décrivent { $subject }, au nombre de { $what }.
       *[false] Des témoins décrivent { $subject }.
    }
recap-sentence-attack =
    { COUNT($who) ->
        [one]
            { $count ->
                [0] { LIST($who) } a riposté, en vain.
                [one] { LIST($who) } a riposté et porté { $count } coup.
               *[other] { LIST($who) } a riposté et porté { $count } coups.
            }
       *[other]
            { $count ->
                [0] { LIST($who) } ont riposté, en vain.
                [one] { LIST($who) } ont riposté et porté { $count } coup.
               *[other] { LIST($who) } ont riposté et porté { $count } coups.
            }
    }
recap-sentence-struck =
    { COUNT($who) ->
        [one] { LIST($who) } a payé cher cette rencontre.
       *[other] { LIST($who) } ont payé cher cette rencontre.
    }
recap-sentence-ritual = On a entendu des chants : { $what } a pris fin.
recap-sentence-gone =
    { $reversed ->
        [true] Le calme est revenu, pour un temps.
       *[false] On n’a plus rien vu depuis.
    }
recap-sentence-event =
    { $count ->
        [one] Les autorités restent sans explication après { $count } incident étrange.
       *[other] Les autorités restent sans explication après { $count } incidents étranges.
    }
recap-sentence-saved =
    { COUNT($who) ->
        [one] { LIST($who) } a eu chaud.
       *[other] { LIST($who) } ont eu chaud.
    }
recap-sentence-caught =
    { COUNT($who) ->
        [one] { LIST($who) } a subi le pire.
       *[other] { LIST($who) } ont subi le pire.
    }
recap-sentence-corrupt =
    { COUNT($who) ->
        [one] { LIST($who) } a changé, dit-on.
       *[other] { LIST($who) } ont changé, dit-on.
    }
recap-sentence-afflict = Le médecin refuse de commenter.
recap-sentence-sacrifice = { $subject } a tout donné pour sauver { $what }.
recap-sentence-character = La ville accueille { LIST($who) }.
recap-sentence-thing = Du nouveau dans nos pages : { LIST($who) }.
recap-sentence-harm = Prompt rétablissement à { LIST($who) }.
recap-sentence-handOff =
    { COUNT($who) ->
        [one] { LIST($who) } a fait courir des rumeurs.
       *[other] { LIST($who) } ont fait courir des rumeurs.
    }
recap-sentence-levelUp = Bravo à { LIST($who) } pour le niveau { $what }.
recap-sentence-xp = Le groupe a gagné { $count } XP.
recap-sentence-disclose = Une page du registre nous est parvenue.
recap-sentence-brief = On en parle aussi : { LIST($who) }.
recap-sentence-asTold = { $what }
recap-headline-sacrifice = { $subject } donne tout
recap-headline-dead = La ville pleure { $subject }
recap-headline-mad = { $subject } perd la raison
recap-headline-gone = { $subject } : est-ce fini ?
recap-headline-creature-1 = Fermez vos portes : { $subject }
recap-headline-creature-2 = { "" }
recap-headline-afflict = Qu’arrive-t-il à { LIST($who) } ?
recap-headline-event-1 = « Rien d’alarmant »
recap-headline-event-2 = Personne n’a rien vu
recap-headline-teach = { $subject } : un secret éclate
recap-headline-quarrel = Le ton monte avec { $subject }
recap-headline-corrupt = Inquiétude pour { LIST($who) }
recap-headline-give-1 = { $subject } : le malaise grandit
recap-headline-give-2 = { $subject } : que nous cache-t-on ?
recap-headline-give-3 = { "" }
recap-headline-goodScene = { $subject } : une amitié

## The Gazette’s final edition

finale-title = Dernière édition
finale-unsealWhy = Tout le monde lira tout le registre : choses, notes, créatures, rituels et XP retenus. Tu vois la page d’abord.
finale-truth = Ce que vos frissons sont devenus
finale-incidents =
    { $count ->
        [one] { $count } incident étrange
       *[other] { $count } incidents étranges
    }
finale-gave =
    { $count ->
        [one] { $who } a donné { $count } frisson
       *[other] { $who } a donné { $count } frissons
    }
finale-gift =
    { $count ->
        [one] { $thing } : { $count } frisson.
       *[other] { $thing } : { $count } frissons.
    }
finale-became = Cela a donné { LIST($made) }.
finale-spent = Le MJ y a puisé.
finale-waits = Cela attend toujours.
finale-theRest = Le reste : { LIST($things) }.
finale-lair = C’était un repaire ou un site.
finale-duty = Cela s’était agité, et le MJ devait encore en dépenser { $count }.
finale-creature =
    { $dice ->
        [one] { $dice } dé. Santé : { $health }.
       *[other] { $dice } dés. Santé : { $health }.
    }
finale-eventFiles = Événements
finale-event =
    { $dice ->
        [one] { $name } : { $dice } dé.
       *[other] { $name } : { $dice } dés.
    }
finale-leftOver = Ce qui restait
finale-heldXp = Le MJ retenait { $xp } XP.
finale-pool =
    { $count ->
        [one] Le MJ avait encore { $count } frisson à placer.
       *[other] Le MJ avait encore { $count } frissons à placer.
    }

## The web of the town

graph-title = La toile de la ville
graph-empty = Donne un frisson ou joue une belle scène, et le premier fil apparaît.
graph-xp = XP
graph-style-uncanny = Frissons
graph-style-care = Liens
graph-style-blows = Coups
graph-style-secret = Origine
graph-kind-person = Personne
graph-kind-place = Lieu
graph-kind-item = Objet
graph-kind-creature = Créature
graph-hidden = dans l’ombre
graph-lair = repaire
graph-mark-creepier = plus sinistre
graph-mark-inDanger = en danger
graph-holds =
    { $count ->
        [one] garde { $count } frisson, en a dépensé { $spent }
       *[other] garde { $count } frissons, en a dépensé { $spent }
    }
graph-really = en réalité { $alias }
graph-edge-give =
    { $points ->
        [one] { $from } a donné { $points } frisson { A($to) }.
       *[other] { $from } a donné { $points } frissons { A($to) }.
    }
graph-edge-confide =
    { $points ->
        [one] { $from } a confié { $points } frisson { A($to) }.
       *[other] { $from } a confié { $points } frissons { A($to) }.
    }
graph-edge-goodScene =
    { $points ->
        [one] { $from } a noué { $points } lien avec { $to }.
       *[other] { $from } a noué { $points } liens avec { $to }.
    }
graph-edge-heal =
    { $points ->
        [one] { $from } a dépensé { $points } lien avec { $to } pour guérir.
       *[other] { $from } a dépensé { $points } liens avec { $to } pour guérir.
    }
graph-edge-quarrel =
    { $points ->
        [one] { $from } a brisé { $points } lien avec { $to }.
       *[other] { $from } a brisé { $points } liens avec { $to }.
    }
graph-edge-grieve = { $from } a subi { $points } de choc pour { $to }.
graph-edge-attack = { $from } a fait { $points } aux dégâts contre { $to }.
graph-edge-struck = { $from } a infligé { $points } { A($to) }.
graph-edge-place =
    { $points ->
        [one] Tu as placé { $points } frisson ici.
       *[other] Tu as placé { $points } frissons ici.
    }
graph-edge-stir =
    { $points ->
        [one] Interagir a ajouté { $points } frisson.
       *[other] Interagir a ajouté { $points } frissons.
    }
graph-edge-spawn =
    { $points ->
        [one] { $from } a engendré { $to }, pour { $points } frisson.
       *[other] { $from } a engendré { $to }, pour { $points } frissons.
    }

## Playtest figures

stats-penalties = Personnages avec un malus au départ : { $started } sur { $characters }. Jets à −4 : { $penalised } sur { $rolls }.
stats-pace = Séances par niveau, à ce rythme : { NUMBER($sessions) }.
stats-odds-test = Tests réussis
stats-odds-save = Sauvegardes réussies
stats-odds-attack = Attaques réussies
stats-odds-free = Réussites sans malus
stats-odds-penalised = Réussites à −4
stats-odds-interact = Un 1 en interagissant
stats-creep-dice = Venus des dés
stats-creep-unsettle = Venus du MJ
stats-creep-handOff = Passés aux amis
stats-creep-give = Donnés aux choses
stats-creep-confide = Confiés
stats-corruption-hp = À 0 PV
stats-corruption-sp = À 0 PS
stats-corruption-ritual = Par un rituel
stats-corruption-mutation = Mutations
stats-corruption-delusion = Délires
stats-xp-sighting = Apparitions
stats-xp-investigating = Enquêtes
stats-xp-studying = Études
stats-xp-surviving = Survie
stats-xp-ritual = Rituels
stats-xp-other = Autres, ou retenus
stats-bySession-rolls = Jets
stats-bySession-give = Frissons donnés
stats-bySession-harm = Pertes
stats-bySession-xp = XP
stats-sealed-place = Frissons placés
stats-sealed-stir = Frissons gagnés sur un 1
stats-sealed-spend = Dépensés en événements
stats-sealed-spawn = Dépensés en créatures
stats-sealed-held = XP retenus

## Printed pages

print-over =
    { $byMaximum ->
        [true]
            { $track ->
                [hp] si frissons > PV max.
               *[sp] si frissons > PS max.
            }
       *[false]
            { $track ->
                [hp] si frissons > PV
               *[sp] si frissons > PS
            }
    }
print-corrupts = Une à 0 PV ou 0 PS. Au-delà des PV max. : une mutation. Au-delà des PS max. : un délire.
print-level = Niveau
print-test = Test
print-creatures = Créatures
print-deals =
    { $track ->
        [hp] Un coup retire 1d6 PV.
       *[sp] Un coup retire 1d6 PS.
    }
print-needs = Lance un d20 : { $target } ou plus réussit.
print-ruling-characters = Ton jet est aussi ton maximum.
print-ruling-events = Chaque frisson de plus ajoute un dé. La sauvegarde est un test physique contre les dégâts, mental contre le choc.
print-ruling-fighting = Une attaque est un test physique, pour d4, ou d6 avec une arme.
print-ruling-levels = Le maximum monte aussi.
print-ruling-mornings = Jamais au-delà du maximum.
print-ruling-ties = Un lien soigne un point.
print-ruling-casting = On paie à la fin. Il échoue si tous les officiants sont à 0 PV ou 0 PS.
print-otherwise-penaltyByMaximum = Compare aux PV et PS actuels.
print-otherwise-xpForPointsRolled = Seuls les points vraiment perdus comptent.
print-otherwise-saveHalves = Une réussite évite tout.
print-otherwise-afflictionWhenCrossing = Chaque point au-delà compte.
print-otherwise-poolCarriesOver = Le reste est perdu.
