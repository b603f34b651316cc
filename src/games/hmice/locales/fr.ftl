### HMice in French. The comments for translators are in en.ftl.

## Stats and skills

stat-agility = Agilité
stat-brawn = Force
stat-cleverness = Astuce
stat-perception = Perception
stat-magic = Magie

skill-acrobatics = Acrobatie
skill-stealth = Discrétion
skill-tinkering = Bricolage
skill-climbing = Escalade
skill-hauling = Portage
skill-swimming = Nage
skill-healing = Soins
skill-learning = Érudition
skill-persuasion = Persuasion
skill-foraging = Cueillette
skill-lookout = Guet
skill-tracking = Pistage
skill-compel = Emprise
skill-reshape = Modelage
skill-tug = Traction
skill-spark = Étincelle
skill-scry = Voyance
skill-whisper = Murmure
skill-disguise = Illusion

## Words that many screens use

figure-hp = PV
figure-fatigue = Fatigue
figure-focus = Visée
figure-hero = Héros

points-hero =
    { $points ->
        [one] { $points } point d’héroïsme
       *[other] { $points } points d’héroïsme
    }
points-skillPoints =
    { $points ->
        [one] { $points } point de compétence
       *[other] { $points } points de compétence
    }
points-powerPoints =
    { $points ->
        [one] { $points } point de pouvoir
       *[other] { $points } points de pouvoir
    }

percent = { $percent } %

side-foe = Ennemi
side-friend = Allié
side-cover = Abri
side-load = Charge

style-melee = Mêlée
style-missile = Tir
style-thrown = Lancer
style-dodge = Esquive

effort-effortless = Sans effort
effort-normal = Normal
effort-draining = Fatigant
effort-veryDraining = Épuisant

size-small = Petit
size-large = Grand

result-failure = Échec
result-partial = Partielle
result-success = Réussite
result-overwhelming = Écrasante
result-double = Double
result-triple = Triple

fate-up = Debout
fate-out = K.-O.
fate-dying = À l’agonie
fate-dead = Sans vie

familiarity-region = Région
familiarity-weapon = Arme
familiarity-creature = Créature

tab-tale = Conte
tab-lore = Savoir
tab-prep = Prépa

something = Quelque chose

unarmed = Dents et griffes
either = { $one } ou { $other }
partialMeans = Ça marche, à un prix que fixe le MJ.

## How a roll came out

outcome =
    { $outcome ->
        [failure] échec
        [partial] réussite partielle
       *[success]
            { $steps ->
               *[1] réussite
                [2] réussite écrasante
                [3] réussite doublement écrasante
                [4] réussite triplement écrasante
            }
        [tie] égalité
        [defeat]
            { $steps ->
               *[1] défaite
                [2] défaite écrasante
                [3] défaite doublement écrasante
                [4] défaite triplement écrasante
            }
        [miss] raté
        [hit]
            { $steps ->
               *[1] touché
                [2] coup écrasant
                [3] coup doublement écrasant
                [4] coup triplement écrasant
            }
        [dodged] esquive
        [taken]
            { $steps ->
               *[1] coup reçu
                [2] coup écrasant reçu
                [3] coup doublement écrasant reçu
                [4] coup triplement écrasant reçu
            }
    }

## The sheet

sheet-fatigueLeft = reste { $points }
sheet-owes = doit { $points }
sheet-armour = Arm. { $level }
sheet-roll = Lancer { $what }, { SIGNED($bonus) }, { $percent } %
sheet-treat = Soigner { $name } du venin
sheet-treatBand = Traiter le venin : { $name }
sheet-unspent = Points à dépenser : { $points }
sheet-extras = Ajouter au prochain jet
sheet-useFocus = Visée +1
sheet-against =
    { $bonus ->
        [0] contre { $difficulty }
       *[other] contre { $difficulty }, { SIGNED($bonus) }
    }
sheet-checks = Tests
sheet-scene = En scène
sheet-emptyScene = Quand le MJ demande ce que tu fais, touche une caractéristique ou une compétence pour la lancer.
sheet-turn-mice = Tour { $round } : aux souris
sheet-turn-foes = Tour { $round } : aux ennemis
sheet-acted = Tu as agi
sheet-endTurn = Finir mon tour
sheet-waiting = On attend le jet du téléphone du MJ.
sheet-standing = { $standing } debout
sheet-harm = Dégâts
sheet-focus = Visée
sheet-other = Jet
sheet-cast = Sorts
sheet-powers = Pouvoir
sheet-attack = Attaque

## What is due

due-label-brace = Jet de blessure
due-label-choice = Choix à faire
due-label-damage = Dégâts à lancer
due-label-venom = Test de venin
due-label-dodge = Doit esquiver
due-label-oppose = Jet opposé
due-label-check = Test à faire
due-label-rest = Jet de guérison
due-label-catchUp = Rattrapage
due-roll =
    { $hasPercent ->
        [true] Lancer { $what } { SIGNED($bonus) } · { $percent } %
       *[false] Lancer { $what } { SIGNED($bonus) }
    }
due-pass = Passer
due-check = Le MJ demande : { $what } contre { $against }
due-needs = Il te manque la familiarité « { $name } ».
due-opposed = { $name } a fait { $total } contre toi
due-attacked = { $name } t’attaque avec { $total }
due-otherWay = Autrement
due-dodge =
    { $more ->
        [0] On t’attaque : { $name }
       *[other] On t’attaque : { $name } (encore { $more } à venir)
    }
due-hit = Coup au but : { $name }
due-damage =
    { $brawn ->
        [0] Lancer { $dice }d6 de dégâts
       *[other] Lancer { $dice }d6{ SIGNED($brawn) } de dégâts
    }
due-twelve = 12 naturel : { outcome }
due-overwhelming = Ton sort : { outcome }
due-choice-keep = Garder ce jet
due-choice-hero = Dépenser un point d’héroïsme : { outcome }
due-choice-focus = Dépenser ta Visée : { outcome }
due-choice-drop = Récupérer le coût : { outcome }
due-injured = Une blessure te laisse à { NUMERAL($left) } PV
due-fate = { $fate } { $percent } %
due-brace = Faire le jet
due-noWorse = Pas pire
due-noRoll = Qu’il en soit ainsi
due-venom =
    { $failures ->
        [one] Le venin se répand : { $failures } échec sur 3
       *[other] Le venin se répand : { $failures } échecs sur 3
    }
due-rest = Une nuit de sommeil
due-heal = Regagner 1d6 PV

## A mouse’s condition

condition-out = K.-O.
condition-dying = À l’agonie
condition-dead = Sans vie
condition-wakesIn =
    { $minutes ->
        [one] Tu reviens à toi dans { $minutes } minute.
       *[other] Tu reviens à toi dans { $minutes } minutes.
    }
condition-diesIn =
    { $minutes ->
        [one] Sans magie, tu meurs dans { $minutes } minute.
       *[other] Sans magie, tu meurs dans { $minutes } minutes.
    }
condition-awake = Tu as tous tes esprits, et tu peux agir.
condition-untilTreated = Tu dors tant que le venin n’est pas traité.
condition-revivable = Jusqu’à la prochaine nuit, Résurrection peut te ramener.
condition-beyond = Il est trop tard pour Résurrection.
condition-wake = Revenir à toi (1 point d’héroïsme)
condition-bury = Mettre en terre
condition-clock = { $fate } : { $minutes } min
condition-poisoned = Venin, { $failures } sur 3
condition-captured = En captivité
condition-acted = A agi

## Harm and healing

harm-title = Dégâts et soins
harm-armoured = Mon armure en arrête { $level }
harm-take = Subir des dégâts
harm-lose =
    { $points ->
        [one] Subir { $points } dégât
       *[other] Subir { $points } dégâts
    }
