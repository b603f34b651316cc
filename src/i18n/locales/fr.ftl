### The notes for translators are in en.ftl.

## The app

app-name = Porchlight
app-tagline = Les mêmes fiches de personnage sur tous les téléphones de la table. Sans compte, sans serveur, sans internet.
app-back = Retour
app-save = Enregistrer
app-notHere = Cette table n’est pas sur ce téléphone. Rejoins-la par un téléphone qui l’a.
app-unknownGame = Cette version n’a pas le jeu de cette table. Mets Porchlight à jour pour l’ouvrir.

## What a phone or its owner is called

people-someone = Quelqu’un
people-gm = le MJ
people-earlierGm = un ancien MJ
people-gmShort = MJ
people-newcomer = un nouveau joueur
people-phoneOf = Téléphone { DE($name) }

## Tabs and screens

places-due = quelque chose t’attend
places-tables = Tes tables
places-table = Table
places-link = Inviter
places-sheet = Fiche
places-history = Journal
places-rules = Règles

## Whether the last action is saved, and has reached the other phones

sync-saved = Enregistré
sync-saving = En cours…
sync-failed = Non enregistré
sync-alone = Enregistré · non relié
sync-relayed = Enregistré · déposé
sync-sending = Envoi…
sync-arrived = Reçu par tous
sync-some = Reçu par { $reached } sur { $all }

## The character sheet

sheet-details = Détails
sheet-characters = Personnages sur ce téléphone

## Controls

ui-close = Fermer
ui-fileReady = Le fichier est prêt.
ui-cancel = Annuler
ui-theRule = La règle
ui-less = Moins : { $what }
ui-more = Plus : { $what }
ui-tooLong = Trop long de { NUMBER($excess) } : la limite est de { NUMBER($most) } caractères. Rien n’a été coupé. Raccourcis pour continuer.
ui-tooLongToSave = Trop long de { NUMBER($excess) } : la limite est de { NUMBER($most) } caractères. Rien n’a été coupé, mais ce texte reste sur ton seul téléphone tant que tu ne l’as pas raccourci.
ui-discard = Abandonner mes modifications
ui-discarded = Tes modifications ont été abandonnées.
ui-bringBack = Les rétablir
ui-startAgain = Recommencer
ui-dismiss = Masquer
ui-failed = Porchlight n’a pas pu ouvrir ceci. Ce qui était enregistré n’a pas changé.
ui-toTables = Tes tables
ui-tryAgain = Réessayer

## When something fails

failure-full = Ce téléphone est plein : cela n’a pas été enregistré. Libère de la place, puis réessaie.
failure-storage = Le navigateur refuse son stockage à Porchlight. Vérifie que ce téléphone a de la place et accepte les données de sites, puis réessaie.
failure-download = Une partie de Porchlight n’a pas pu être téléchargée. Vérifie la connexion, puis recharge.
failure-clipboard = Le navigateur a refusé de copier. Sélectionne le texte et copie-le à la main.
failure-share = Ce téléphone a refusé le partage. Enregistre le fichier, puis envoie-le.
failure-fullScreen = Le navigateur a refusé le plein écran.
failure-file = Ce fichier n’a pas pu être lu. S’il est dans un dossier en ligne, télécharge-le d’abord.
failure-tooLarge = Cette table dépasse ce qu’une sauvegarde ou une liaison peut porter.
failure-memory = Ce téléphone manque de mémoire. Ferme d’autres applis, puis réessaie.
failure-insecure = Porchlight a besoin d’une adresse qui commence par https.
failure-unknown = Ça n’a pas marché, à cause d’un défaut de Porchlight. Réessaie.

## The list of tables

tables-title = Tes tables
tables-join = Rejoindre une table
tables-start = Créer une table
tables-practice = Table d’essai
tables-asGm = MJ
tables-asPlayer = Joueur
tables-arriving = Une table en route
tables-unreadable =
    { $count ->
        [one] Cette version ne peut pas ouvrir { $count } table de ce téléphone. Rien n’a été effacé. Mets Porchlight à jour.
       *[other] Cette version ne peut pas ouvrir { $count } tables de ce téléphone. Rien n’a été effacé. Mets Porchlight à jour.
    }
tables-install = Installer sur cet appareil
tables-update = Mettre Porchlight à jour
tables-updateDropsLinks = La mise à jour recharge l’appli, ce qui coupe ses liaisons un instant.
tables-notUpdated-unsaved = Tout n’est pas encore enregistré, et la mise à jour le perdrait.
tables-notUpdated-otherTabs = Ferme d’abord les autres onglets et fenêtres de Porchlight.
tables-offlineReady = Prêt à jouer sans internet.
tables-onlineOnly = Ce navigateur ne peut pas garder l’appli : elle ne s’ouvre que si son adresse est joignable.

## The games, as the list of tables offers them

game-town-name = Creepy Town
game-town-about = Des jeunes, dans une ville que quelque chose a touchée. Ce qui les trouble la nourrit.
game-town-tonight = Jouer ce soir
game-town-readyMade-label = Jouer à une table d’essai
game-town-readyMade-name = Val-aux-Ronces
game-hmice-name = HMice
game-hmice-about = De la fantasy légère pour petits héros : épées-aiguilles, magie des haies et un très grand monde.
game-hmice-readyMade-label = HMice : une soirée d’Halloween
game-hmice-readyMade-name = La Citrouille sauvage

## The practice table

practiceTable-kept = Ta table d’essai est telle que tu l’as laissée. Recommencer efface ce que tu y as joué.
practiceTable-continue = Continuer
practiceTable-startAgain = Recommencer

## Starting a table

newTable-game = Le jeu
newTable-explain = Tu seras MJ. Ce téléphone garde la clé de ton registre secret ; les joueurs le scannent pour te rejoindre.
newTable-name = Nom de la table
newTable-start = Commencer comme MJ

## The story tab

story-title = L’histoire jusqu’ici
storyPages-title = Ce que la table sait
storyPages-board = Indices
storyPages-map = Carte
storyPages-pocket = Poche
story-history = Suivi
story-recap = Récits
story-web = Toile
story-chart = Courbes

## The Table tab

