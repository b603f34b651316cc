## Prep

prep-title = Préparation
prep-contents = Ta préparation
prep-search = Chercher
prep-name = Nom
prep-untitled = Sans titre
prep-unmet = Pas encore connu
prep-back = Retour à la liste
prep-previous = Page précédente
prep-next = Page suivante
prep-earlier = Plus tôt
prep-later = Plus tard
prep-gone = Cette page a été retirée. Annule-le dans l’historique pour la retrouver.
prep-liveTable = La table, en direct
campaign-title = Page de campagne
campaign-label = Rien que pour toi
campaign-read = La lire
campaign-write = La modifier
campaign-hint = Commence une ligne par # pour un titre ou - pour une liste, et mets des *étoiles* autour de l’important. Tout nom de ta préparation devient un lien.

## Scenes

scene-title = Scènes
scene-add = Écrire une scène
scene-none = En scène
scene-new = Nouvelle scène
scene-where = Nomme ta propre scène
scene-begin = Commencer
scene-open = Commencer : { $name }
scene-next = Ensuite : { $name }
scene-beginThis = Commencer cette scène
scene-retell = Donner ce texte à la table
scene-willRead = La table lira
scene-willReadNext = À la scène suivante, la table lira
scene-willMeet = Nouveau pour eux : { LIST($names) }
scene-showHandout = Montrer : { $name }
scene-lastOfSession = C’est la dernière scène de la soirée. La suivante est pour la séance { $session }.
scene-field-text = Ce qu’on dit aux joueurs
scene-field-notes = Notes rien que pour toi
scene-notesHint = Nomme ici un document, ou un jet comme « { $example } », et ce sera un bouton quand tu joueras la scène.
scene-cast = Où, et avec qui
scene-nobodyYet = Tout ce que tu ajoutes à ta préparation peut entrer dans une scène.
scene-choosePlace = Choisir son lieu
scene-addToCast = Ajouter quelqu’un ou quelque chose
scene-takeOut = Retirer : { $name }
scene-session = Séance
scene-position = Scène { $nth } sur { $count }
scene-played = Jouée
scene-wasPlayed = Cette scène a été jouée. La table garde le texte qu’on lui a lu.
scene-remove = Retirer cette scène

## Clues

clue-title = Indices, dans l’ordre de découverte
clue-label = Indice { $nth }
clue-found = Indice { $nth }, trouvé
clue-add = Ajouter un indice
clue-earlier = Monter l’indice { $nth }
clue-remove = Retirer l’indice { $nth }
clue-next = Prochain indice · { $from }
clue-give = Donner cet indice
board-empty = Ce que vous découvrez s’accumule ici. Commencez par une question qui vous travaille.
board-question = Pose une question
board-ask = L’épingler
board-loose = Indices en vrac
board-hint = Touche un indice pour le ranger sous une question.
board-search = Chercher un indice
board-file = Le ranger sous une question
board-askFirst = Il n’y a pas encore de question. Écris-en une en haut du tableau.
board-unfile = Le remettre en vrac
board-answered = Résolue
board-markAnswered = Marquer comme résolue
board-reopen = La rouvrir
board-remove = La retirer

## Handouts

handoutPrep-title = Documents
handoutPrep-add = Écrire un document
handoutPrep-style = Type de document
handoutPrep-style-letter = Lettre
handoutPrep-style-clipping = Coupure
handoutPrep-style-picture = Image
handoutPrep-text = Ce qu’il dit
handoutPrep-caption = Ce qu’elle montre, en mots
handoutPrep-choosePicture = Choisir une image
handoutPrep-noPicture = Retirer l’image
handoutPrep-show = Le montrer à…
handoutPrep-remove = Retirer ce document

## The map

map-picture =
    { $count ->
        [one] Une carte avec { $count } lieu, listé dessous
       *[other] Une carte avec { $count } lieux, listés dessous
    }
map-empty = Les lieux apparaissent ici en entrant dans l’histoire.
map-gmHint = Touche un lieu pour y placer la scène. La table ne voit que les lieux qu’elle connaît.
map-here = Vous êtes ici
map-goThere = Placer la scène ici
map-beginScene = Commencer : { $name }
map-moveHint = Touche un lieu, puis l’endroit où il doit être.
map-moving = Touche la carte pour déplacer ceci : { $name }.
map-held = En déplacement
map-nudge-west = Déplacer à gauche
map-nudge-north = Déplacer vers le haut
map-nudge-south = Déplacer vers le bas
map-nudge-east = Déplacer à droite
map-choosePicture = Utiliser ta propre image
map-useDrawn = Utiliser la carte dessinée
map-show = Donner cette carte à la table

## The adventure file

adventure-title = Fichier d’aventure
adventure-about = Toute ta préparation en un fichier, pour une autre table ou un autre MJ. Qui le détient peut lire tes secrets.
adventure-save = Enregistrer l’aventure
adventure-open = En importer une
adventure-fileName = { $table } aventure.json
adventure-sealed = Ceci va dans ton registre. La table n’en voit rien avant que tu le montres.
adventure-nothingNew = Il n’y a rien de nouveau à ajouter.
adventure-clues =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
adventure-kept = Déjà là, et laissés tels quels
adventure-add = L’ajouter à ma préparation
adventure-added = Ajouté à ta préparation : { $name }. Tu ne peux tout retirer que maintenant.
adventure-takeBack = Tout retirer
adventure-takenBack = Retiré : { $name }.
adventure-pictureMissing = Une image n’est pas encore arrivée sur cet appareil. Relie-le à celui qui l’a, puis réessaie.
adventure-unknownName = Il cite « { $name } », qui n’est ni dans le fichier ni à cette table. Rien n’a été ajouté.
adventure-campaignFull = Sa page de campagne et la tienne dépassent ensemble 50 000 caractères. Raccourcis d’abord la tienne.
adventure-partTooLong = Une de ses scènes ou de ses notes est trop grande pour être enregistrée. Rien n’a été ajouté.
adventure-badPart =
    { $hasName ->
        [true] Le fichier a une valeur absente ou fausse à { $where }, dans « { $name } ».
       *[false] Le fichier a une valeur absente ou fausse à { $where }.
    }
adventure-longPart =
    { $hasName ->
        [true] Le fichier a un texte ou une liste trop longs à { $where }, dans « { $name } ».
       *[false] Le fichier a un texte ou une liste trop longs à { $where }.
    }
adventure-badPicture = L’image « { $name } » du fichier est absente, abîmée ou trop grande.
adventure-problem-tooLarge = Ce fichier est trop gros pour une aventure. La limite est de 60 Mo.
adventure-problem-notText = Ce fichier n’est pas du texte. Le nom d’une aventure finit par .json.
adventure-problem-empty = Ce fichier est vide.
adventure-problem-notJson = Ce fichier n’est pas du JSON entier et valide. Il a pu être tronqué, ou contenir une virgule en trop ou un autre texte.
adventure-problem-notAdventure = C’est du JSON, mais pas une aventure de Porchlight.
adventure-problem-newer = Cette aventure vient d’un Porchlight plus récent. Mets celui-ci à jour pour l’ouvrir.
adventure-problem-otherGame = Cette aventure est pour un autre jeu.
adventure-problem-tooManyPictures = Cette aventure a plus d’images qu’une table ne peut en contenir.