harm-heal = Guérir
harm-gain = Regagner { $points } PV

## Another roll, and its odds

roll-title = Un autre jet
roll-next = Le prochain jet
roll-stat = Caractéristique
roll-skill = Compétence
roll-noSkill = Aucune
roll-against = Difficulté
roll-bonus = Bonus ou malus
roll-odds = Les chances
roll-sum = 2d6 { $terms }, contre { $against }
roll-answering = En face : { $stat }
roll-ways = { $ways }/36
roll-roll = Lancer
roll-done = Terminé
roll-opposed = Ou lancer contre
roll-answeredWith = En face, on répond avec

term-armour = armure
term-focus = Visée
term-cover = abri
term-subtlety = subtilité
term-bonus = circonstances

## Attacking

attack-title = Attaquer
attack-nobody = Aucun ennemi en scène.
attack-friends = Attaquer un allié
attack-with = Attaquer { $target } : { $weapon }, { SIGNED($bonus) }

## Magic and powers

cast-title = Magie et pouvoirs
cast-none = Cette souris n’a ni Art, ni sorcellerie, ni pouvoir. Ils s’achètent avec des points de pouvoir, au dos de la fiche.
cast-size = Ampleur
cast-effort = Effort
cast-subtlety = Malus de subtilité
cast-hero = Points d’héroïsme au lieu de Fatigue
cast-target = Sur qui
cast-nobody = Aucun ennemi
cast-art = Art
cast-always = Toujours actif
cast-cost =
    { COUNT($costs) ->
        [0] Coût : aucun.
       *[other] Coût : { LIST($costs) }.
    }
cast-use = Utiliser { $name }
cast-roll = Lancer { $name } contre { $against }

cost-fatigue = { $points } de Fatigue
cost-concentration = une concentration totale
cost-focus = ta Visée

## The back of the sheet

details-armour = Armure
details-armoured = Dégâts subis −{ $level }, et −{ $level } aux tests d’Agilité.
details-name = Nom
details-gear = Équipement
details-notes = Notes
details-combat = Combat
details-change = Dépenser des points ou s’équiper
details-toSpend = { $points } à dépenser
details-weapons = Armes
details-familiarities = Familiarités
details-magic = Magie et pouvoirs
details-resources = Ressources
details-duty = Devoir
details-report = Un rapport à envoyer
details-send = Envoyer le rapport
details-sentOn = Jour { $day }
details-noReports = Aucun rapport pour l’instant.
details-chronicle = Chronique

## Making a mouse

newCharacter-another = Créer une souris

builder-title = Qui es-tu ?
builder-pregens = Prendre une souris toute faite
builder-taken = Déjà prise
builder-own = Créer la mienne
builder-name = Le nom de ta souris
builder-steps-stats = Stats
builder-steps-skills = Compét.
builder-steps-powers = Pouvoirs
builder-steps-gear = Sac
builder-step = Étape
builder-next = Suite : { $step }
builder-finish = Terminer
builder-left-statPoints = stats
builder-left-skillPoints = comp.
builder-left-regionPoints = région
builder-left-powerPoints = pouvoir
builder-overspent =
    { $points ->
        [one] { $name } a dépensé { $points } point de trop.
       *[other] { $name } a dépensé { $points } points de trop.
    }
builder-pointsLeft = Il reste
builder-aboutStats-agility = Vivacité, pattes de velours et lames
builder-aboutStats-brawn = Muscles et endurance
builder-aboutStats-cleverness = Esprit, charme et connaissances
builder-aboutStats-perception = Sens aiguisés et tir précis
builder-aboutStats-magic = Lancer des sorts et y résister. À 0 ou moins, aucun sort
builder-skill = { $name } ({ $stat })
builder-skills = Compétences
builder-ownSkill = Une compétence à toi
builder-unadded = Il reste à ajouter « { $name } ». Touche son type en dessous, ou efface le champ.
builder-instead = Prendre plutôt une souris toute faite
builder-addAs = Ajouter : { $kind }
builder-familiarities = Familiarités
builder-aboutFamiliarities = Les régions où tu as vécu puisent d’abord dans leurs 4 points. Le reste coûte des points de compétence.
builder-familiarity = Une région, arme ou créature
builder-arts = Arts
builder-priesthood = Clergé
builder-armour = Armure
builder-aboutArmour = Chaque niveau arrête 1 dégât, et retire 1 aux tests d’Agilité.
builder-weapons = Armes
builder-weapon = Une arme
builder-drop = Retirer { $name }

## The Tale tab

tale-title = Le conte
tale-party = Les souris
tale-scenes = L’histoire jusqu’ici
tale-search = Chercher dans l’histoire
tale-noScenes = Chaque scène apparaît ici quand le MJ la commence.
tale-notes = Ce que nous savons

## The GM’s screen

gm-dock-night = Nuit
gm-dock-grant = Donner
gm-dock-creature = Créature
gm-dock-scene = Scène
gm-dock-call = Test
gm-session = Séance et places
gm-everyone = Tous
gm-due-unknown = Aucun chiffre au registre pour { $name }
gm-due-unknownWhy = Ces créatures viennent du registre d’un ancien MJ. Fais-les sortir, et fais entrer les tiennes.
gm-due-dice = Lance pour { $name }, contre { $mouse }
gm-due-venom = Lance pour { $name }, contre le venin
gm-due-roll = Saisir les dés
gm-due-dying = À l’agonie : { LIST($names) }
gm-due-out = K.-O. : { LIST($names) }
gm-due-minute = Une minute passe
gm-fight-start-mice = Combat : souris d’abord
gm-fight-start-foes = Combat : ennemis d’abord
gm-fight-pass-mice = Aux ennemis
gm-fight-pass-foes = Aux souris
gm-fight-end = Finir le combat
gm-fight-waitingFor = On attend : { LIST($names) }
gm-fight-allActed = Tout le monde a agi.
gm-fight-attack = Attaque
gm-fight-attackAll = { $name } : attaquer les souris
gm-fight-attackBand = { $name } : attaquer { $foe }
gm-band-figures =
    { $damage ->
        [0] Attaque { SIGNED($attack) } · Esquive { SIGNED($dodge) } · dégâts d6
       *[other] Attaque { SIGNED($attack) } · Esquive { SIGNED($dodge) } · dégâts d6{ SIGNED($damage) }
    }
gm-band-health = N° { $nth } : { $hp } PV
gm-band-left = { $standing } debout · PV { $health }
gm-band-attackers = Combien attaquent une souris
gm-band-onMice = Attaquer
gm-band-allMice = Toutes, à parts égales
gm-band-onBands = Ou attaquer, avec jets automatiques
gm-band-harm = Ôter des PV au premier debout, sans compter l’armure
gm-band-lose = Ôter { $points } PV
gm-band-sendOff = Faire sortir
gm-bringOn-title = Faire entrer une créature
gm-bringOn-count = Combien
gm-bringOn-none = Ton registre n’a pas encore de créatures.
gm-bringOn-stock = Ajouter celles du scénario d’Halloween
gm-bringOn-cast = Faire entrer : { $band }
gm-scene-why = Qui a du venin dans le sang refait un test.
gm-scene-first = Relie les téléphones des joueurs, laisse chacun prendre une souris, et commence.
gm-scene-none = Aucune scène en cours. Touche Scène pour en nommer une, ou Créature pour faire entrer un ennemi.
gm-scene-stillHere = Encore en scène : { LIST($names) }
gm-scene-stay = Les garder
gm-scene-leave = Les faire sortir
gm-call-title = Demander un test
gm-call-who = À qui
gm-call-against = Difficulté
gm-call-needs = Familiarité requise (facultatif)
gm-call-asked = { $what } contre { $against }
gm-call-waiting = doit lancer
gm-call-passed = n’a pas lancé
gm-call-stats = Une caractéristique
gm-call-skills = Ou une compétence
gm-call-either = Au choix entre deux : chacun lance le meilleur
gm-call-partial = Partielle : ça marche, mais ça coûte du temps, du bruit ou un objet. Dis lequel.
gm-grant-title = Donner des points
gm-grant-what = Lesquels
gm-grant-pools-hero = Héroïsme
gm-grant-pools-skillPoints = Compétence
gm-grant-pools-powerPoints = Pouvoir
gm-grant-to = { $points } pour { $name }
gm-conditions-title = Venin, capture et clémence
gm-conditions-poisoned = Venin
gm-conditions-captured = En captivité
gm-conditions-recover = Ranimer

