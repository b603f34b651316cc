## Showing a handout

show-title = Montrer un document
show-everyone = Tout le monde
show-takeDown = Le retirer de l’écran
show-toOne = Ou à une seule personne, en un murmure qui ne se reprend pas :
show-again = { $name }, qui l’a déjà
show-shownTo = Montré à { $name }, et à personne d’autre.
show-blank = Ce document est vide. Écris-le d’abord dans ta préparation.
show-gone = Ce document a été supprimé.

## A handout on a player’s phone

handout-title = Documents
handout-unnamed = Sans titre
handout-forAll = Le MJ te montre ceci
handout-forOne = Rien que pour { $name }
handout-shield = Le MJ te le glisse en secret. Attention aux regards.
handout-unfold = Le déplier
handout-keep = Le mettre dans ma poche

## The pocket

pocket-of = La poche { DE($name) }
pocket-empty = Rien pour l’instant. Les lettres, coupures et images que le MJ te montre restent ici.
pocket-alone = Reçu en secret

## Whispers

whisper-title = Murmures
whisper-with = Murmures avec { $name }
whisper-to = Murmurer { A($name) }
whisper-toGm = Murmurer au MJ
whisper-send = Murmurer
whisper-final = Aucun autre téléphone ne le montre. Il ne se reprend pas.
whisper-for = Un murmure pour { $name }, dans la poche.
whisper-mark = Murmure
whisper-from = { $name } t’a murmuré quelque chose.
whisper-openThread = Le lire
whisper-unfold =
    { $count ->
        [one] Lire le nouveau murmure
       *[other] Lire { $count } nouveaux murmures
    }
whisper-showEarlier =
    { $count ->
        [one] Voir le précédent
       *[other] Voir les { $count } précédents
    }
whisper-handout = Document : { $name }
whisper-state-sent = pas encore chez le MJ
whisper-state-lost = jamais arrivé : la table a changé de MJ
whisper-standingIn = Tu remplaces { $name }. Ses murmures restent sur son propre téléphone.
whisper-hasStandIn = Les murmures vont au téléphone { DE($name) }, pas à la personne qui joue à sa place.
whisper-earlierMayCome = Les murmures d’avant ce téléphone, s’il y en a, arriveront ici avec l’accord du MJ.
whisper-newPhone = { $name } est sur un autre téléphone
whisper-newPhoneWhy =
    { $count ->
        [one] N’importe qui peut prendre un personnage. Ce téléphone doit-il recevoir le murmure précédent ? C’est sans retour.
       *[other] N’importe qui peut prendre un personnage. Ce téléphone doit-il recevoir les { $count } murmures précédents ? C’est sans retour.
    }
whisper-withhold = Ne pas envoyer
whisper-pass =
    { $count ->
        [one] L’envoyer
       *[other] Les envoyer
    }
whisper-passAfterAll =
    { $count ->
        [one] Envoyer le murmure précédent à son nouveau téléphone, sans retour
       *[other] Envoyer les { $count } murmures précédents à son nouveau téléphone, sans retour
    }
whisper-passed =
    { $count ->
        [one] Le murmure précédent est parti vers le nouveau téléphone { DE($name) }.
       *[other] { $count } murmures sont partis vers le nouveau téléphone { DE($name) }.
    }

## The GM’s list of threads and handouts

tell-nobody = Dès que quelqu’un aura un personnage, tu pourras lui murmurer ici.
tell-unread =
    { $count ->
        [one] { $count } non lu
       *[other] { $count } non lus
    }
tell-newPhone = Sur un autre téléphone
tell-noHandouts = Écris une lettre ou une coupure, ou ajoute une image, dans ta préparation. Montre-la ensuite d’ici.
tell-shown = Montré
tell-takeDown = Retirer « { $name } » de l’écran