table-more-safety = Lignes et voiles
table-more-display = Écran de table
table-more-print = Imprimer
table-more-playtest = Rapport de test
table-language = Langue
table-languageNeeds-network = { $language } n’est pas encore sur ce téléphone. Choisis à nouveau cette langue quand tu auras internet.
table-languageNeeds-update = { $language } n’est pas encore sur ce téléphone. Mets Porchlight à jour, puis choisis à nouveau cette langue avec internet.
table-title = Table
table-practiceHasNoLinks = À une vraie table, c’est ici que tu relies les téléphones et vois qui a reçu ta dernière action.
table-seats = À qui est ce téléphone
table-rename = Renommer la table
table-thisPhone = Ce téléphone
table-theme = Couleurs
table-themes-night = Nuit
table-themes-day = Jour
table-themes-contrast = Contrasté
table-remove = Retirer cette table de ce téléphone
table-removeNow = Retirer
table-lastCopy = Aucun téléphone relié n’a confirmé avoir toute cette table. C’est peut-être la dernière copie, et la retirer est sans retour.
table-othersKeepIt = Les autres téléphones gardent la table, et tu pourras la rejoindre à nouveau.
table-ledgerNeedsCode = Ensuite, seul le code de secours ouvrira le registre.

## Characters

character-nameTaken = Il y a déjà « { $name } » à cette table. Ajoute un mot pour les distinguer.
character-away = Pas là
character-everyoneReads = Toute la table peut lire ceci.
character-orClaim = Ou reprends un personnage
character-acting = Tu joues { $name }
character-nameKept = Son nom reste { $name }.

## Lines of the history that every game has

event-claim = { $who } a changé de téléphone.
event-standIn =
    { $on ->
        [true] { $who } se joue aussi sur un second téléphone.
       *[false] { $who } ne se joue plus sur un second téléphone.
    }
event-removeCharacter = Le personnage { DE($who) } a été retiré de la table.
event-attendance =
    { $away ->
        [true] { $who } n’est pas là.
       *[false] { $who } est de retour.
    }
event-caughtUp = { $who } a rattrapé son retard.
event-seating = Les places ont changé.
event-session = La séance { $session } a commencé.
event-houseNumber = Règle maison : { $rule }, { $points }.
event-endSession = Fin de la séance { $session }.
event-houseRule =
    { $on ->
        [true] Règle maison adoptée : { $rule }.
       *[false] Règle maison retirée : { $rule }.
    }
event-correct =
    { $withResult ->
        [true] { $account } : correction de { SIGNED($points) }, soit { $becomes }.
       *[false] { $account } : correction de { SIGNED($points) }.
    }
event-disclose = Le MJ a révélé ceci du registre :
event-beginScene = Scène : { $name }
event-clue = Un indice a été trouvé.
event-handout =
    { $on ->
        [screen] Un document a été affiché sur l’écran de table.
       *[phones] Un document a été montré à tout le monde.
    }
event-takeDown = Le document a été retiré de l’écran de table.
event-whisper = Un murmure.
event-question =
    { $state ->
        [answered] Une question a trouvé sa réponse.
        [removed] Une question a été retirée.
       *[open] Une question a été épinglée.
    }
event-fileClue = Un indice a changé de place au tableau.
event-pin = Un lieu a été déplacé sur la carte.
event-showMap = Le MJ a changé la carte.
event-unsealStory = Le MJ a ouvert ce que la partie n’a jamais atteint.
event-adventure =
    { $dropped ->
        [true] Retiré du registre : { $name }.
       *[false] Ajouté au registre : { $name }.
    }
event-prep = Ta préparation est enregistrée.
event-unprep = Retiré de ta préparation. { $name }

## Why an action was refused

refusal-noSuchCharacter = Ce personnage n’est pas à la table.
refusal-noName = Il faut un nom.
refusal-noWords = Écris d’abord quelques mots.
refusal-badAmount = Cette quantité n’est pas permise ici.
refusal-alreadyDone = C’est déjà fait.
refusal-nothingDue = Rien n’est dû pour ça en ce moment.
refusal-noReason = Donne une raison, pour que l’historique explique le changement.
refusal-outOfBounds = Tape un nombre entier. Une jauge reste dans ses limites, un maximum vaut au moins 1, et le reste 0 ou plus.
refusal-locked = Le registre est verrouillé.
refusal-noPhone = Le téléphone de ce personnage a quitté la table. Quelqu’un doit d’abord le reprendre sur un autre.
refusal-notYourWhispers = Seul le téléphone d’un personnage peut murmurer en son nom.
refusal-noRoom = Cette table est pleine : on ne peut plus y jouer. Fais une sauvegarde, et continue à une nouvelle table.
refusal-tooLong = C’est trop long pour être enregistré.
refusal-alreadyUndone = C’est déjà annulé.
refusal-onlyGmCanUndo = Le registre du MJ y a répondu : seul le MJ peut l’annuler.
refusal-tooLateToUndo = Le jeu a avancé : on ne peut plus l’annuler.
refusal-notPairingCode = Ce n’est pas un code Porchlight. Prends celui de son écran « Inviter ».
refusal-pairingCodeDamaged = Ce code est tronqué ou modifié. Recopie-le en entier.
refusal-pairingCodeNewer = Ce code vient d’une autre version de Porchlight. Mets les deux téléphones à jour.
refusal-ownCode = C’est le code de ce téléphone. Il te faut le sien.
refusal-pairingCodeUsed = Ce code a déjà servi. Demande-lui d’ouvrir « Inviter » pour en avoir un autre.
refusal-pairingCodeStale = Ce code est périmé : son téléphone a scanné un ancien code. Fais-lui scanner celui-ci, puis rescanne le sien.
refusal-otherTable = Ce code est celui d’une autre table. Pour venir à celle-ci, il lui faut toucher « Rejoindre une table ».
refusal-neitherIsMember = Les deux téléphones cherchent à rejoindre. Quelqu’un de la table doit toucher « Inviter ».
refusal-linkDropped = La liaison a coupé trop tôt. Scannez-vous à nouveau.
refusal-tableFull = Une table accueille 100 téléphones. Le MJ peut retirer les anciens dans l’onglet Table.
refusal-theyWereRemoved = Le MJ a retiré cet autre téléphone de la table, et peut le réadmettre dans l’onglet Table.
refusal-removed = Le MJ a retiré ce téléphone de la table, et peut le réadmettre dans l’onglet Table.
refusal-invitationDamaged = Cette invitation est tronquée ou modifiée. Redemande-la en entier.
refusal-notKept = Cet hôte n’a pas de table pour ce code. Il garde celles dont le MJ a joué ici.
refusal-codeRetired = Ce code n’est plus celui de la table, et ne ramène rien. Tape le dernier code du MJ actuel.
refusal-hostAway = L’hôte n’a pas répondu. Vérifie qu’il tourne et que ce téléphone est sur son Wi-Fi.
refusal-notAFrame = Ce n’est pas un code de synchro à vue. Demande-lui d’ouvrir aussi « Synchro à vue ».
refusal-frameNewer = Ce code vient d’une autre version de Porchlight. Mets les deux téléphones à jour.
refusal-frameDamaged = Ce code est illisible. Demande-lui de rouvrir « Synchro à vue ».
refusal-tooMuchToShow = Il y en a trop pour une synchro à vue. Passe par un fichier.
refusal-sightForeign = Ce code est celui d’une autre table.
refusal-notForThisPhone = Ce code était pour un autre téléphone. Fais-lui d’abord scanner celui-ci.
refusal-badAddress = Ce n’est pas l’adresse d’un point de rencontre. Elle ressemble à wss://example.org/meet.
refusal-notOffered = Cette offre n’était pas pour ce téléphone. Demande au MJ de la refaire.
refusal-wrongPin = Ce n’est pas le bon PIN.
refusal-pinWait = Trop d’essais. Attends trente secondes.
refusal-codeLength = Un code de secours a 28 lettres et chiffres, en sept groupes de quatre.
refusal-codeTypo = Ce code a une faute de frappe. Vérifie-le groupe par groupe.
refusal-codeEarlier = C’est le code d’un ancien MJ. Pour reprendre la table avec, ouvre-la et va dans l’onglet Table.
refusal-codeReplaced = Ce code a été remplacé. Tape le plus récent.
refusal-codeForeign = Ce code ouvre le registre d’une autre table, a une faute de frappe, ou est plus récent que cette copie de la table.
refusal-fileTooLarge = Ce fichier contient plus qu’aucune table : plus de 512 Mo, plus de 256 Mo une fois décompressé, ou trop d’éléments. Rien n’a été restauré.
refusal-notATableFile = Il n’y a pas de table dans ce fichier. Une sauvegarde est un texte UTF-8 qui finit par un bloc de lettres après PORCHTABLE.
refusal-fileNewer = Ce fichier vient d’un Porchlight plus récent. Mets celui-ci à jour et réessaie.
refusal-fileDamaged = Ce fichier est tronqué ou modifié. Rien n’a été restauré. Essaie une autre copie.
refusal-notAJpeg = Une image est abîmée, ou n’est pas un JPEG.
refusal-pictureTooLarge = Une image dépasse 300 ko, ou 1 600 pixels de côté.
refusal-tooManyPictures = Une table contient 100 images, et celles qui ont été montrées restent. Retire l’image d’un document jamais montré.
picture-onItsWay = Cette image est en route. Elle apparaîtra ici dès qu’un téléphone qui l’a sera à portée.
picture-dropped = Cette image a été effacée pour faire de la place.
picture-toSend =
    { $count ->
        [one] Laisse cet appareil ouvert : une image est encore en cours d’envoi.
       *[other] Laisse cet appareil ouvert : { $count } images sont encore en cours d’envoi.
    }