## The haul

haul-progress =
    { $knocks ->
        [0] Étape { $nth } sur { $stretches }
        [one] Étape { $nth } sur { $stretches } · { $knocks } choc
       *[other] Étape { $nth } sur { $stretches } · { $knocks } chocs
    }
haul-stretches =
    { $stretches ->
        [one] { $stretches } étape
       *[other] { $stretches } étapes
    }
haul-toGo =
    { $stretches ->
        [one] étape à faire
       *[other] étapes à faire
    }
haul-how = Demande un test à tous pour cette étape.
haul-on-well = Avancer : tout va bien
haul-on-costly = Avancer, en y laissant quelque chose
haul-on-knock = Avancer : la charge prend un choc
haul-arrives-whole = La charge arrive intacte.
haul-arrives-battered = La charge arrive cabossée.
haul-arrives-broken = La charge arrive en morceaux.
event-haul = Les souris ont empoigné les cordes : { $name }.
event-stretch =
    { $went ->
        [well] { $name } : une étape sans encombre.
        [costly] { $name } : une étape chèrement gagnée.
       *[knock] { $name } : une mauvaise étape, et un rude choc.
    }

## Lore

lore-kind-sorcery-all = Sorcelleries
lore-kind-sorcery-add = Écrire une sorcellerie
lore-kind-power-all = Pouvoirs
lore-kind-power-add = Écrire un pouvoir
lore-kind-priesthood-all = Clergés
lore-kind-priesthood-add = Décrire un clergé
lore-kind-creature-all = Créatures
lore-kind-creature-add = Décrire une créature
lore-kind-place-all = Lieux
lore-kind-place-add = Décrire un lieu
lore-editMap = Modifier la carte
lore-kind-rite-all = Pactes et rites
lore-kind-rite-add = Écrire un pacte ou un rite
lore-search = Chercher dans le savoir
lore-open = Ouvrir
lore-openNamed = Ouvrir { $name }
lore-sorcery =
    { $high ->
        [true] Haute Sorcellerie ({ $art })
       *[false] Basse Sorcellerie ({ $art })
    }
lore-price =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
lore-needsFocus = demande une Visée
lore-figures =
    { $armour ->
        [0]
            { $venom ->
                [true] { $hp } PV, venin
               *[false] { $hp } PV
            }
       *[other]
            { $venom ->
                [true] { $hp } PV, armure { $armour }, venin
               *[false] { $hp } PV, armure { $armour }
            }
    }
lore-revealed = Révélé
lore-editedSince = La table a l’ancien texte

## The lore editor

editor-name = Nom
editor-text = Description
editor-told = Ce qu’on dit aux joueurs
editor-notes = Notes rien que pour toi
editor-art = Art
editor-high = C’est une Haute Sorcellerie : elle demande son Art, et coûte 2 de Fatigue
editor-price = Prix en points de pouvoir
editor-effort = Effort
editor-stat = Se lance avec
editor-harms = Une réussite inflige des dégâts à un ennemi
editor-needsFocus = Se déclenche avec une Visée
editor-resources = Ce qu’il offre
editor-duty = Ce qu’il exige
editor-side = Camp
editor-style = Sa façon de combattre
editor-hp = PV
editor-armour = Armure
editor-venom = Ses coups sont venimeux
editor-poisoned = Entre en scène avec du venin dans le sang
editor-stretches = Étapes du trajet
editor-save = Enregistrer
editor-add = L’ajouter
editor-rename = Renommer
editor-strike = Rayer
editor-exampleCheck = Pistage contre 9
editor-reveal = Révéler à la table
editor-retell = Donner ce texte à la table

## Lore files

loreFile-title = D’une table à l’autre
loreFile-save = Enregistrer le savoir dans un fichier
loreFile-name = { $table } savoir.json
loreFile-open = Importer un fichier de savoir
loreFile-forEveryone = Toute la table lira ceci
loreFile-preview = Dans le fichier
loreFile-add =
    { $count ->
        [one] Ajouter { $count } entrée
       *[other] Ajouter { $count } entrées
    }
loreFile-added =
    { $count ->
        [one] { $count } entrée ajoutée au savoir.
       *[other] { $count } entrées ajoutées au savoir.
    }
loreFile-known = De côté, car cette table les a déjà sous ce nom
loreFile-sealed = Laissés de côté : le MJ les importe dans Prépa
loreFile-untitled = Le fichier de savoir
loreFile-nothingNew = Rien de nouveau à ajouter.
loreFile-problem-tooLarge = Ce fichier dépasse 16 Mo : c’est trop pour du savoir.
loreFile-problem-notText = Ce fichier n’est pas du texte UTF-8. Enregistre-le en UTF-8, ou de nouveau depuis Porchlight.
loreFile-problem-notJson = Ce fichier n’est pas du JSON complet et valide. Il est peut-être tronqué, ou contient un commentaire, une virgule en trop ou un autre texte.
loreFile-problem-notLore = C’est du JSON, mais pas un fichier de savoir HMice.
loreFile-problem-newer = Ce savoir vient d’un Porchlight plus récent. Mets celui-ci à jour pour l’ouvrir.
loreFile-problem-empty = Ce fichier ne contient aucun savoir.
loreFile-problem-tooMany = Un fichier de savoir contient au plus 1 000 entrées.
loreFile-longEntry =
    { $hasName ->
        [true] Entrée { $nth } ({ $name }) : le champ « { $field } » est trop long, la limite est de { NUMBER($most) }. Rien n’a été ajouté.
       *[false] Entrée { $nth } : le champ « { $field } » est trop long, la limite est de { NUMBER($most) }. Rien n’a été ajouté.
    }
loreFile-badEntry =
    { $hasName ->
        [true] Entrée { $nth } ({ $name }) : le champ « { $field } » manque ou est incorrect. Rien n’a été ajouté.
       *[false] Entrée { $nth } : le champ « { $field } » manque ou est incorrect. Rien n’a été ajouté.
    }

## Suggested names and details

suggest-creature-name = [Bardane|Mélisse|Caillou|Ortie|Pépin|Guimauve] [le crapaud|la belette|la pie|le scarabée|la taupe|le triton]
suggest-creature-detail = [Le soir|À la pleine lune|Au premier gel|Quand le hibou crie|Les jours de fête], [la bête vend des devinettes|la bête se coiffe d’un dé à coudre|la bête mendie de la confiture|la bête cherche un bouton perdu|la bête berce les escargots].
suggest-scene-name = [La théière|La botte|La souche|Le moulin|Le marché] [sous la mousse|des fées|d’or|qui dort|de travers]
suggest-scene-detail = [Le soir|À la pleine lune|Au premier gel|Quand le hibou crie|Les jours de fête], [des lucioles montrent le chemin|une petite porte s’ouvre|ça sent la tarte chaude|les champignons bavardent|une feuille sert de bac].

