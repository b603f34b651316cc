## Showing a handout

show-title = Montrer un document
show-everyone = Tout le monde
show-takeDown = Le retirer de l’écran
show-toOne = Ou à une seule personne, en un murmure qui ne se reprend pas :
show-again = { $name }, qui l’a déjà
show-shownTo = Montré à { $name }, et à personne d’autre.
show-blank = Ce document est vide. Écris-le d’abord dans ta préparation.
show-gone = Ce document a été supprimé.