picture-toCome =
    { $count ->
        [one] Une image est encore en route vers ce téléphone. Laisse ouvert l’appareil qui l’a.
       *[other] { $count } images sont encore en route vers ce téléphone. Laisse ouvert l’appareil qui les a.
    }

## Catching up after an absence

catchUp-title = Pendant ton absence
catchUp-read = Rattraper
catchUp-quiet = Rien à signaler.
catchUp-done = Je suis à jour

## The GM reveals a line of the ledger

reveal-offer = Révéler
reveal-sure = Le dire à tout le monde ?
reveal-proceed = Le révéler

## A character was moved to another phone

sheetMoved-title = { $name } se joue maintenant sur un autre téléphone
sheetMoved-why = Quelqu’un y a déclaré que { $name } est son personnage. Rien n’est perdu sur sa fiche.
sheetMoved-leave = C’est voulu
sheetMoved-takeBack = Reprendre { $name }

## Playing someone else’s character

proxy-theirs = { $name } se joue sur un autre téléphone.
proxy-standIn = Jouer { $name } pour quelqu’un
proxy-claim = { $name } est à moi : transférer ici
proxy-standInWhy = Tu peux aussi jouer ce personnage ici.
proxy-claimWhy = C’est ton personnage, sur un nouveau téléphone ? L’autre téléphone le perd, en est averti, et peut le reprendre.
proxy-handOver = Verrouiller et prêter ce téléphone
proxy-stop = Ne plus jouer ce personnage ici
proxy-remove = Retirer ce personnage

## The rule book

ruleBook-title = Les règles
ruleBook-search = Chercher dans les règles
ruleBook-noMatch = Aucune règle n’en parle.
ruleBook-ours = Notre arbitrage
ruleBook-all = Toutes les règles

## Correcting a number

correct-open = Corriger ce nombre
correct-maximum = Le maximum
correct-now = Il est à { $points }.
correct-secret = Personne d’autre ne verra cette correction.
correct-to = La bonne valeur
correct-reason = Pourquoi
correct-save = Corriger

## House rules

houseRules-title = Règles maison
houseRules-changed = { $rule } : { $value }
houseRules-none = Cette table suit les règles à la lettre.
houseRules-fromNowOn = Un changement ne vaut que pour la suite.

## Searching a list

finder-noMatch = Rien à ce nom.
finder-more = Voir plus ({ $count })

## The history

history-empty = Il ne s’est encore rien passé ici.
history-earlier = Voir plus ancien
history-sealed = Scellé
history-found = La table a été créée.
history-rename = La table s’appelle désormais { $name }.
history-admit = { CAP($host) } a fait entrer le téléphone { DE($guest) }.
history-came = Le téléphone { DE($name) } a rejoint la table.
history-shutOut = Le téléphone { DE($name) } a été retiré.
history-left = Le téléphone { DE($name) } a quitté la table.
history-newCode = Le MJ a changé le code de secours.
history-missedPlay = Deux téléphones ont été MJ chacun de son côté. Ce que l’autre a scellé entre-temps reste scellé.
history-joinCodes = Les téléphones du MJ ont réuni ce que chacun avait scellé de son côté.
history-meetAt = Le point de rencontre a changé.
history-recover = Le registre a été ouvert sur un autre téléphone avec le code de secours.
history-continued = Le MJ a ouvert le registre sur un autre de ses appareils.
history-succession-offered = Le MJ a proposé de céder la table.
history-succession-calledOff = L’offre de céder la table a été retirée.
history-succession-declined =
    { $hasName ->
        [true] { $name } a refusé de devenir MJ.
       *[false] Un autre téléphone a refusé de devenir MJ.
    }