## House rules

houseRule-bestFamiliarity = Seule la meilleure familiarité s’ajoute à un jet
houseRule-focusRaises = La Visée peut améliorer un 12 naturel, à la place d’un point d’héroïsme
houseRule-higherStat = Le combat utilise la meilleure caractéristique de chaque paire, pas les deux
houseRule-armourInCombat = L’armure gêne aussi les jets de combat avec Agilité
houseRule-olderFatigue = Un grand sort coûte toujours 1 de Fatigue, sauf sur un 12 naturel
houseRule-olderPrice = Une Haute Sorcellerie coûte au moins 2 points
houseRule-skillPoints = Points de compétence au départ
houseRule-powerPoints = Points de pouvoir au départ
houseRule-baseHp = PV au départ, avant la Force

## Real dice

die-two-1 = Le premier des deux dés
die-two-2 = Le second des deux dés
die-contest-1 = Le premier dé de la créature
die-contest-2 = Le second dé de la créature
die-bandResist-1 = Le premier dé de la créature
die-bandResist-2 = Le second dé de la créature
die-damage-1 = Dégâts
die-wound-1 = Les dégâts de la créature
die-brace-1 = Pour la blessure
die-rest-1 = PV regagnés
die-skirmish-1 = Pour les créatures

## Why something was refused

refusal-noName = Il faut un nom, ou quelques mots.
refusal-statRange = Une caractéristique va de −1 à 4.
refusal-noStatPoints = Les cinq caractéristiques font 7 en tout. Baisses-en d’abord une autre.
refusal-statPointsLeft = Les cinq caractéristiques doivent faire 7. Dépense d’abord le reste.
refusal-rankRange = Une compétence va de −1 à 4, et une familiarité de 1 à 4.
refusal-noSkillPoints = Il ne reste plus de points de compétence pour ça.
refusal-noPowerPoints = Il ne reste pas assez de points de pouvoir pour ça.
refusal-armourRange = L’armure va de 0 à 4.
refusal-namedTwice = Ce nom est déjà pris.
refusal-changedMeanwhile = Cette souris a changé entre-temps sur un autre téléphone. Ferme, puis recommence.
refusal-needsMagic = Les Arts et les sorcelleries demandent au moins 1 en Magie.
refusal-needsArt = Une Haute Sorcellerie, ou la compétence d’un Art, demande cet Art.
refusal-notKnown = Cette souris n’a pas cela.
refusal-notFamiliar = Ce test demande une familiarité que cette souris n’a pas.
refusal-outCold = Une souris évanouie ne peut rien faire.
refusal-dead = Cette souris est morte.
refusal-asleep = Le venin les tient endormis tant qu’on ne les soigne pas.
refusal-hauling = Cette scène a déjà sa charge. Commence une autre scène pour la suivante.
refusal-captured = Une souris captive n’a pas d’armes.
refusal-noFocus = Il faut une Visée. Prends d’abord une action pour viser.
refusal-focused = Une souris n’a qu’une Visée à la fois.
refusal-noHeroPoint = Aucun point d’héroïsme à dépenser.
refusal-tooTired = Il ne reste pas assez de Fatigue. Un point d’héroïsme peut en remplacer 1.
refusal-noSuchTarget = Cette cible n’est plus là, ou plus debout.
refusal-beyondRevival = Résurrection demande quelqu’un à l’agonie, ou mort depuis la dernière nuit.
refusal-notPoisoned = Cette souris n’a pas de venin dans le sang.
refusal-nobodyDown = Personne n’est K.-O. ni à l’agonie : rien à décompter.
refusal-injuryWaits = Lance d’abord le dé de la blessure. La Force pourra changer ensuite.
refusal-someoneDying = Une souris est à l’agonie, ou doit encore lancer pour sa vie. Sauve-la, ou laisse passer les minutes, avant la nuit.
refusal-inAFight = Personne ne dort en plein combat. Finis-le d’abord.
refusal-nobodyPresent = Aucune souris n’est là et debout.
refusal-noSuchLore = Cela ne figure plus dans le savoir.
refusal-loreInUse = Une souris l’a sur sa fiche. Il faut d’abord l’en retirer.
refusal-noPriesthood = Seuls les membres d’un clergé envoient des rapports.

## The history

event-mouse = { $who } a rejoint le conte.
event-rebuild = { $who } a changé de compétences, de pouvoirs ou d’équipement.
event-grant =
    { COUNT($to) ->
        [1]
            { $pool ->
               *[hero] { LIST($to) } a gagné { points-hero }.
                [skillPoints] { LIST($to) } a gagné { points-skillPoints }.
                [powerPoints] { LIST($to) } a gagné { points-powerPoints }.
            }
       *[other]
            { $pool ->
               *[hero] { LIST($to) } ont gagné { points-hero }.
                [skillPoints] { LIST($to) } ont gagné { points-skillPoints }.
                [powerPoints] { LIST($to) } ont gagné { points-powerPoints }.
            }
    }
event-check = Jet { DE($who) } : { outcome } contre { $against } ({ $sum }).
event-call =
    { $hasFamiliarity ->
        [true] Le MJ a demandé { A(LIST($to)) } un test { DE($what) } contre { $against } (familiarité : { $familiarity }).
       *[false] Le MJ a demandé { A(LIST($to)) } un test { DE($what) } contre { $against }.
    }
event-pass = { $who } n’a pas lancé.
event-choose =
    { $choice ->
       *[keep] { $who } a gardé son jet : { outcome }.
        [hero] { $who } a dépensé un point d’héroïsme : { outcome }.
        [focus] { $who } a dépensé sa Visée : { outcome }.
        [drop] { $who } a cédé un cran pour garder ses forces : { outcome }.
    }
event-focus = { $who } a pris le temps de viser.
event-challenge = Jet { DE($who) } contre { $target } : { $sum }.
event-attack =
    { $hasWeapon ->
        [true] { $who } a attaqué { $target } ({ $weapon }) : { $sum }.
       *[false] { $who } a attaqué { $target } : { $sum }.
    }
event-dodge = { $who } a tenté d’esquiver { $target } : { $sum }.
event-oppose = { $who } contre { $target } : { outcome } ({ $sum }).
event-contest = { $who } contre { $target } : { outcome }.
event-damage =
    { $points ->
        [one] { $who } a infligé { $points } dégât { A($target) }, moins l’armure.
       *[other] { $who } a infligé { $points } dégâts { A($target) }, moins l’armure.
    }
event-blow =
    { $fell ->
        [true]
            { $standing ->
                [0] { $who } a abattu sa cible. { $band } : plus personne debout.
               *[other] { $who } a abattu sa cible. { $band } : { $standing } debout.
            }
       *[false]
            { $standing ->
                [0] { $who } a porté son coup. { $band } : plus personne debout.
               *[other] { $who } a porté son coup. { $band } : { $standing } debout.
            }
    }
event-wound =
    { $points ->
        [0] { $who } a encaissé un coup sans mal ({ $band }).
        [one]
            { $venom ->
                [true] { $who } a subi { $points } dégât et du venin ({ $band }).
               *[false] { $who } a subi { $points } dégât ({ $band }).
            }
       *[other]
            { $venom ->
                [true] { $who } a subi { $points } dégâts et du venin ({ $band }).
               *[false] { $who } a subi { $points } dégâts ({ $band }).
            }
    }
event-hurt =
    { $points ->
        [one] { $who } a subi { $points } dégât.
       *[other] { $who } a subi { $points } dégâts.
    }
