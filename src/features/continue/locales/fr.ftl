## The device that has the ledger

continue-preparing = Si le navigateur demande la caméra, autorise-la : cela aide les deux appareils à se trouver.
continue-scan = Scanne ceci avec la caméra de ton téléphone, ou avec « Rejoindre une table » dans son appli.
continue-scanOnWifi = Mets ton téléphone sur ce Wi-Fi. Scanne ceci avec sa caméra, ou avec « Rejoindre une table » dans son appli.
continue-private = Qui le scanne rejoint la table. Personne ne reçoit le registre avant que tu confirmes ici.
continue-link = Ou ouvre ce lien sur ton téléphone
continue-scanBack = Si ton téléphone affiche son propre code, scanne-le ici.
continue-question = Le téléphone que tu tiens affiche-t-il ce nombre ?
continue-means = { $phone } recevra tout le registre. Ce qu’il aura lu restera lu.
continue-yes = Oui, lui envoyer le registre
continue-no = Non, ce n’est pas mon téléphone
continue-declined = Ce téléphone n’a reçu aucun secret. Il est à la table côté joueurs : tu peux le retirer dans l’onglet Table.
continue-several = Plusieurs téléphones ont scanné ce code : aucun ne reçoit le registre. Montres-en un nouveau à ton seul téléphone.
continue-newCode = Afficher un nouveau code
continue-onItsWay = Le registre est en route. Si ton téléphone a décroché, il le recevra à sa prochaine liaison.
continue-done = Ton téléphone a le registre, avec le même code de secours. Tu peux toujours préparer ici : les deux se mettent à jour dès qu’ils sont reliés.
continue-back = Retour à la table
continue-needsLedger = Commence sur l’appareil où le registre du MJ est ouvert.

## The phone that asks for it

continue-compare = Vérifie que ton autre écran affiche ce nombre, et confirme là-bas.
continue-looking = Recherche de l’appareil qui a affiché le code. Laisse son écran ouvert.
continue-expired = Ce code n’est plus à l’écran : ce téléphone reste côté joueurs. Sur ton autre appareil, choisis « Continuer sur mon téléphone » pour en avoir un nouveau.
refusal-isDisplay = Un écran de table ne détient jamais le registre.
continue-scanAgain = Scanner le code à nouveau