history-succession-accepted =
    { $hasName ->
        [true] { $name } est désormais MJ, avec le registre.
       *[false] Un autre téléphone est désormais MJ, avec le registre.
    }
history-succession-appointed =
    { $hasName ->
        [true] { $name } est désormais MJ, avec un nouveau registre.
       *[false] Un autre téléphone est désormais MJ, avec un nouveau registre.
    }
history-succession-returned = Un ancien MJ a repris la table.
history-undo = { CAP($name) } a annulé ceci :
history-undone = Annulé : { $what }
history-undoneWith = { $what } Et { $count } autres actions qui en découlaient.
history-undoButton = Annuler
history-undoThis = Annuler : { $what }
history-unknown = Ceci vient d’une version plus récente de Porchlight. Ses points sont comptés.
history-unreadable =
    { $count ->
        [one] { $count } entrée illisible. Ce qui est illisible est gardé, mais pas compté.
       *[other] { $count } entrées illisibles. Ce qui est illisible est gardé, mais pas compté.
    }
history-status-undone = Annulé.
history-status-duplicate = Un autre téléphone l’a fait aussi : ça ne compte qu’une fois.
history-spill-over = { $track } : au maximum, donc { $points } de trop.
history-spill-under = { $track } : au plus bas, donc { $points } de plus sans rien à retirer.

## Rolling real dice

realDice-roll = Lance un d{ $sides }
realDice-shows = Quel résultat ?
realDice-face = Il indique { $face }
realDice-soFar = Jusqu’ici : { $faces }
realDice-rollForMe = Lance pour moi
realDice-real = Je lance de vrais dés

## Free dice

freeDice-title = Lancer des dés
freeDice-explain = Touche chaque dé voulu, jusqu’à { $most }.
freeDice-add = Ajouter un d{ $sides }
freeDice-secretly = En secret : rien que pour toi
freeDice-roll =
    { $count ->
        [0] Lancer
        [one] Lancer 1 dé
       *[other] Lancer { $count } dés
    }
event-freeRoll =
    { $byGm ->
        [true] Le MJ a lancé { $notation } : { $total }.
       *[false] { $who } a lancé { $notation } : { $total }.
    }

## The warning before undoing something that later play built on

undo-builtOn = La suite du jeu en dépend
undo-anyway = Annuler quand même
undo-goesWith = Annulé du même coup
undo-figures = Nombres qui changeraient
undo-begins = Vrai ensuite
undo-ends = Plus vrai ensuite
undo-stays = Laissé tel quel
undo-nothing = La suite du jeu a tout remplacé : rien ne changerait.
undo-figure = { $name } : de { $from } à { $to }
undo-now = { $name } : désormais { $figure }.
undo-inStory = { $name } fait partie de l’histoire.
undo-away = { $name } n’est pas là.
undo-onePhone = Une même personne joue { LIST($names) }.

## The GM’s home screen

gm-lock = Verrouiller
gm-tell = Dire
gm-tellTitle = Murmurer, ou montrer un document
gm-tellWaiting = Dire : un murmure attend
gm-noPlayers = Personne pour l’instant. Invite les joueurs, ou crée un personnage sur ce téléphone.
gm-contact-here = sur ce téléphone
gm-contact-linked = relié
gm-contact-heard = vu : { $when }
gm-contact-silent = non relié
gm-code-title = Note ton code de secours
gm-code-why = Si tu perds ce téléphone, lui seul rouvrira ton registre.
gm-code-show = Voir le code
gm-session-title = Séance { $session }
gm-session-withDay = Jour { $day } · Séance { $session }
gm-session-start = Commencer la séance { $session }
gm-session-end = Terminer la séance { $session }
gm-session-ended = La séance { $session } est finie
gm-session-next = Commencer la suivante
gm-session-seats = Qui est là, depuis ta gauche
gm-session-earlier = Avancer { $name } d’une place

## Linking two phones

pair-join = Rejoindre une table
pair-again = Relier à nouveau
pair-steps-scan = 1. Scanne le sien
pair-steps-show = 2. Montre le tien
pair-how-member = Sur ce Wi-Fi, chacun scanne ceci à son tour, avec la caméra ou « Rejoindre une table ». Qui le scanne entre.
pair-how-newcomer = Demande à quelqu’un de la table de toucher « Inviter ». Rejoins son Wi-Fi, et vise son code.
pair-how-returning = Demande à quelqu’un de la table de toucher « Inviter », et scanne son code. Sinon, fais-lui scanner celui-ci.
pair-how-invitation = Il suffit de scanner ceci avec la caméra ou « Rejoindre une table ». Quiconque l’a peut entrer : ne le montre qu’à ta table.
pair-stages-preparing = Autorise la caméra, pour que ce téléphone scanne le sien.
pair-stages-signalling = Son code est lu. Liaison…
pair-stages-scanned = Un scan n’a pas suffi. Fais-lui scanner ce code depuis son écran « Inviter ».
pair-stages-connecting = Liaison…
pair-stages-unreachable = Les téléphones n’arrivent pas à se joindre.
pair-stages-noNetwork = Ce téléphone ne peut pas se relier pour l’instant.
pair-camera-refused = La caméra n’est pas autorisée ici. Autorise-la dans les réglages du navigateur, ou échangez les codes en texte.
pair-camera-missing = Aucune caméra n’est libre : échangez les codes en texte.
pair-yourCode = Le code de ce téléphone
pair-yourCodeAsText = Envoie-lui ton code
pair-viewfinder = Caméra
pair-invitation = Ou envoie-lui ce lien
pair-useText = Échanger les codes en texte
pair-usePairingCodes = Échanger plutôt les codes
pair-useSight = Pas de Wi-Fi ? Synchro à vue
pair-copy = Copier
pair-paste = Colle son code
pair-startAgain = Recommencer
pair-scanHere = Scanner à nouveau son code
pair-linked = Les téléphones sont reliés.
invite-linked =
    { $count ->
        [0] Aucun autre téléphone n’est encore relié.
        [one] { $count } autre téléphone est relié.
       *[other] { $count } autres téléphones sont reliés.
    }
invite-scanBack = Si son téléphone affiche son propre code, scanne-le ici.
invite-app = Avant la soirée, envoie-leur l’appli
invite-whoIsIn = Qui est là
invite-nobody = Seulement ce téléphone pour l’instant.
invite-here = Relié.
invite-away = Absent.
invite-ready = Prêt à jouer hors ligne.
invite-notReady = Il lui faudra peut-être internet pour ouvrir l’appli.
invite-nextStep = L’étape suivante, selon le téléphone
invite-kinds-iphone = iPhone ou iPad
invite-steps-iphone = Ouvre le lien dans Safari, touche « Partager », puis « Sur l’écran d’accueil ». Ouvre cette appli une fois avec internet, et rejoins la table depuis là.
invite-kinds-android = Android
invite-steps-android = Ouvre le lien une fois dans Chrome, avec internet. Ensuite, la caméra du téléphone ouvre ce code.
invite-kinds-computer = Un ordinateur ou une télé
invite-steps-computer = Ouvre le lien et touche « Rejoindre une table ». Sans caméra, échangez les codes en texte.