event-mend = { $who } a regagné { $points } PV.
event-brace =
    { $stillOut ->
        [true] À { NUMERAL($left) } PV, { $who } reste sans connaissance.
       *[false]
            { $fate ->
                [up] À { NUMERAL($left) } PV, { $who } reste debout.
                [out] À { NUMERAL($left) } PV, { $who } s’évanouit.
                [dying] À { NUMERAL($left) } PV, { $who } est à l’agonie.
               *[dead] À { NUMERAL($left) } PV, { $who } meurt.
            }
    }
event-wake = { $who } a dépensé un point d’héroïsme et repris connaissance.
event-minute = Une minute a passé.
event-minute-woke = { $who } a repris connaissance.
event-minute-died = { $who } a succombé.
event-recover = On a ranimé { $who }.
event-capture =
    { $on ->
        [true] { $who } est en captivité.
       *[false] { $who } est libre.
    }
event-bury = { $who } repose en paix.
event-poison =
    { $on ->
        [true] { $who } a du venin dans le sang.
       *[false] { $who } n’a plus de venin dans le sang.
    }
event-resist = { $who } a lutté contre le venin : { outcome } contre { $against } ({ $sum }).
event-treat = { $who } a traité le venin { DE($target) } : { outcome } contre { $against } ({ $sum }).
event-poisonBand =
    { $on ->
        [true] Du venin dans le sang : { $band }.
       *[false] Plus de venin : { $band }.
    }
event-bandResist =
    { $outcome ->
        [held] { $band } : le venin est contenu, pour l’instant.
        [out] { $band } : sans connaissance, jusqu’à ce qu’on traite le venin.
       *[spreads] { $band } : le venin gagne, { $failures } sur 3.
    }
spellUsed =
    { $large ->
        [true]
            { $hasTarget ->
                [true] { $who } a utilisé { $what } en grand sur { $target }
               *[false] { $who } a utilisé { $what } en grand
            }
       *[false]
            { $hasTarget ->
                [true] { $who } a utilisé { $what } sur { $target }
               *[false] { $who } a utilisé { $what }
            }
    }
event-cast =
    { COUNT($costs) ->
        [0] { spellUsed } : { outcome } contre { $against } ({ $sum }).
       *[other] { spellUsed }, pour { LIST($costs) } : { outcome } contre { $against } ({ $sum }).
    }
event-work =
    { COUNT($costs) ->
        [0] { spellUsed }.
       *[other] { spellUsed }, pour { LIST($costs) }.
    }
event-turn =
    { $side ->
        [none] Le combat a pris fin.
        [mice] Tour { $round } : aux souris.
       *[foes] Tour { $round } : aux ennemis.
    }
event-acted = { $who } a agi.
event-band = Entrée en scène : { $band }.
event-standing =
    { $standing ->
        [0] { $band } : plus personne debout.
       *[other] { $band } : { $standing } debout.
    }
event-sendOff = Sortie de scène : { $band }.
event-onslaught = { $band } : attaque contre { LIST($targets) }.
event-skirmish =
    { $standing ->
        [0] { $band } à l’attaque. { $target } : plus personne debout.
       *[other] { $band } à l’attaque. { $target } : { $standing } debout.
    }
event-night = Une nuit a passé. Jour { $day }.
event-rest = Une nuit de sommeil a rendu { $points } PV { A($who) }.
event-scene = Scène : { $name }
event-lore =
    { $struck ->
        [true] Page rayée : { $name }.
       *[false] Page écrite : { $name }.
    }
event-rite = Un rite se dévoile : { $name }.
event-report = { $who } a envoyé un rapport.
event-foeRoll = Jet pour { $band } : { $sum }.
event-foeHurt = { $band } : { $points } PV en moins.

## The names of numbers in the history

account-of = { $name } : { $what }
account-maximum = { $what } (maximum)
account-nth = { $name }, n° { $nth }
account-hp = PV
account-fatigue = réserve de Fatigue
account-focus = Visée
account-hero = points d’héroïsme
account-skillPoints = points de compétence reçus
account-powerPoints = points de pouvoir reçus

## The chronicle

recap-masthead = Chronique : { $table }
recap-empty = La page est blanche. Commence une scène, ose quelque chose, et ce sera écrit ici.
recap-quiet = En chemin
recap-margin = En marge
recap-sentence-mouse =
    { COUNT($who) ->
        [1] { LIST($who) } a rejoint la compagnie.
       *[other] { LIST($who) } ont rejoint la compagnie.
    }
recap-sentence-foes = Alors, le danger a surgi : { LIST($who) }.
recap-sentence-friends = En renfort : { LIST($who) }.
recap-sentence-passed =
    { COUNT($who) ->
        [1] { LIST($who) } a été à la hauteur.
       *[other] { LIST($who) } ont été à la hauteur.
    }
recap-sentence-failed = La chance a tourné pour { LIST($who) }.
recap-sentence-great =
    { COUNT($who) ->
        [1]
            { $hasWhat ->
                [true] { LIST($who) } a accompli un exploit ({ $what }) qu’on chante encore.
               *[false] { LIST($who) } a accompli un exploit qu’on chante encore.
            }
       *[other]
            { $hasWhat ->
                [true] { LIST($who) } ont accompli un exploit ({ $what }) qu’on chante encore.
               *[false] { LIST($who) } ont accompli un exploit qu’on chante encore.
            }
    }
recap-sentence-cast =
    { COUNT($who) ->
        [1] { LIST($who) } a fait appel à { $what }.
       *[other] { LIST($who) } ont fait appel à { $what }.
    }
recap-sentence-fizzled =
    { COUNT($who) ->
        [1] { LIST($who) } a fait appel à { $what }, en vain.
       *[other] { LIST($who) } ont fait appel à { $what }, en vain.
    }
recap-sentence-fight = Il a fallu se battre.
recap-sentence-mighty =
    { COUNT($who) ->
        [1] { LIST($who) } a frappé comme la foudre.
       *[other] { LIST($who) } ont frappé comme la foudre.
    }
recap-sentence-felled =
    { COUNT($who) ->
        [1]
            { $count ->
                [0] { LIST($who) } a frappé l’ennemi ({ $what }).
                [one] { LIST($who) } a frappé l’ennemi ({ $what }), et fait { $count } victime.
               *[other] { LIST($who) } a frappé l’ennemi ({ $what }), et fait { $count } victimes.
            }
       *[other]
            { $count ->
                [0] { LIST($who) } ont frappé l’ennemi ({ $what }).
                [one] { LIST($who) } ont frappé l’ennemi ({ $what }), et fait { $count } victime.
               *[other] { LIST($who) } ont frappé l’ennemi ({ $what }), et fait { $count } victimes.
            }
    }
recap-sentence-hurt =
    { COUNT($who) ->
        [1] { LIST($who) } a saigné ce jour-là.
       *[other] { LIST($who) } ont saigné ce jour-là.
    }
recap-sentence-venom = Le venin a atteint { LIST($who) }.
recap-sentence-out =
    { COUNT($who) ->
        [1] { LIST($who) } a perdu connaissance.
       *[other] { LIST($who) } ont perdu connaissance.
    }
recap-sentence-woke =
    { COUNT($who) ->
        [1] { LIST($who) } a repris connaissance.
       *[other] { LIST($who) } ont repris connaissance.
    }
recap-sentence-dying = La mort guettait { LIST($who) }.
recap-sentence-dead = Ici, la mort a pris { LIST($who) }.
recap-sentence-revived =
    { COUNT($who) ->
        [1] Mais { LIST($who) } a repris vie.
       *[other] Mais { LIST($who) } ont repris vie.
    }
recap-sentence-captured = L’ennemi a emporté { LIST($who) }.
recap-sentence-freed =
    { COUNT($who) ->
        [1] { LIST($who) } a retrouvé la liberté.
       *[other] { LIST($who) } ont retrouvé la liberté.
    }
recap-sentence-peace =
    { $count ->
        [one] Après { $count } tour, c’était fini.
       *[other] Après { $count } tours, c’était fini.
    }
recap-sentence-night = La nuit est tombée, et la compagnie a dormi.
recap-headline-dead = La chute { DE(LIST($who)) }
recap-headline-revived = Le retour { DE(LIST($who)) }
recap-headline-captured = La capture { DE(LIST($who)) }
recap-headline-felled = { $what } : le combat
recap-headline-great = L’exploit { DE(LIST($who)) }
recap-finale = Les dernières pages
recap-unsealWhy = Tout le monde lira les parties du registre que tu actives. C’est définitif.
recap-untold = Ce que les souris n’ont jamais su
recap-played = L’envers des scènes jouées
recap-sealed-scene = Scènes jamais jouées
recap-sealed-place = Lieux
recap-sealed-creature = Créatures
recap-sealed-rite = Rites
recap-sealed-notes = Les notes du MJ

## The table screen

display-quiet = Le conte va commencer.
display-turn-mice = Aux souris
display-turn-foes = Aux ennemis
display-round = Tour { $round }
display-toAct = Tour { $round } · { $mice } à jouer
display-toRoll = à lancer encore
display-dying = { $name } agonise
display-minutes =
    { $minutes ->
        [1] minute restante
       *[other] minutes restantes
    }

## The web and the chart

graph-title = La toile du conte
graph-empty = Fais un jet dans une scène ou croise une créature, et le premier fil apparaît.
graph-fatigue = Fatigue restante
graph-pool-hero = Héroïsme
graph-pool-skillPoints = Compétences
graph-pool-powerPoints = Pouvoirs
graph-style-blows = Coups
graph-style-uncanny = Magie
graph-style-care = Soins
graph-style-paths = Chemins
graph-style-secret = À venir
graph-kind-creature = Créature
graph-kind-scene = Scène
graph-kind-place = Clergé
graph-hidden = dans l’ombre
graph-left = encore { $hp } PV
graph-edge-damage = { $from } a fait { $points } aux dégâts contre { $to }.
graph-edge-wound = { $from } : { $points } de dégâts { A($to) }.
graph-edge-skirmish = { $from } : { $points } fois à l’assaut contre { $to }.
graph-edge-challenge = { $from } a défié { $to } { $points } fois.
graph-edge-cast = { $from } a visé { $to } { $points } fois par magie ou pouvoir.
graph-edge-treat = { $from } a soigné { $to } { $points } fois.
graph-edge-rolled = { $from } a lancé les dés { $points } fois dans « { $to } ».
graph-edge-came = { $from } : { $points } dans « { $to } ».
graph-edge-serves = { $from } sert { $to }.
graph-edge-waits = { $from } : { $points } à venir dans « { $to } ».

## Playtest figures

playtest-length = Tours par combat, en moyenne : { NUMBER($rounds) }.
playtest-spending-granted = Points d’héroïsme reçus
playtest-spending-hero = Points d’héroïsme dépensés
playtest-spending-fatigue = Fatigue dépensée
playtest-fighting-fights = Combats
playtest-fighting-rounds = Tours
playtest-fighting-hits = Attaques réussies
playtest-fighting-misses = Attaques ratées
playtest-fighting-dodged = Esquives réussies
playtest-fighting-struck = Esquives ratées
playtest-injuries = Blessures
playtest-harm-injuries = Blessures
playtest-harm-harm = Dégâts subis
playtest-spells = Sorts et pouvoirs
playtest-own = Ceux de la table
playtest-bySession-rolls = Jets
playtest-bySession-fights = Combats
playtest-bySession-harm = Dégâts
playtest-bySession-fatigue = Fatigue
playtest-sealed-foeRolls = Jets des créatures
playtest-sealed-harm = PV perdus par les créatures

## Printed pages

print-hurt = Blessure sous 6 : tu t’évanouis si un d6 dépasse tes PV. Sous −1 : agonie si un d6 fait moins que ton déficit.
print-reports = Rapports envoyés
print-skills = Compétences
print-totals = total à ajouter aux 2d6
print-points = Au départ, points de compétence : { $skill }, de pouvoir : { $power }.
print-hp = PV : { $base } + Force. Un coup inflige un d6, plus la Force en mêlée, et un d6 par cran écrasant. Une nuit soigne un d6.
print-ruling-fighting = L’Esquive s’oppose à l’attaque, et une égalité rate.
print-ruling-dying = Ces minutes sont trois coups de l’horloge du MJ.
print-ruling-fatigue = Fatigue : 3 + Force, rendue chaque nuit. Tu commences avec 1 point d’héroïsme.
print-ruling-sorceries = Une Haute Sorcellerie exige son Art.
print-ruling-revival = On se réveille à 1 PV.
print-otherwise-bestFamiliarity = Elles se cumulent.
print-otherwise-armourInCombat = L’armure ne gêne pas le combat.

## The Arts

art-compel-small = Pousser un esprit à hésiter, ou à oser. Cela vaut en général +1 à un jet.
art-compel-large = Répandre un sentiment dans une foule, ou dans tout un terrier.
art-reshape-small = Travailler bois, tissu ou argile comme de la cire : réparer une sangle, émousser une épine.
art-reshape-large = Ouvrir un passage dans un talus, ou refermer une haie.
art-tug-small = Tirer ou pousser, du bout d’une pièce, ce qu’une patte soulèverait.
art-tug-large = Traîner la charge de trois souris, ou renverser quelqu’un.
art-spark-small = Allumer une mèche, chauffer un nid, ou faire une brève lueur.
art-spark-large = Embraser un fourré, ou éblouir tous ceux qui regardent.
art-scry-small = Sentir tout près la magie, ou une chose que tu connais.
art-scry-large = Voir dans une eau calme un lieu lointain que tu as visité.
art-whisper-small = Comprendre une langue étrange, ou glisser quelques mots à un esprit en vue.
art-whisper-large = Joindre un ami au loin, ou Crier dans un esprit pour le submerger.
art-disguise-small = Faire passer une chose pour une autre, ou pour trois fois rien.
art-disguise-large = Cacher toute une troupe, ou effrayer l’ennemi avec un monstre qui n’existe pas.

## Sorceries, powers and priesthoods that every table has