## Why two phones cannot link

linkTrouble-noNetwork-cause = Ce téléphone n’est sur aucun réseau
linkTrouble-noNetwork-cure = Rejoins le Wi-Fi de la table ou un partage de connexion ; internet est inutile. Si c’est ce téléphone qui partage, prends le partage d’un autre.
linkTrouble-cameraRefused-cause = La caméra n’est pas autorisée
linkTrouble-cameraRefused-cure = Sans elle, le navigateur cache l’adresse de ce téléphone. Autorise la caméra dans les réglages de ce site, puis recharge.
linkTrouble-localNetwork-cause = Ce site n’a pas accès aux appareils proches
linkTrouble-localNetwork-cure = Autorise « Réseau local » dans les réglages de ce site, puis recommence.
linkTrouble-differentNetworks-cause = Les téléphones semblent être sur des réseaux différents
linkTrouble-differentNetworks-cure = Mets les deux sur le même Wi-Fi, sans VPN, puis recommence.
linkTrouble-isolated-cause = Ce Wi-Fi semble isoler les téléphones
linkTrouble-isolated-cure = C’est courant avec un Wi-Fi d’invités ou de café. Passe à un partage de connexion, ou à la synchro à vue. Si le navigateur a demandé l’accès aux appareils proches, accepte.
linkTrouble-ownHotspot-cause = Un des téléphones semble être l’iPhone qui partage sa connexion
linkTrouble-ownHotspot-cure = Safari ne peut pas se relier par son propre partage. Partage depuis un téléphone qui ne joue pas, prends un point de rencontre, ou la synchro à vue.
linkTrouble-mobileData-cause = Un des téléphones semble utiliser les données mobiles
linkTrouble-mobileData-cure = Un téléphone évite un Wi-Fi sans internet. Coupe les données mobiles sur les deux, reste sur le Wi-Fi, puis recommence.
linkTrouble-noWebRtc-cause = Ce navigateur ne peut pas se relier à un autre téléphone
linkTrouble-noWebRtc-cure = Le mode Isolement l’empêche, comme le navigateur intégré de certaines applis. Exempte ce site, ou ouvre-le dans Safari ou Chrome. Un lien d’invitation et la synchro à vue marchent quand même.

## Waiting for a table to arrive

arriving-looking = Recherche de la table. Un de ses téléphones doit être allumé, avec Porchlight ouvert.
arriving-coming = La table est en route.
arriving-progress = Ce qui est arrivé
arriving-stalled-nobody = Aucun téléphone n’a répondu. Vérifie que celui-ci est sur le Wi-Fi de la table et que l’invitation est récente. Un Wi-Fi d’invités isole souvent les téléphones.
arriving-stalled-noMeetingPoint = La table n’est pas arrivée. Relie à nouveau un de ses téléphones.
arriving-swapCodes = Échanger plutôt les codes

## Bringing a table back from the host

bringBack-title = Récupérer une table
bringBack-explain = Quand l’adresse de cet hôte change, les téléphones ne trouvent plus leurs tables. Il en garde une copie verrouillée, qu’ouvre le code de secours du MJ. Les joueurs la rejoignent ensuite et reprennent leurs personnages.
bringBack-submit = La récupérer

## Syncing by sight, with moving QR codes

sight-title = Synchro à vue
sight-steps-opening = Ouvrez tous deux cet écran. Fais-lui scanner ce code, ou scanne le sien, puis suivez chacun votre téléphone.
sight-steps-introducing = Demande à quelqu’un de la table d’ouvrir « Synchro à vue » et de scanner ceci. Puis scanne son code.
sight-steps-answering = Son code est lu. Fais-lui scanner celui-ci.
sight-steps-inStep = Ce téléphone et le sien sont à jour. Le sien le dira aussi après avoir scanné ceci.
sight-steps-lacksPicture = Les deux ont la même partie, mais il manque une image ici. Fais-leur scanner ceci : si leur téléphone l’a, il la montrera ensuite.
sight-steps-showsPicture = Les deux ont la même partie. Voici une image qui leur manque : fais-leur scanner ce code, ou garde-la pour plus tard.
sight-catching = Ne bouge pas : { $percent } %
sight-takes =
    { $short ->
        [true]
            { $seconds ->
                [one] Le scan prend environ { $seconds } seconde.
               *[other] Le scan prend environ { $seconds } secondes.
            }
       *[false] Le scan prend environ { $minutes } minutes. Un fichier ira plus vite.
    }
sight-done = Aller à la table
sight-noCamera = Sans caméra, passe par un fichier.
sight-sendFile = Enregistrer un fichier
sight-openFile = Ouvrir un fichier

## When a link needs a new scan

scan-nobody = Aucun autre téléphone ne répond. Réveilles-en un, ou relie-toi par un scan.

## The meeting point

meeting-title = Point de rencontre
meeting-none = Pas de point de rencontre : les téléphones se relient sur un même Wi-Fi, par un scan.
meeting-reached = Au point de rencontre : les téléphones à portée se relient sans scan.
meeting-relaying = Au point de rencontre : le jeu passe sur tous les réseaux, et y attend les téléphones absents.
meeting-full = Le point de rencontre est plein : le jeu n’y passe plus. Préviens la personne qui le gère.
meeting-copyBehind = L’hôte n’a pas la clé qui permet de récupérer cette table.
meeting-away = Le point de rencontre est injoignable. Les téléphones reliés continuent.
meeting-explain = Un point de rencontre permet aux téléphones de se trouver, et garde une copie chiffrée du jeu pour les absents. Il ne peut ni lire ni modifier la table, mais voit quand vos téléphones sont là. Laisse vide pour ne pas en choisir.
meeting-address = Son adresse
meeting-example = wss://example.org/meet

## A phone that can no longer link

leftOut-removed-title = Le MJ a retiré ce téléphone
leftOut-removed-means = Il garde ce qu’il a, mais n’est plus relié. Le MJ peut le réadmettre.
leftOut-unknown-title = Il faut une nouvelle invitation à ce téléphone
leftOut-unknown-means = La table a changé de secret au retrait d’un téléphone. Ouvre une invitation récente, ou scanne un téléphone de la table.