stock-levitation-name = Lévitation
stock-levitation-text = Élève-toi, ou soulève un ami, pour flotter au pas le temps de la scène.
stock-lightning-name = Foudre
stock-lightning-text = Un éclair jaillit de ta patte vers un ennemi que tu vois.
stock-sculptMetal-name = Sculpter le métal
stock-sculptMetal-text = Fer, étain et fil mollissent sous tes pattes, et gardent la forme que tu leur donnes.
stock-hallucination-name = Hallucination
stock-hallucination-text = Une créature se perd en visions, longtemps après ton départ.
stock-contactDarkGod-name = Appel au dieu sombre
stock-contactDarkGod-text = Quelque chose d’ancien écoute, et répondra peut-être. Il se souviendra de toi.
stock-paralyze-name = Paralysie
stock-paralyze-text = Une créature ne bouge plus une moustache pendant un tour, plus un par cran.
stock-revival-name = Résurrection
stock-revival-text = Ramène à 1 PV qui agonise ou vient de mourir. Lance contre 7, plus ses PV sous 0.
stock-fireflyLamp-name = Lampe-luciole
stock-fireflyLamp-text = Une lumière froide te suit, ou va où tu veux, jusqu’à l’aube.
stock-homingThread-name = Fil du retour
stock-homingThread-text = Tu sais dans quelle direction est le dernier lieu où tu as dormi à l’abri.
stock-unstoppable-name = Increvable
stock-unstoppable-text = Quand tu risques de t’évanouir ou de mourir, lance deux dés et garde le meilleur.
stock-mightyHeave-name = Ho hisse
stock-mightyHeave-text = Soulève, retiens ou renverse une chose bien trop lourde pour une souris.
stock-bowlOver-name = Culbute
stock-bowlOver-text = Charge un ennemi. Il ne peut pas esquiver, et une réussite inflige des dégâts.
stock-squeezeThrough-name = Passe-partout
stock-squeezeThrough-text = Glisse hors de tout nœud, ou par tout trou où passe ton museau.
stock-stockStill-name = Pas un poil
stock-stockStill-text = Tant que tu ne bouges pas, qui ignore ta présence ne peut pas te voir.
stock-longLeap-name = Grand bond
stock-longLeap-text = Franchis d’un saut un ruisseau, un mur ou un rang d’ennemis.
stock-deepPockets-name = Poches sans fond
stock-deepPockets-text = Tu as justement emporté le petit objet ordinaire qu’il fallait.
stock-rallyingSqueak-name = Couinement de ralliement
stock-rallyingSqueak-text = Chaque ami qui t’entend a +1 à son prochain jet.
stock-keenWhiskers-name = Fines moustaches
stock-keenWhiskers-text = Sens ce qui bouge à quelques longueurs de toi, même dans le noir.
stock-findTheGap-name = Trouver la faille
stock-findTheGap-text = Attends, observe, et frappe là où l’ennemi ne peut pas esquiver. Une réussite inflige des dégâts.
stock-coldTrail-name = Piste froide
stock-coldTrail-text = Suis une odeur vieille de plusieurs jours, sous la pluie et par-delà l’eau.
stock-magellian-name = Le Manteau de Magellian
stock-magellian-text = Magellian est le dieu de la connaissance, et chaque fil de son manteau est un éclaireur. Ses jeunes prêtres qui ne tiennent pas en place prennent la route sous ce nom.
stock-magellian-resources = Le gîte, le couvert et la bibliothèque, dans chacun de ses temples.
stock-magellian-duty = Envoyer des rapports réguliers, et écrire ta chronique à ton retour.
stock-tallow-name = Les Mèches de Mère Suif
stock-tallow-text = Mère Suif est la déesse du foyer, et tous les feux des souris viennent du sien. Ses Mèches portent une braise de terrier en terrier, dans une coque de noix.
stock-tallow-resources = Une braise que la pluie n’éteint pas, et une place au feu de toute souris, pour toi et tes amis.
stock-tallow-duty = Ne chasser personne de ton feu, pas même un ennemi. Signaler chaque foyer que tu trouves froid.
stock-gleaners-name = Les Glaneurs du Vieux Chaume
stock-gleaners-text = Le Vieux Chaume est le dieu de ce qui reste : le dernier grain, les égarés et les morts. Ses Glaneurs suivent les moissons et les batailles, et rapportent ce que d’autres ont laissé.
stock-gleaners-resources = Les signes qui marquent les caches de l’ordre : vivres, corde et bandages, jamais à plus d’un jour de marche.
stock-gleaners-duty = N’abandonner personne, vivant ou mort. Rapporter le nom de chaque disparu, et où il repose.

## The ready-made mice

pregen-bramble-role = Lame errante
pregen-bramble-about = Porte une cuirasse en coque de gland, et n’a jamais fui à temps.
pregen-wren-role = Sentinelle
pregen-wren-about = A vu les scorpions avant tout le monde, et tient à ce qu’on s’en souvienne.
pregen-sorrel-role = Médecin
pregen-sorrel-about = A rappelé une souris d’entre les morts, et en rêve encore.
pregen-cinder-role = Mage des orages
pregen-cinder-about = Le toit de l’académie a sauté. Sa place aussi.
pregen-quill-role = Disciple de Magellian
pregen-quill-about = Note tout cela, et doit trois rapports au temple.
pregen-tuck-role = As du bricolage
pregen-tuck-about = Est là pour la paie, avec un sac prêt pour tous les désastres.

## The rule book

rule-stats-title = Caractéristiques
rule-stats-text = Une souris a Agilité, Force, Astuce, Perception et Magie. Chacune va de −1 à 4, et leur total fait 7. La plupart des souris ont 0 presque partout. Avec 0 ou moins en Magie, tu ne lances aucun sort.
rule-stats-ruling = Il y a cinq caractéristiques, même si l’auteur en compte une fois quatre.
rule-skills-title = Compétences et points
rule-skills-text = Une compétence va de 0 à 4. Très rarement, elle vaut −1, là où ton cas est désespéré.
rule-skills-ruling = Une nouvelle souris a 6 points de compétence et 2 points de pouvoir, que des règles maison peuvent changer. Les compétences de départ sont de nous, et tu peux ajouter les tiennes. Une compétence à −1 ne rend aucun point. Le MJ en donne d’autres ensuite, à dépenser au dos de la fiche.
rule-familiarities-title = Familiarités
rule-familiarities-text = Connaître une région, une arme ou une créature s’ajoute à tout test qui s’y rapporte. Tu as 4 points de plus pour les régions où tu as vécu, qui vont avec l’Astuce. Certaines choses ne peuvent se savoir sans la bonne familiarité.
rule-familiarities-ruling = Les autres coûtent des points de compétence. Toutes celles qui s’appliquent se cumulent, ou seule la meilleure compte, par règle maison. En combat, celle qui porte le nom de ton arme ou de ton ennemi s’ajoute d’elle-même : seuls comptent les mots entiers, au singulier ou au pluriel. Sinon, touche-la avant de lancer ; une région reste active jusqu’à ce que tu la touches de nouveau.
rule-checks-title = Tests
rule-checks-text = Lance 2d6, et ajoute une caractéristique, une compétence, les familiarités et tout bonus. 9 est une réussite partielle, 10 à 13 une réussite, 14 une réussite écrasante, 19 une double et 24 une triple.
rule-checks-ruling = Contre une autre difficulté, les seuils la suivent : une marge de 0, 1, 5, 10 et 15. Le pourcentage d’un bouton est la chance d’une réussite partielle ou mieux. Une réussite partielle obtient ce qui était tenté, à un prix que fixe le MJ : du temps, du bruit ou un objet. Si le MJ laisse le choix entre deux compétences, tu lances la meilleure.
rule-opposed-title = Jets opposés
rule-opposed-text = Les deux camps lancent. À totaux égaux, c’est l’égalité. Gagner de 1 à 4 est une réussite, et de 5 ou plus une réussite écrasante.
rule-opposed-ruling = Les marges continuent comme pour un test. Chaque souris lance sur son téléphone. Le jet d’une créature se fait dans le registre du MJ, et tu n’en connais que l’issue.
rule-twelve-title = Le 12 naturel
rule-twelve-text = Quand les deux dés font 6, tu peux dépenser un point d’héroïsme pour monter le résultat d’un cran : d’échec à égalité, d’égalité à réussite, et ainsi de suite.
rule-twelve-ruling = Tu choisis en connaissant le résultat, et seulement si un cran y change quelque chose. La triple est le maximum. Si deux souris font 12 l’une contre l’autre, aucune ne peut monter. Une règle maison permet de payer avec la Visée.
rule-fighting-title = Combat
rule-fighting-text = Le combat n’utilise aucune compétence. La Mêlée est Agilité + Force, le Tir Agilité + Perception, le Lancer Force + Perception, et l’Esquive Agilité + Astuce. La familiarité avec l’arme s’ajoute.
rule-fighting-ruling = L’Esquive s’oppose à l’attaque, qui rate en cas d’égalité. Les camps jouent tour à tour ; le suivi montre qui a agi, mais ne bloque personne. Un coup contre un groupe frappe le premier debout, et une créature tombe à 0 PV. Une attaque dont les dés restent à lancer s’arrête avec son auteur, ou avec le combat. Une règle maison ne garde que la meilleure caractéristique de chaque paire.
rule-damage-title = Dégâts, armure et repos
rule-damage-text = Chaque niveau d’armure arrête 1 dégât, et retire 1 aux compétences d’Agilité.
rule-damage-ruling = Tu as 10 + Force PV. Un coup inflige un d6, plus la Force en mêlée, et un d6 de plus par cran écrasant. L’armure gêne tout test d’Agilité, avec ou sans compétence, mais les jets de combat seulement par règle maison. Une nuit rend un d6 de PV.
rule-passingOut-title = S’évanouir
rule-passingOut-text = Quand une blessure te laisse sous 6 PV, lance un d6. S’il dépasse tes PV, tu t’évanouis quelques minutes. Un point d’héroïsme te réveille aussitôt.
rule-passingOut-ruling = Tu lances à chaque blessure de ce genre, sauf si l’issue est certaine. Quelques minutes, c’est trois pas de l’horloge du MJ. Les attaques qu’il te restait à esquiver sont annulées quand tu tombes. Le jet est annulé si l’on te soigne d’abord jusqu’à 6 PV, ou si l’on te ranime.
rule-dying-title = L’agonie
rule-dying-text = Quand une blessure te laisse sous −1 PV, lance un d6. S’il est inférieur à tes points sous 0, tu es à l’agonie : sans magie, il te reste quelques minutes. S’il est inférieur de 5, tu meurs.
rule-dying-ruling = Inférieur de 5 ou plus, c’est la mort. L’agonie s’achève à la troisième minute du MJ, et les soins ordinaires n’y changent rien. D’ici là, un point d’héroïsme peut te garder lucide.
rule-unstoppable-title = Increvable
rule-unstoppable-text = Pour 1 point, tu lances deux dés quand tu risques de t’évanouir ou de mourir, et tu gardes le meilleur.
rule-unstoppable-ruling = C’est le plus bas pour l’évanouissement et le plus haut pour l’agonie, jamais leur somme.
rule-fatigue-title = Fatigue et points d’héroïsme
rule-fatigue-text = La magie puissante et certains pouvoirs coûtent de la Fatigue. Les points d’héroïsme sont rares, et peuvent la remplacer.
rule-fatigue-ruling = Tu as 3 + Force de Fatigue à dépenser, et tout revient en une nuit. Tu commences avec 1 point d’héroïsme, et chacun remplace 1 de Fatigue. Si deux téléphones dépensent ton dernier, les deux dépenses tiennent, et tu dois le suivant.
rule-focus-title = Visée
rule-focus-text = La Visée est un +1 qui attend que tu le mettes sur un jet, ou qu’il déclenche un pouvoir.
rule-focus-ruling = La prendre coûte une action, et tu n’en as qu’une à la fois.
rule-arts-title = Les sept Arts
rule-arts-text = Les Arts sont Emprise, Modelage, Traction, Étincelle, Voyance, Murmure et Illusion. Chacun coûte 1 point. Pour un sort, lance Magie et ta compétence dans l’Art contre 9.
rule-arts-ruling = Il y en a sept, même si l’auteur dit une fois six. Les effets de Modelage, Traction, Étincelle et Voyance sont de nous. Les sept sont décrits dans Savoir.
rule-sizes-title = Petits et grands sorts
rule-sizes-text = Un petit sort ne demande que son jet. Un grand demande aussi une concentration totale ou 1 de Fatigue, et tout malus de subtilité est doublé. Sur une réussite écrasante, tu peux céder un cran pour récupérer la Fatigue.
rule-sizes-ruling = Un grand sort qui ne coûte pas de Fatigue demande de la concentration. Céder un cran rend aussi le point d’héroïsme qui l’a payé. Par règle maison, un grand sort coûte toujours 1 de Fatigue, sauf sur un 12 naturel.
rule-effort-title = Effort
rule-effort-text = Un sort sans effort marche, tout simplement. Un sort normal demande un jet. Un sort fatigant demande un jet et de la Fatigue, et un sort épuisant une concentration totale en plus.
rule-effort-ruling = Chaque sorcellerie et chaque pouvoir a l’un des quatre. Pour un Art, le MJ décide. Le coût se paie avec le jet, même raté.
rule-sorceries-title = Sorcelleries
rule-sorceries-text = Une sorcellerie est un sort spécial, acheté à part et lancé avec un Art contre 11. Une Basse Sorcellerie coûte 1 point. Une Haute Sorcellerie en coûte au moins 1, et 2 de Fatigue à chaque fois.
rule-sorceries-ruling = Une Haute Sorcellerie demande son Art, et coûte 1 sauf si sa page dit plus ; une règle maison porte ce prix à 2. Si elle blesse, elle inflige un d6 sur une réussite, et un de plus par cran écrasant. Écris les tiennes dans Savoir.
rule-revival-title = Résurrection
rule-revival-text = Pour 1 point, cette sorcellerie de Modelage relève qui vient de mourir. Elle demande 2 de Fatigue, et un jet contre 7 plus ses PV sous 0.
rule-revival-ruling = Une réussite partielle suffit : la souris se réveille à 1 PV. Elle sauve aussi une souris à l’agonie, qui peut la tenter sur elle-même si elle est consciente. « Vient de mourir » vaut jusqu’à la nuit suivante.
rule-powers-title = Pouvoirs, pactes et rites
rule-powers-text = Une souris n’a pas besoin de magie pour avoir des pouvoirs. Les plus grands effets relèvent des Sombres Pactes et des Rites interdits, qui servent à mener une histoire.
rule-powers-ruling = Tous les pouvoirs sauf Increvable sont de nous, et tu peux en écrire d’autres. S’il faut un jet, c’est sa caractéristique contre 9. Le MJ écrit les rites dans le registre, où ils restent secrets jusqu’à leur révélation.
rule-priests-title = Clergés
rule-priests-text = Rejoindre un clergé te donne ses ressources, et un devoir. Magellian est le dieu de la connaissance. Ses prêtres errants, le Manteau, envoient des rapports et écrivent une chronique à leur retour.
rule-priests-ruling = Cela ne coûte aucun point. Le devoir, les rapports et la chronique sont au dos de la fiche. Décris d’autres clergés dans Savoir.
rule-venom-title = Venin, barricades et capture
rule-venom-text = Une souris empoisonnée s’évanouit peu à peu, si personne ne la soigne.
rule-venom-ruling = Une blessure venimeuse impose un test de Force à chaque nouvelle scène où tu es là. Après trois échecs, tu dors jusqu’à ce qu’on te soigne, avec Astuce et Soins contre 9. Une barricade debout donne +2 en Esquive. Une souris captive n’a ni armes ni abri. Les créatures s’empoisonnent et se soignent de même, toute une bande à la fois. Endormies, elles n’attaquent pas, et perdent tout jet contre elles.
rule-hauling-title = Haler une charge
rule-hauling-text = Ce qu’on récolte, il faut le traîner jusque chez soi.
rule-hauling-ruling = Chaque étape est un test pour tous. Si la moitié de ceux qui lancent réussit, tout va bien ; s’il y faut une réussite partielle, cela a un prix ; sinon la charge prend un choc. Elle arrive intacte sans aucun choc, en morceaux si la plupart des étapes lui en ont valu un, et sinon cabossée.