## The list of phones

phones-keepAwake = Garder l’écran allumé à la table
phones-mayLock = Ce téléphone ne laisse pas l’appli garder l’écran allumé. Règle le verrouillage automatique sur « Jamais » pour la soirée.
phones-remove = Retirer
phones-former = { $phone } (l’ancien)
phones-removeThis = Retirer : { $phone }
phones-removing-1 = Il ne recevra plus rien des téléphones qui sont au courant, et les anciennes invitations non plus.
phones-removing-2 = Il garde ce qu’il a déjà. Le personnage reste, et un autre téléphone peut le reprendre.
phones-removed = Retiré.
phones-numbered = { $phone } (nº { $number })
phones-thisOne = Les téléphones sont numérotés par ordre d’arrivée. Celui-ci est le nº { $number }.
phones-changesCode = Il a eu la clé de ton registre : tu reçois donc un nouveau code de secours à noter.
phones-left = Parti : il a effacé la table.
phones-letBackIn = Réadmettre
phones-phones = Téléphones
phones-noPhones = Aucun autre téléphone pour l’instant. Chacun se relie à n’importe quel téléphone déjà là.
phones-delivery-linked-arrived = Relié, et a tout ce que tu as fait.
phones-delivery-linked-waiting = Relié. Ta dernière action est en route.
phones-delivery-asleep-arrived = En veille ou hors de portée. Il a tout ce que tu as fait.
phones-delivery-asleep-waiting = En veille ou hors de portée. Il recevra ce que tu as fait une fois relié.
phones-delivery-unlinked-arrived = Non relié.
phones-delivery-unlinked-waiting = Non relié. Il recevra la suite une fois relié.

## The GM’s PIN and recovery code, and handing the table over

keys-code = Code de secours
keys-showCode = Voir le code de secours
keys-continue = Continuer sur mon téléphone
keys-codeExplained = Chaque téléphone de la table porte ton registre, scellé. Si tu perds ce téléphone ou ton PIN, seul ce code l’ouvre. Note-le à l’abri des joueurs.
keys-writtenDown = Je l’ai noté
keys-iAmGm = Je suis MJ : ouvrir le registre ici
keys-typeCode = Les 28 lettres et chiffres que tu as notés
keys-openLedger = Ouvrir le registre
keys-choosePin = Choisir un PIN
keys-changePin = Changer le PIN
keys-pinExplained = Il verrouille le registre quand tu poses ce téléphone.
keys-newPin = Quatre chiffres
keys-pinAgain = Encore les quatre mêmes
keys-pinsDiffer = Ce ne sont pas les mêmes. Recommence.
keys-pinSet = Le PIN est enregistré.
keys-locked = Le registre est verrouillé
keys-enterPin = Tape le PIN du MJ
keys-forgotPin = Utiliser le code de secours
keys-erase = Effacer un chiffre
keys-newCode-title = Changer le code de secours
keys-newCode-means = Tu reçois un nouveau code à noter, qui ouvre tout le registre. L’ancien cesse de servir, et n’ouvre rien de ce que tu scelleras désormais.
keys-newCode-alsoSentTo = Ceux-ci reçoivent aussi le nouveau code, alors retire d’abord ceux qui ne doivent pas l’avoir : { $phones }.
keys-newCode-confirm = Le changer
keys-newCode-changed = Ton code de secours a changé
keys-newCode-show = Voir le nouveau code
keys-newCode-replacesOld = Ce code est nouveau. Note-le, et fais une nouvelle sauvegarde : les précédentes ne s’ouvrent qu’avec l’ancien code.
keys-replaced-title = Un autre téléphone a pris la place du MJ
keys-replaced-means = Ce téléphone passe côté joueurs. Ton registre est gardé tel que tu l’as laissé.
keys-replaced-understood = Rester côté joueurs
keys-handOver-title = Céder la table à un autre MJ
keys-handOver-nobody = Relie d’abord le téléphone du nouveau MJ.
keys-handOver-keep = Rester MJ
keys-handOver-to = Céder au { UNCAP($phone) }
keys-handOver-means-1 = Ce téléphone reçoit la clé de tout le registre, notes comprises. Ce qu’il aura lu restera lu.
keys-handOver-means-2 = Dès qu’il accepte, tu passes côté joueurs et ne peux pas lire ce qu’il scelle. Tu pourras reprendre la table, avec le registre tel que tu l’as laissé.
keys-handOver-means-3 = S’il refuse, ou si tu renonces, tu reçois un nouveau code de secours à noter.
keys-handOver-confirm = Céder
keys-handOver-waiting = { $phone } : la table n’est pas encore acceptée.
keys-handOver-callOff = Renoncer
keys-heir-title = Le MJ te cède la table
keys-heir-means = Tu reçois tout le registre, et ton propre code de secours.
keys-heir-accept = Devenir MJ
keys-heir-decline = Non, merci
keys-lost-title = Le code est perdu
keys-lost-means-1 = Si le téléphone du MJ ouvre encore le registre, demande-lui plutôt de céder la table.
keys-lost-means-2 = Sinon, et si la table est d’accord, tu deviens MJ avec un nouveau registre. Fiches, choses et historique restent. Les anciennes notes et les secrets restent scellés, et on te demandera ce que chaque chose porte encore.
keys-lost-means-3 = Tout le monde le verra dans l’historique.
keys-lost-confirm = Devenir MJ
keys-takeBack-title = Reprendre la table
keys-takeBack-means-1 = La table a changé de MJ ou de code depuis. Tu redeviens MJ, avec le registre tel qu’il était alors et un nouveau code de secours. Ce qui a été scellé depuis reste scellé.
keys-takeBack-means-2 = Tout le monde le verra dans l’historique.
keys-takeBack-confirm = La reprendre

## Storage

storage-title = Mettre à l’abri
storage-persistent = Ce navigateur a promis de garder la table.
storage-notPersistent = Ce navigateur peut effacer la table s’il manque de place. Installer l’appli réduit ce risque.

## Saving a backup

backup-save = Faire une sauvegarde
backup-share = Partager
backup-shareIt = Partager une sauvegarde
backup-holder = Qui a le fichier peut lire tout ce que lisent les joueurs et rejoindre la table, mais pas lire le registre.
backup-made = La sauvegarde est faite. Qui a le fichier peut lire tout ce que lisent les joueurs et rejoindre la table, mais pas lire le registre.
backup-lacksPictures =
    { $count ->
        [one] Il y manque une image qui n’est pas arrivée sur ce téléphone.
       *[other] Il y manque { $count } images qui ne sont pas arrivées sur ce téléphone.
    }
backup-fileName = { $table } { $day } (sauvegarde Porchlight).txt
backup-preface =
    Sauvegarde Porchlight de « { $table } », faite le { DATETIME($now, dateStyle: "medium", timeStyle: "short") }.
    Pour t’en servir, ouvre Porchlight et touche « Restaurer une sauvegarde ».
    Qui a le fichier peut lire tout ce que lisent les joueurs et rejoindre la table, mais pas lire le registre.
    Les lignes entre accolades sont là pour être lues. Seul le bloc de lettres final sert à restaurer.

## Restoring a backup

restore-open = Restaurer une sauvegarde
restore-title = Restaurer { $table }
restore-adds = Cela ajoute { LIST($gains) }.
restore-addsLatest = Cela ajoute { LIST($gains) }. Le plus récent, du { DATETIME($newest, dateStyle: "medium", timeStyle: "short") } :
restore-addsNothing = Ce téléphone a déjà tout le jeu public de cette sauvegarde.
restore-lines =
    { $count ->
        [one] { $count } ligne d’historique
       *[other] { $count } lignes d’historique
    }
restore-sheets =
    { $count ->
        [one] des changements sur { $count } fiche
       *[other] des changements sur { $count } fiches
    }
restore-pictures =
    { $count ->
        [one] { $count } image
       *[other] { $count } images
    }
restore-isNew = Ensuite, choisis ton personnage. Le MJ ouvre le registre avec le code de secours, dans l’onglet Table.
restore-merges = Rien n’est remplacé sur ce téléphone, et rien ne compte deux fois. Ce qui lui manque du registre vient aussi, toujours scellé.
restore-confirm = Restaurer
restore-done = La sauvegarde a ajouté { LIST($gains) }.
restore-doneNothing = Ce téléphone avait déjà tout le jeu public de cette sauvegarde.
restore-removed-holds = Ce fichier contient du jeu qui vient, ou peut venir, d’un téléphone retiré par le MJ : { LIST($gains) }. Il est laissé de côté, sauf si tu le demandes.
restore-ledgerChanges = des changements au registre
restore-removed-include = Restaurer aussi le jeu du téléphone retiré
restore-removed-done = La sauvegarde a ajouté { LIST($gains) }. Le jeu du téléphone retiré a été laissé de côté.
restore-removed-doneNothing = Le jeu du téléphone retiré a été laissé de côté.

## Exporting the history

export-save = Exporter l’historique (CSV)
export-fileName = { $table } historique.csv
export-columns-1 = Quand
export-columns-2 = Qui
export-columns-3 = Quoi
export-columns-4 = Paroles
export-columns-5 = Dés
export-columns-6 = Compte
export-status-counted = oui
export-status-undone = annulé
export-status-duplicate = doublon

## Storage warnings

unsaved-title = Ce téléphone ne peut pas enregistrer
unsaved-why = Son stockage est plein, ou ne répond plus. Laisse l’appli ouverte : elle garde ta partie et réessaie.
filling-title =
    { $percent ->
        [100] Cette table est pleine
       *[other] Cette table est pleine à { $percent } %
    }
filling-why = Une table ne contient que ce qu’une sauvegarde et une liaison peuvent porter. Une fois pleine, on peut la lire, la sauvegarder et la rejoindre, mais plus y jouer. Fais une sauvegarde, et prévois de continuer à une nouvelle table.
notSent-tooLarge = Un téléphone a répondu, mais sa table dépasse 256 Mo, plus qu’une liaison ne peut porter.
notSent-earlierVersion = Un téléphone a répondu, mais la table n’est pas arrivée. Son Porchlight est plus ancien, et ne peut pas envoyer une table de plus de 64 Mo. Mets-le à jour, puis relie-les de nouveau.
notSent-answered = Un téléphone a répondu, mais la table n’est pas encore arrivée. Garde allumé un téléphone qui l’a, avec Porchlight ouvert.
damaged-title = La copie de ce téléphone est en partie abîmée
damaged-why = Il manque peut-être du jeu ici. Relie un autre téléphone ou restaure une sauvegarde pour le retrouver.
damaged-whole = La copie de la table sur ce téléphone est abîmée. Un autre téléphone ou une sauvegarde la ramènera.
damaged-understood = Compris

## Safari erases the storage of a site that is not installed

safari-installFirst = Installe avant de jouer
safari-why = Safari efface les tables d’un onglet après une semaine sans visite. L’appli installée les garde.
safari-how = Touche « Partager » dans Safari, puis « Sur l’écran d’accueil ». Ouvre Porchlight depuis là une fois, tant que tu as internet.
safari-joinInApp = Dans l’appli installée, touche « Rejoindre une table », puis scanne le code ou colle ce lien.
safari-copyLink = Copier le lien
safari-linkCopied = Copié. Dans l’appli, colle-le sous « Échanger les codes en texte ».
safari-joinHere = Rejoindre ici, dans Safari
safari-atRisk = Safari peut effacer cette table
safari-move = La passer dans l’appli
safari-later = Plus tard
safari-steps-save = 1. Fais une sauvegarde.
safari-steps-install = 2. { $how }
safari-steps-restore = 3. Dans l’appli, touche « Restaurer une sauvegarde » et choisis le fichier.
safari-steps-claim = 4. Choisis ton personnage.
safari-steps-openLedger = 4. Dans l’onglet Table, ouvre le registre avec ton code de secours.

## The pause button

pause-raise = Mettre en pause
pause-title = Faisons une pause
pause-means = Personne n’a à dire qui l’a demandée, ni pourquoi. Respirons. L’histoire peut avancer, reculer ou attendre.
pause-alone = Aucun autre téléphone n’est relié : seul celui-ci est en pause. Montre-le, ou dis « pause ».
pause-some = Certains téléphones ne sont pas reliés, donc pas en pause.
pause-lift = On peut reprendre

## Lines and veils

safety-title = Lignes et voiles
safety-explain = Tout le monde voit la liste et peut la changer. Rien ne dit qui a demandé quoi.
safety-aboutPause = À tout moment, le bouton du coin, en haut, met tous les téléphones reliés en pause.
safety-changed = Les lignes et voiles ont changé
safety-read = Les lire
safety-kinds-line-title = Lignes
safety-kinds-line-means = Une ligne n’entre jamais dans l’histoire.
safety-kinds-line-add = En faire une ligne
safety-kinds-veil-title = Voiles
safety-kinds-veil-means = Un voile peut arriver, mais hors champ.
safety-kinds-veil-add = En faire un voile
safety-none = Rien pour l’instant.
safety-add = Ajouter
safety-other = Autre chose
safety-subject = De quoi s’agit-il ?
safety-remove = Retirer
safety-removeThis = Retirer : { $subject }
safety-removing = Ce sera retiré de tous les téléphones. Quelqu’un y tient peut-être encore.
safety-common-sex = Contenu sexuel
safety-common-selfHarm = Automutilation et suicide
safety-common-abuse = Violences familiales
safety-common-bullying = Harcèlement
safety-common-bigotry = Discriminations
safety-common-animals = Animaux maltraités
safety-common-gore = Gore
safety-common-spiders = Araignées et insectes
safety-refusals-badLength = Écris quelques mots, en 80 caractères au plus.
safety-refusals-tooMany = La liste est pleine. Retire d’abord un sujet.

## Recaps

recap-session = Séance { $session }
recap-sessions = Séances
recap-read = Lire le récit de la séance { $session }
recap-open = Lire
recap-save = Enregistrer
recap-share = Partager
recap-stillSealed = Cette page paraît quand le MJ descelle le registre.
recap-forTheEnd = Quand l’histoire est finie
recap-unseal = Desceller le registre
recap-everything = Tout le registre
storyRecap-scenes = La soirée, scène par scène
storyRecap-clues = Ce qu’on a découvert
storyRecap-handouts = Documents mis au jour
storyRecap-missed-campaign = Ce que savait le MJ
storyRecap-missed-clue = Indices que personne n’a trouvés
storyRecap-missed-handout = Documents que la table n’a jamais vus
storyRecap-missed-scene = Scènes qui n’ont pas eu lieu
storyRecap-choice = La page de campagne, et les indices et documents manqués
recap-preview = Voici exactement ce que tout le monde lira. C’est définitif.
recap-keepSealed = Garder scellé
recap-nothingSealed = Le registre ne contient rien de tel.
recap-unsealNow = Desceller

## The web of relationships, and the chart

web-showSecrets = Montrer les secrets
web-gmOnly = Pour le MJ
web-tapOne = Touche un nom pour suivre ses fils.
web-find = Chercher un nom
web-loose = Aucun fil ne mène encore ici.
web-letGo = Fermer
web-measure = Courbe à tracer
web-chart = { $measure }, au fil des séances
web-nobody = Les courbes commencent au premier personnage.
web-group = Le groupe
web-scale = Échelle de { $low } à { $high }. Chiffres de la séance { $session }.
web-maximum = En pointillé, le maximum.
web-range = entre { $low } et { $high }
web-notYet = pas encore là
web-closeUp = Cette séance seule

## The playtest report

playtest-about = Pour l’auteur du jeu. Aucun nom, ni rien de ce que la table a écrit.
playtest-withLedger = Ajouter les chiffres du registre
playtest-ledger = D’après le registre
playtest-sessions =
    { $count ->
        [one] { $count } séance
       *[other] { $count } séances
    }
playtest-dice = Les dés et les probabilités
playtest-odds-1 = Jets
playtest-odds-2 = Réel
playtest-odds-3 = Prévu
playtest-amounts-1 = Total
playtest-amounts-2 = Par séance
playtest-rules = Usage de chaque règle
playtest-aboutAnswers = Pour l’auteur du jeu. Il se termine par les réponses des joueurs, non signées mais telles qu’écrites : relis-les avant de l’envoyer.
playtest-withAnswers = Ajouter les réponses des joueurs
playtest-questions = Deux questions à chaque joueur
playtest-question-best = Quel moment raconterais-tu à un ami ?
playtest-question-change = Quelle règle t’a posé problème, et en quoi ?
playtest-leftOut =
    { $count ->
        [0] Pas encore de réponse. Chacun répond sur son téléphone.
        [one] { $count } réponse, absente de cette copie.
       *[other] { $count } réponses, absentes de cette copie.
    }
playtest-yours = Tes réponses
playtest-yoursWhy = Toute la table peut les lire, et les ajouter au rapport sans ton nom.

## Printing

print-print = Imprimer
print-sheets = Fiches
print-ledger = Registre
print-party = Tout le monde
print-blank = Vierge
print-name = Nom
print-notes = Notes
print-secret = Secret · MJ seul
print-italics = En italique : nos arbitrages.
print-emptyLedger = Rien n’est encore écrit ici.
print-about-sheets = Une page par fiche. Entoure tes valeurs au crayon quand elles changent.
print-about-rules = Une page, comme on joue à cette table.
print-about-ledger = Le papier n’a pas de verrou. Reste près de l’imprimante.
print-about-handouts = Une page chacun, à faire passer autour de la table.
storyPrint-handouts = Documents
storyPrint-campaign = La campagne
storyPrint-scenes = Scènes
storyPrint-played = Jouée
storyPrint-aloud = À lire : « { $text } »

## The table screen

display-device = L’écran de table
display-use = Utiliser comme écran de table
display-explain = Pose une tablette ou une télé à la vue de tous. Elle montre le groupe, la scène, le compte à rebours et le dernier jet, sans jamais avoir la clé du MJ.
display-hadKey = Cet appareil a eu la clé du MJ : il ne peut pas en être un. Relie un autre appareil, et fais ce choix dessus.
display-stop = Quitter l’écran de table
display-fullScreen = Plein écran
display-alone = Non relié : relier
display-nobody = La lumière est allumée. Personne n’est encore là.
display-lastRoll = Dernier jet
display-more = et { $count } de plus
display-name = l’écran de table

## Portraits

portrait-camera = Prendre une photo
portrait-choose = Choisir un portrait
portrait-remove = Retirer le portrait
portrait-hung = Toute la table verra ce portrait.
portrait-huge = Cette image dépasse 30 Mo ou 65 mégapixels.
portrait-heic = Ce navigateur ne lit pas le HEIC. Choisis un JPEG.
portrait-damaged = Cette image est abîmée.
portrait-notAPicture = Ce fichier n’est pas une image JPEG, PNG ou WebP.
portrait-notInPlay = Ce n’est plus dans l’histoire.
portrait-tooMany = La table a 40 portraits. Retires-en un d’abord.

## Making up a name

suggest-makeOne = Inventer
suggest-another = Un autre détail
suggest-keep = Le garder dans ma note scellée
suggest-noneLeft = Tous les noms de la liste sont pris.

## Accessibility

access-dice = Dés : { $faces }.
access-shortcuts = Raccourcis à une touche
