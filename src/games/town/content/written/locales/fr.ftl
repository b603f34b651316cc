written-name = Valrendu
written-about = À Valrendu, personne ne dit jamais « tu me manques », et personne ne veut expliquer pourquoi. Cette semaine, les choses perdues se mettent à rentrer, bien emballées et encore tièdes.

written-campaign =
    Valrendu est un bourg de montagne sans réseau, avec un car par semaine. Les personnages y ont grandi. **Tu peux lancer la première scène tout de suite :** les notes t’apprennent les règles en route.

    ## L’entité
    Quelque chose vit dans la montagne. Des humains, cette chose ne connaît que les consignes d’un bureau des objets trouvés, et elle fait de son mieux. Les anciens l’appellent **le Préposé**. Il ne ment jamais et ne se presse jamais. Le règlement est toute sa loi :

    - Dis tout haut qu’une chose te manque, et elle est là au matin. Cela vaut aussi pour les personnages. Pour une personne, il faut passer par le guichet.
    - Il ne retrouve rien. Il *fabrique* un remplaçant avec ton souvenir, et garde le souvenir. Les remplaçants sont tièdes, et lisses là où tu es resté vague.
    - Il ne tolère aucun doublon. Si les deux sont en ville à l’aube, l’un est repris : emballé, et rangé pour toujours.
    - Un remplaçant à qui l’original a fait un vrai cadeau ne le regarde plus.

    ## Il y a cinquante-deux ans
    Le tunnel s’est effondré sur un autorail et ses sept voyageurs. Mademoiselle Vuillet, la guichetière, a passé trois nuits contre l’éboulis à lire le seul texte qu’elle avait, pour qu’ils entendent une voix. Autre chose écoutait. Les familles ont réclamé les leurs, et sept sont rentrés, plus gentils qu’avant.

    La neuvième nuit, les sept vrais sont revenus à pied par le col. On les a renvoyés avant l’aube, et on a cadenassé le bureau. Deux remplaçants vivent encore : Marius Collomb et Colette Favre.

    ## Ce que savent les grands-parents
    Tout. Ils disent avoir fermé leur porte pour sauver quatorze vies. Ils préféraient aussi les nouveaux.

    ## Ce qu’évitent les parents
    Les mots « tu me manques ». On leur a appris à dire plutôt : « C’est bien quelque part. » Leurs enfants prennent cela pour de la froideur.

    ## Cette semaine
    Lundi, Gilles Perrat a coupé le cadenas et réclamé sa fille, qui est seulement partie à la fac. Il y a donc une nouvelle Manon Perrat, le bureau écoute à nouveau, et la vraie rentre samedi.

    - **Séance 1 :** les objets perdus reviennent, et une amie aussi. Puis elle téléphone.
    - **Séance 2 :** ce que sont les remplaçants, et qui d’autre en est un.
    - **Séance 3 :** deux Manon, une nuit, et un choix à l’aube.

    Chaque séance a sa vérité, et les notes disent quand la révéler. Si l’appli la propose plus tôt, elle peut attendre.

    ## Les fins possibles
    - **Comme autrefois.** Une Manon prend le car de cinq heures, et ne se réveillera plus jamais chez elle.
    - **Le choix.** Gilles en désigne une. L’autre est reprise.
    - **Le Don.** La vraie Manon cède à la nouvelle un morceau de sa vie, et toutes deux restent. Le bureau reste ouvert, et Gilles ne se souviendra jamais d’elle.
    - **La Clôture.** Tous les souvenirs reviennent, et tous les remplaçants s’en vont, sauf ceux qu’un cadeau a libérés. Plus personne n’est là pour libérer Marius.
    - **La Relève.** Un personnage récrit un article, et ne quitte plus jamais la ville.

    Les fins se combinent. Si les joueurs trouvent une faille, qu’elle marche : le Préposé adore les raisonnements en règle.

    ## Lignes et voiles
    L’histoire aborde la perte de mémoire, un père qui ne connaît plus sa fille, le fait d’être remplacé ou rejeté par les siens, un ancien accident sous terre et la mort d’un vieil homme, hors champ. Rien de sanglant. Parles-en avant de commencer. Pour l’adoucir :

    - **Mémoire :** elle pâlit seulement, comme une histoire racontée par un autre.
    - **Famille :** Gilles est un voisin qui a appris la mécanique à Manon, et les sept ont choisi de partir.
    - **Lieux clos :** joue la dernière nuit sur le quai, en plein air.
    - **Mort :** le premier Marius a émigré, et qui est repris dort, et pourra un jour être réveillé.

## Truths, read aloud

written-truth-1 = Il y a quelque chose derrière le guichet des objets trouvés, à la vieille gare, et ça écoute. Dites tout haut qu’une chose vous manque, n’importe où en ville, et au matin elle est là. Voilà pourquoi personne ici ne vous a jamais dit « tu me manques ». Pendant cinquante-deux ans, le guichet est resté fermé. Lundi, quelqu’un l’a ouvert.
written-truth-2 = Il n’a jamais rien retrouvé. Il fabrique, avec vos souvenirs, et les souvenirs, il les garde. La Manon qui est rentrée, c’est tout ce que son père savait d’elle, et il ne lui en reste rien. Elle n’est pas la première. Personne n’a été sauvé du tunnel : les sept ont été réclamés. Il en reste deux. L’une tamponne vos livres, et l’autre brûle vos tartines.
written-truth-3 = Les sept vrais ont survécu. Ils ont creusé jusqu’à l’autre versant, sont rentrés dans la neige, et se sont vus par la fenêtre, en train de souper. Le bureau ne tolère aucun doublon : à l’aube, un sur deux serait repris. Alors vos grands-parents ont choisi. Ils ont gardé ceux qui ne répondaient jamais, et ils n’ont pas ouvert. Dimanche, à l’aube, il y aura deux Manon.

## People

written-josie-name = Manon Perrat
written-josie-alias = une remplaçante, fabriquée lundi soir
written-josie-note = 18 ans, la plus vieille amie des personnages. Radieuse, soigneuse, ravie de tout, ce qui est nouveau. Elle veut être une bonne Manon. Secret : elle date de lundi, et ne sait que ce que savait son père. C’est une vraie personne désormais, et elle a peur.
written-josie-clue-1 = Manon ne se rappelle pas le voyage du retour. Elle s’est réveillée sur le paillasson, une étiquette brune au poignet.
written-josie-clue-2 = Le tatouage que Manon cachait à son père a disparu. Tous les secrets que vous partagiez avec elle aussi.
written-josie-clue-3 = Au dos de l’étiquette de Manon, en petits caractères : « Sous réserve de reprise, si l’original se présente. »

written-otherJosie-name = L’autre Manon
written-otherJosie-alias = la Manon avec qui vous avez grandi
written-otherJosie-note = 18 ans. Parle vite, jure, se ronge les ongles, traverserait un mur pour un ami. Elle veut entendre son père dire qu’elle lui a manqué. Secret : elle déteste la fac, et rentre pour de bon.
written-otherJosie-clue-1 = Elle n’a jamais quitté la fac. Mardi, elle a appelé chez elle, et son père lui a dit poliment qu’elle faisait erreur.
written-otherJosie-clue-2 = À son départ, la conductrice du car lui a dit : « Appelle tous les jours. Ne leur laisse pas le temps. Moi, je ne suis partie que neuf jours. »

written-dennis-name = Gilles Perrat
written-dennis-note = 49 ans, répare les vélos. S’essuie des mains déjà propres. Il veut que sa fille soit heureuse ici. Secret : il a coupé le cadenas et l’a décrite jusqu’au lever du jour. Il ne sait plus rien d’elle, et fait semblant.
written-dennis-clue-1 = Gilles n’a plus de voix, comme s’il avait parlé toute une nuit. Sur son établi, le coupe-boulon a de la peinture verte aux mâchoires.
written-dennis-clue-2 = Gilles a une antisèche au poignet : « Manon. 18 ans. Pas de champignons. Tu l’aimes. »

written-wilf-name = Marius Collomb
written-wilf-alias = un remplaçant, vieux de cinquante-deux ans
written-wilf-note = 73 ans, tient le café. Appelle tout le monde « capitaine », et brûle exprès les tartines de ceux qui les aiment ainsi. Il veut continuer à vivre, et le dira. Secret : c’est un remplaçant, et il l’a compris depuis longtemps. Il n’a rien dit à Odette, pour ne pas lui faire de peine.
written-wilf-clue-1 = Marius est l’un des sept rescapés de l’autorail. La neige fond sur son manteau plus vite que sur les autres.
written-wilf-clue-2 = « Avant Odette, je ne me rappelle rien, capitaine. Pas d’école, pas de mère. Moi, je commence à un bal. »

written-dot-name = Odette Collomb
written-dot-note = 72 ans, la femme de Marius. Vive, tient la caisse, te glisse la plus grosse part. Elle veut encore une année ordinaire. Secret : elle a réclamé Marius, puis tiré le verrou devant le vrai. Il a écrit chaque hiver, et elle n’a jamais ouvert une lettre.
written-dot-clue-1 = Odette blêmit à la vue d’une étiquette brune. « Qui l’a dit ? Qui a dit tout haut que quelque chose lui manquait ? »
written-dot-clue-2 = Odette ne se rappelle ni sa rencontre avec Marius, ni leur mariage. « J’ai dû retomber amoureuse. Ça m’a pris huit jours. »
written-dot-clue-3 = « On a frappé, la neuvième nuit. Je connaissais cette façon de frapper. J’ai monté la radio. »

written-fitz-name = Nono
written-fitz-note = 16 ans, un blouson neuf à chaque rencontre. Toujours une combine, et il partage toujours. Il veut de quoi aller voir sa mère, partie vivre ailleurs. Secret : il réclame des objets pour les revendre, et sa mémoire est pleine de trous. Il se prépare à la réclamer, elle.
written-fitz-clue-1 = « Tu le dis, c’est tout. “Mon vieux vélo me manque.” Le lendemain, il est là. Ça ne marche que depuis lundi. »
written-fitz-clue-2 = Nono vend un vélo rouge, et jure qu’il n’a jamais su en faire. Vous l’avez vu apprendre, sur ce vélo-là.

written-averill-name = Mademoiselle Vuillet
written-averill-note = 75 ans, la dernière guichetière. Casquette des chemins de fer, thermos, imparfait du subjonctif. Elle veut qu’on lui dise ce qu’il aurait fallu faire. Secret : c’est elle qui a appris ses règles au Préposé, sans le vouloir. Elle peut enseigner tous les rituels.
written-averill-clue-1 = « J’ai tenu ce guichet fermé cinquante-deux ans. Il n’est pas méchant. Il est serviable, ce qui est pire. »
written-averill-clue-2 = « Je leur ai fait la lecture trois nuits, à travers les pierres. Je n’avais que le règlement. Puis une voix m’a priée de répéter l’article deux. »
written-averill-clue-3 = « J’ai donné mon casse-croûte à sept personnes, et je leur ai montré la route du col. Il était cinq heures moins dix. »

written-mayor-name = Monsieur le maire
written-mayor-note = 60 ans. Ne quitte pas son porte-voix, et s’en sert pour s’excuser. Il veut refouler le car de samedi, pour que personne n’ait à choisir. Secret : à huit ans, il a vu son vrai père dehors, dans la neige, et on lui a dit de tirer le rideau.
written-mayor-clue-1 = Les affiches du maire prient chacun de « s’abstenir de tout regret à voix haute ». Le papier est jauni : elles sont imprimées depuis longtemps.
written-mayor-clue-2 = « Mon père me lisait une histoire. Et mon père était à la fenêtre, de la neige dans les cheveux. J’ai tiré le rideau. »

written-bex-name = Samia Belkacem
written-bex-note = 26 ans, la factrice, seule à ne pas être née ici. Rit fort, et pose les questions que personne ne pose. Elle veut une vraie amitié. Secret : elle devait détruire un sac de lettres refusées, et n’a pas pu. Elle a le mal du pays, et va finir par le dire.
written-bex-clue-1 = Samia n’a livré aucun de ces colis. Ils sont là avant son réveil, et les seules traces mènent à la gare.
written-bex-clue-2 = Chaque hiver, une lettre arrive pour Odette Collomb de l’autre côté du col, et elle la refuse. C’est la même écriture que sur l’ardoise de Marius.

written-imrie-name = Docteure Anselme
written-imrie-note = 47 ans. Pince-sans-rire, épuisée, des caramels pour les patients de tout âge. Elle attend qu’on lui pose une question franche. Secret : à quinze ans, elle a réclamé à travers le volet fermé les chansons de sa mère disparue. Elle les a sur une cassette, et cela ne lui évoque rien.
written-imrie-clue-1 = « Vos parents ne sont pas froids. Nous, on nous punissait pour avoir regretté l’été. Regardez ce qu’ils font, à la place. »
written-imrie-clue-2 = Trois patients ont toujours 39 degrés tout juste, et se portent à merveille : Marius Collomb, Colette Favre et, depuis mardi, Manon.

written-nora-name = Colette Favre
written-nora-alias = une remplaçante, faite des vœux d’une mère
written-nora-note = 70 ans, la bibliothécaire. Chuchote, et donne raison à tout le monde. Elle veut dire non, une fois, et s’entraîne entre les rayons. Secret : c’est une remplaçante, décrite par une mère qui rêvait d’une fille sage. Chaque samedi, elle regarde arriver le car.
written-nora-clue-1 = Colette était dans l’autorail, mais ne se rappelle ni l’accident ni les secours. « Maman n’y était pas, voyez-vous. Je n’ai que ce qu’elle a vu. »
written-nora-clue-2 = Chaque samedi, Colette dépose un thermos de soupe à l’arrêt du car. « Elle a mon menton. Elle en a fait tellement plus que moi. »

written-driver-name = La conductrice du car
written-driver-alias = la première Colette Favre
written-driver-note = 70 ans. Lunettes noires, radio à fond, ne pose jamais le pied par terre ici. Elle veut qu’on l’invite à entrer. Secret : c’est la vraie Colette Favre, la dernière des sept. Elle est en colère depuis cinquante-deux ans, mais jamais contre l’autre Colette, qu’elle pourrait libérer d’un cadeau : son sale caractère.
written-driver-clue-1 = Sans ses lunettes noires, la conductrice a le visage de la bibliothécaire, avec d’autres rides.
written-driver-clue-2 = « Je pars à cinq heures parce que l’aube est à six. On s’en est sortis tous les sept, vous savez. Ma mère m’a regardée, l’a regardée, et elle a choisi. »

## Places

written-shelter-name = L’abribus
written-shelter-note = Les jeunes y vont parce que personne d’autre n’y va. Trois murs, un banc, les initiales de tout le monde. Le car arrive le samedi à la nuit tombante, et repart à cinq heures du matin.
written-shelter-clue-1 = La trace d’un chariot à bagages court dans le givre, de la gare jusqu’au banc, et retour. Il n’y a aucune empreinte de pas.
written-shelter-clue-2 = Sept paires d’initiales sont gravées au bas du mur, avec les mots ON EST REVENUS. On a repeint par-dessus bien des fois.

written-cafe-name = Le café Collomb
written-cafe-note = Des vitres embuées, un percolateur, pas deux chaises pareilles. C’est le refuge : ramènes-y les personnages dès qu’ils ont besoin de soins.
written-cafe-clue-1 = Sur une photo d’avant l’accident, Marius a l’air mauvais et une dent cassée. Votre Marius n’a jamais eu ni l’un ni l’autre.

written-shop-name = L’atelier Perrat
written-shop-note = Un atelier de cycles, et un logement au-dessus. Des roues pendent au plafond, et tournent un peu quand Manon passe dessous.
written-shop-clue-1 = Une feuille de papier kraft est pliée derrière les poubelles. Elle fait deux mètres de long, et elle est encore tiède.
written-shop-clue-2 = La valise de Manon n’est pas là. Son journal intime est revenu avec elle, et chaque page dit seulement « Cher journal » et « des garçons, sans doute ».

written-station-name = La vieille gare
written-station-note = Fermée depuis l’accident, derrière une grille à pointes. Pas un grain de poussière. C’est un repaire : ici, chaque créature de plus ne coûte que 1 frisson.
written-station-clue-1 = Les rails sont rouillés, sauf une ligne brillante : chaque nuit, on roule quelque chose hors de la montagne.
written-station-clue-2 = Sept couvertures et sept tasses sont restées dans la salle d’attente. On y a passé un bout de nuit, bien après le sauvetage.

written-square-name = La place du marché
written-square-note = Une horloge arrêtée, une fontaine à sec, et des fanions pour le banquet du Retour, qui fête samedi le sauvetage. Personne ne s’y amuse.
written-square-clue-1 = Le monument du sauvetage porte sept noms, et aucun sauveteur. Dessous, on lit : NOUS NE DEMANDONS PLUS RIEN.
written-square-clue-2 = Chaque année, au banquet, les anciens mettent sept couverts de plus, à une table loin des lampions. Pour la symétrie, disent-ils.

written-post-name = Le bureau de poste
written-post-note = Un comptoir, un radiateur, et une arrière-salle que Samia a rendue douillette. Le sac de lettres refusées est sous son manteau.
written-post-clue-1 = Les colis montent jusqu’au plafond. L’un a craqué : c’est un roman, avec un début, une fin, et deux cents pages blanches entre les deux.
written-post-clue-2 = Un sac contient cinquante ans de lettres refusées, de sept expéditeurs. Chacun porte le nom de quelqu’un qui vivait déjà à l’adresse indiquée.

written-library-name = La bibliothèque
written-library-note = Deux pièces au-dessus de la caserne des pompiers. On y trouve tous les numéros du journal local, et le meilleur poêle de la ville.
written-library-clue-1 = Selon le rapport des ingénieurs, l’éboulis n’a jamais été dégagé. Il est daté d’un mois après le retour des sept.
written-library-clue-2 = Un journal de l’autre vallée, la même semaine : SEPT INCONNUS SUR LA ROUTE REFUSENT DE DIRE D’OÙ ILS VIENNENT.

written-tunnel-name = Le tunnel
written-tunnel-note = Passé l’éboulis, ce ne sont qu’étagères, à perte de vue. Tous les souvenirs versés sont là, étiquetés, et ils murmurent. C’est un repaire : chaque créature de plus ne coûte que 1 frisson.
written-tunnel-clue-1 = L’étagère la plus récente porte dix-huit ans de Manon, en bocaux, avec la voix de son père. Il remarquait bien plus de choses qu’il n’en disait.
written-tunnel-clue-2 = L’autorail est vide, à peine éraflé. Plus loin s’ouvre un boyau, creusé vers le dehors à la pelle à charbon.

## Items

written-parcel-name = Le colis
written-parcel-note = Du kraft et de la ficelle, tiède comme une chaise qu’on vient de quitter. Il contient ce qu’un joueur a décrit, et rien de ce qu’il a omis. Si on le jette, il est de retour au matin.
written-parcel-clue-1 = L’étiquette vient des chemins de fer, un modèle abandonné depuis cinquante ans. L’encre n’est pas sèche.
written-parcel-clue-2 = L’objet est exact dans chaque détail dit à voix haute, et lisse partout ailleurs. Vous ne vous rappelez plus l’avoir possédé.

written-hatch-name = Le guichet
written-hatch-note = Un volet vert marqué OBJETS TROUVÉS, et un timbre de cuivre. Si l’on sonne, le Préposé répond avec la voix du dernier qui a parlé. Il dit toujours vrai sur ses règles, et conclut par : « Et avec ceci ? »
written-hatch-clue-1 = Le cadenas a été coupé cette semaine. Derrière le volet, une voix répète tout bas ce qui se dit en ville, et le classe.
written-hatch-clue-2 = « L’original n’était hélas pas disponible. Nous espérons que le remplaçant vous donne satisfaction. Votre description a été conservée. »

written-phone-name = La cabine téléphonique
written-phone-note = La seule ligne qui sorte de la vallée par mauvais temps. La vraie Manon y appelle chaque soir à six heures : les joueurs peuvent donc toujours la joindre.
written-phone-clue-1 = Un vieux carton est scotché au-dessus du combiné : « Si quelqu’un qui est à la maison vous appelle d’ailleurs, soyez aimable, et raccrochez. »

written-book-name = Le cahier des réclamations
written-book-note = Grand comme une dalle, et enchaîné à rien. Il est toujours là où le Préposé reçoit. On peut y apprendre les trois rituels.
written-book-clue-1 = À la rubrique PERSONNES, sept lignes anciennes, et une de lundi : « Fille, une. Non retrouvée. Refaite sur description. »
written-book-clue-2 = En face de chacun des sept : « Original présenté. Reparti avant l’aube. Sans suite. » En face de Manon : « Original attendu samedi. »

## Session 1

written-scene-parcel-name = Avec nos compliments
written-scene-parcel-text = À Valrendu, rien ne manque jamais à personne. « C’est bien quelque part », disent vos parents, et ils changent de sujet. Mais hier soir, sur le banc où vous aviez vu votre plus vieille amie partir pour la fac, quelqu’un parmi vous l’a dit tout haut. Nous sommes mercredi, le banc est couvert de givre, et au milieu du givre, il y a un colis. Il fume un peu.
written-scene-parcel-notes =
    Demande qui l’a dit, quel objet d’enfance lui manque, et trois détails. L’objet est dedans, avec ces détails et aucun autre. Montre l’étiquette.

    Explique les **frissons** : c’est l’emprise de la ville. Plus de frissons que de PV ou de PS, c’est −4 aux jets ; on veut donc s’en défaire. Dis : « Quand une chose vous trouble, touchez **{ $give }** et choisissez-la. » Ce qu’ils nourrissent s’allume chez toi : n’y touche pas encore.

    Si personne n’ose, la ficelle se renoue lentement. Passe à la suite dès le premier don.

written-scene-cafe-name = Des tartines brûlées exprès
written-scene-cafe-text = Les vitres sont embuées, et votre table est libre. « Salut, les capitaines », dit Marius, qui a lancé vos tartines en vous voyant traverser. Odette compte les petites cuillères. Dans le coin, Nono, de votre classe, porte un très beau blouson qu’il n’avait pas hier.
written-scene-cafe-notes =
    Explique les **liens**. Demande à chacun : « Qu’ont fait Marius ou Odette pour toi, un jour ? » Jouez-le une minute, avec chaleur. Puis le joueur touche **{ $ties }**, la personne, et **{ $goodScene }**. Chacun pourra dépenser ces liens pour se soigner.

    Rien de mal n’arrive ici : il faut qu’ils aiment Marius Collomb. S’ils parlent du colis, Odette Collomb lâche ses cuillères.

    Pour enchaîner, Nono lance : « Vous avez vu Manon ? Elle est rentrée. » Aucun car n’est passé depuis samedi.

written-scene-josie-name = Manon est rentrée
written-scene-josie-text = Manon est partie il y a trois semaines, le crâne rasé, en claquant la porte. La voici qui balaie chez son père, avec la longue natte de ses douze ans. « Mes amis ! » dit-elle, et elle vous serre dans ses bras. Elle est tiède comme du pain. Son père lui sourit, et jette un œil à son poignet.
written-scene-josie-notes =
    Manon Perrat ne sait que ce que savait son père. Demande à chacun un secret partagé avec elle : elle tombe des nues.

    Explique l’**enquête**. Le joueur touche quelqu’un ou quelque chose dans la scène, puis **{ $investigate }**. En haut de ton écran s’affichent l’indice suivant et 50 XP par frisson posé dessus : frissonner d’abord, fouiller ensuite. Un niveau coûte 2 000 XP. Si on te propose une vérité, touche **{ $later }**.

    Après deux ou trois indices, Gilles Perrat les raccompagne. Une trace de chariot va de son seuil vers la gare.

written-scene-gate-name = Objets trouvés
written-scene-gate-text = Aucun train ne s’est arrêté ici depuis la jeunesse de vos grands-parents, mais le quai est balayé. Derrière la grille à pointes, un volet vert marqué OBJETS TROUVÉS est relevé de deux doigts. Une vieille dame à casquette est assise en face, sur un pliant, comme on surveille le lait sur le feu.
written-scene-gate-notes =
    Explique les **tests** : un d20, qui doit faire 11. Escalader la grille est un test physique. Convaincre Mademoiselle Vuillet d’ouvrir est un test social. Demande-les ci-dessous ; le résultat s’affiche en haut. Qui échoue entre quand même, mais ses parents le sauront.

    Laisse-les enquêter. Qui tripote le guichet touche **{ $interact }** et le choisit. Sur un 1, ce qui porte des frissons frémit, et tu dois en dépenser : déchaîne *Au suivant*.

    À leur départ, il demande, avec la voix de l’un d’eux : « Et avec ceci ? »

written-scene-keys-name = Aucune raison de s’inquiéter
written-scene-keys-text = Au crépuscule, il y a un colis devant une porte sur trois. Monté sur la fontaine, le maire s’excuse au porte-voix. « Prière de ne rien évoquer que vous auriez, euh, eu. » Derrière vous, quelqu’un tâte ses poches et soupire : « Toutes ces clés perdues, ce qu’elles me manquent. » Les adultes cessent de respirer.
written-scene-keys-notes =
    Apprends à **dépenser**. Tu as 1 frisson par niveau et par séance. Pose le tien sur la place du marché, avec le **+** de sa ligne, ci-dessous. *Une grêle de clés* s’allume sous ces notes. Touche-la, lis le texte, et déchaîne-la.

    Un événement coûte 1 frisson par dé. Chacun résiste sur son téléphone. Tomber à 0 corrompt, mais ne tue pas.

    Touche ensuite **{ $remains }** (ils les examinent avec **{ $study }**), et accorde ce qui est dû sous **{ $xp }**.

written-scene-morning-name = Jeudi
written-scene-morning-text = Au matin, quelqu’un a gardé votre petit déjeuner au chaud avant de sortir tôt. Vous trouvez la moitié des parents de la ville en file, muets, chacun avec un colis fermé à renvoyer. « Mais le renvoyer où ? » répète la factrice. La docteure remonte la queue avec des pansements et des caramels.
written-scene-morning-notes =
    Explique les **matins**. Touche **{ $morning }** : chacun regagne 1 PV et 1 PS. Pour plus, on rend visite à quelqu’un qui a des liens, et on les dépense.

    Demande à chacun : « Qui de chez toi fait la queue, et que fait cette personne au lieu de dire qu’elle t’aime ? » Samia Belkacem et la docteure Anselme répondent franchement, et se prêtent aux liens.

    S’ils n’ont plus de frissons, touche **{ $creep }** et donnes-en 2 à chacun : un colis fait le tic-tac de leur pendule de cuisine.

written-scene-phone-name = Six heures
written-scene-phone-text = Ce soir-là, Manon vient s’asseoir avec vous sur le banc. Elle a apporté des sandwichs sans la croûte. À six heures, la cabine téléphonique sonne. « Enfin ! dit la voix. Qu’est-ce qui se passe, là-haut ? Papa m’a raccroché au nez. Je rentre samedi. » C’est Manon. À côté de vous, Manon demande qui c’est.
written-scene-phone-notes =
    Laisse-les parler aux deux. L’autre Manon connaît tous leurs secrets. Demande : « Que dites-vous à celle du banc ? » Laisse-leur le temps de donner des frissons.

    Révèle la première vérité, si ce n’est pas fait : elle est dans **{ $prep }**, sous **{ $truths }**. Demande ce qu’ils veulent découvrir avant tout, et fais-le épingler dans **{ $town }**, **{ $clues }**.

    Pour **finir la séance**, touche **{ $xp }** et accorde ce qui est dû, puis **{ $session }** pour la terminer. Lis le résumé à voix haute.

## Session 2

written-scene-seven-name = Le miracle des sept
written-scene-seven-text = C’est vendredi, et il neige. À l’école, vous avez tous colorié le miracle : l’autorail, les rochers, les sept rescapés. Il vous vient à l’esprit que personne n’a jamais dit qui les avait dégagés. La bibliothécaire a déjà ouvert le journal sur la table. « Je ne dois pas vous montrer ça », chuchote-t-elle, sans le retirer.
written-scene-seven-notes =
    Commence la séance 2 depuis **{ $session }**, touche **{ $morning }**, et pose tes frissons sur ce qu’ils ont le plus nourri. Montre la coupure « Tous sains et saufs ».

    Colette Favre ne sait rien refuser, et en souffre. Qui le remarque et la laisse dire non mérite une belle scène. Fouiller les archives avant que le maire les emporte est un test mental : sur un échec, ils ont l’indice, mais il les voit.

    S’ils piétinent, Nono demande s’il faut écrire « mère » ou « maman » sur une réclamation. Sauront-ils l’arrêter ?

written-scene-measure-name = Ce que Manon saurait
written-scene-measure-text = Manon a fermé boutique et dressé une liste. Le titre est CE QUE JE DEVRAIS SAVOIR, et il y en a quatre pages. « J’ai trouvé un mot de mon écriture, dit-elle, et jamais je ne serais aussi malpolie. Je ne suis pas elle, hein ? » Dehors, dans la neige, une petite roue grince. Elle s’arrête devant la porte.
written-scene-measure-notes =
    Montre le mot sur le frigo. Laisse-les répondre. Demande : « Qu’aime-t-elle, que l’ancienne Manon n’aimait pas ? » Retiens-le pour la fin.

    La roue, c’est *Le bagagiste*, venu prendre ses mesures. Une créature coûte 2 frissons par dé, et reste : Manon Perrat la paie. On la touche pour l’attaquer. Celle-ci craint les coups, et filer par-derrière est un test physique. Si tu ne peux pas payer, il glisse un mètre ruban sous la porte, le lit, et repart.

    Gilles Perrat lui barre la route, sans savoir pourquoi.

written-scene-office-name = Heures d’ouverture
written-scene-office-text = Cette nuit, la grille est ouverte, et le volet relevé jusqu’en haut. Sur le comptoir, une lampe et un énorme cahier ; derrière, une obscurité bien plus profonde que le bâtiment. Une paire de gants gris est pliée près du timbre. À votre approche, ils se remplissent.
written-scene-office-notes =
    Le Préposé est courtois et sincère. Montre le règlement, et laisse-les l’interroger. Lire le cahier des réclamations sans s’y perdre est un test mental : sur un échec, donne 1 frisson.

    On peut demander un rituel à tout ce qui porte ici des frissons, contre 1 corruption. Propose celui qui sert leur plan. S’ils sont grossiers, déchaîne *Le murmure* : seul un rituel appris contre lui le blesse.

    Révèle la deuxième vérité, depuis **{ $prep }**. S’ils piétinent, Mademoiselle Vuillet souffle : « Parlez-lui de l’article trois. »

written-scene-letters-name = Retour à l’envoyeur
written-scene-letters-text = Il est près de minuit quand Samia toque à la vitre et vous fait entrer. Odette Collomb est dans l’arrière-salle, en manteau et en chaussons, près d’un sac postal. Elle a une enveloppe sur les genoux. « Il en venait une chaque hiver. Celle-ci est arrivée en avril, et après, une carte d’une infirmière. Je n’ai pas mes lunettes. » Ses lunettes sont sur sa tête.
written-scene-letters-notes =
    Montre la dernière lettre, et fais-la lire à voix haute par un joueur. Laisse un silence.

    Odette Collomb raconte le reste à qui se montre doux, ou réussit un test social. Elle demande : « Qu’auriez-vous fait ? » Que chacun réponde. La consoler est une belle scène ; l’accabler est une dispute, qui coûte des liens. Les deux se défendent.

    Termine sur Marius Collomb, dehors, les bottes de sa femme à la main. « Je le sais depuis des années, capitaine. Ne lui dis pas. » Accorde l’XP, et clos la séance.

## Session 3

written-scene-bus-name = Le car du samedi
written-scene-bus-text = Samedi, à la nuit tombante. Le maire a barré la route d’un tréteau, avec un panneau DÉSOLÉ. Le car le renverse au pas. La porte se replie, et voici Manon, le crâne rasé, avec tout ce qu’elle possède. La conductrice tend le bras en travers du marchepied. « Avant qu’elle descende, il faudrait que quelqu’un lui dise. »
written-scene-bus-notes =
    Commence la séance 3 et touche **{ $morning }**. Le cahier des réclamations ou le tunnel recevront tes frissons.

    C’est aux joueurs de tout lui dire. L’autre Manon enrage, puis se tait. L’empêcher de courir chez elle est un test social. Monsieur le maire la supplie de rester à bord, et s’effondre si on lui demande pourquoi.

    La conductrice du car ôte ses lunettes : révèle la troisième vérité. Puis donne l’heure. Le car part à cinq heures, l’aube est à six, et Manon ne repartira que s’ils la persuadent.

written-scene-supper-name = Le banquet du Retour
written-scene-supper-text = De longues tables, des lampions, toute la ville en habits du dimanche. Vos grands-parents sont assis ensemble, et ne mangent pas. Marius passe avec la soupe. Puis les voix s’éteignent, d’un bout à l’autre de la place, parce qu’il y a deux Manon sous l’horloge, et que leur père regarde l’une, puis l’autre, avec un sourire poli et terrifié.
written-scene-supper-notes =
    Montre l’avis de reprise : il y en a un par assiette. Que dit chacun à son grand-parent ? Faire avouer la ville est un test social ; s’il réussit, tout le monde viendra à l’aube.

    Fais dire à chacun ce qu’il veut. Les deux Manon : rester. Gilles Perrat : se souvenir. Marius Collomb : vivre. Colette Favre : inviter la conductrice. Personne ne s’offre en paiement.

    Laisse-les se soigner, faire un plan et apprendre des rituels de Mademoiselle Vuillet. S’ils piétinent, elle récite les articles quatre à six.

written-scene-dawn-name = Tout litige est réglé à l’aube
written-scene-dawn-text = Les rochers ont été rangés sur le côté, et numérotés. Au-delà, des étagères montent à perte de vue, pleines de bocaux, et chaque bocal parle tout bas de quelqu’un qu’il aime. Un comptoir barre les rails. Loin derrière vous, le car démarre. « Bonjour, dit le noir, avec toutes vos voix. Laquelle gardez-vous ? »
written-scene-dawn-notes =
    Demande des frissons, puis dépense tout. *Les emballeurs* arrivent dès qu’un rituel commence ; les retenir est un test physique. *Le Préposé* ne se lève que si l’on triche.

    Le Don libère un remplaçant : que cède Manon ? La Clôture rend tous les souvenirs, mais emporte Marius. La Relève peut changer cela, et un personnage reste à jamais. Une faille marche aussi : la dernière lettre parle d’un manteau.

    S’ils ne font rien, Gilles choisit celle qui sourit. Note toute perte sur la page de la personne : le groupe fait son deuil.

written-scene-after-name = C’est bien quelque part
written-scene-after-text = Dimanche. La neige a cessé, et il n’y a devant les portes que le pain. Quelqu’un a allumé le percolateur. Vous prenez votre table, et sans le vouloir, vous comptez les chaises.
written-scene-after-notes =
    Touche **{ $morning }**. Dis qui apporte les tartines, et si elles sont brûlées. S’il y a deux Manon, demande aux joueurs quel nom s’est choisi la nouvelle.

    Demande à chacun : « Dans un an, as-tu quitté Valrendu ? Qui t’accompagne au car, ou vient te voir, et que te dit cette personne ? » Si le cahier est clos, elle peut enfin le dire.

    Termine la séance. Puis descelle le registre, dans **{ $prep }**, pour leur montrer ce que sont devenus leurs frissons.

## Handouts

written-handout-label-name = L’étiquette
written-handout-label-text =
    GARE DE VALRENDU, OBJETS TROUVÉS

    Article : un, conforme à la description.
    Déclaré manquant : mardi, 21 h 14, avec émotion.
    Frais : déjà réglés.

    Restitué avec nos compliments. Nous avons le plaisir d’annoncer notre réouverture.

    Et avec ceci ?

written-handout-clipping-name = Tous sains et saufs
written-handout-clipping-text =
    MIRACLE À VALRENDU

    Les sept voyageurs de l’autorail du soir, que l’on croyait perdus depuis l’éboulement de lundi, ont été retrouvés vendredi matin sur le pas de leur porte. Ils étaient secs, reposés, et n’avaient nullement froid.

    « Il est exactement comme dans mon souvenir », a déclaré Mme Odette Collomb, 20 ans. Priée de raconter leur rencontre, elle n’a pu répondre, sous le coup de l’émotion.

    Les fouilles sont abandonnées. Les coups entendus à l’autre bout seraient dus au dégel.

written-handout-note-name = Le mot sur le frigo
written-handout-note-text =
    Papa,

    J’ai attendu tout le dîner que tu le dises. Quatre mots. Les autres pères y arrivent, dans les autres villes. Toi, tu m’as dit de vérifier mes pneus.

    Je n’ai même pas de vélo, là-bas.

    Ne viens pas faire coucou. J’appellerai quand je ne serai plus fâchée, compte trois semaines.

    M.

    P.-S. Il y a un gratin au congélateur. Mange-le, andouille.

written-handout-rules-name = Le règlement
written-handout-rules-text =
    OBJETS TROUVÉS : AVIS AU PUBLIC

    1. Tout ce qui est déclaré manquant sera restitué au matin.

    2. À défaut, il en sera fourni un autre, sur description du réclamant. Le bureau conserve la description.

    3. Aucun doublon. Si les deux sont en ville à l’aube, le réclamant en choisit un, et l’autre est repris.

    4. Le remplaçant à qui l’original donne une chose qui lui manquera devient un article à part entière, et ne relève plus du bureau.

    5. À la clôture du cahier, toutes les descriptions sont rendues, et tous les remplaçants rappelés.

    6. Tout nouvel employé peut modifier un article. L’employé ne quitte pas la ville.

written-handout-letter-name = La dernière lettre
written-handout-letter-text =
    Ma chère Odette,

    Le docteur dit que c’est la dernière, tu vas donc pouvoir arrêter de ne pas les lire.

    J’ai été en colère vingt ans. Ensuite j’ai eu un chantier de barques et un bon chien, et j’oubliais tout le temps de l’être. Je l’ai vu, tu sais, cette nuit-là, par le rideau : il essuyait les assiettes. Je n’ai jamais essuyé une assiette. Si c’est comme ça que tu te souvenais de moi, tu m’aimais plus que je ne méritais.

    Mon beau manteau était sur sa chaise. J’y ai repensé tous les hivers, à ce manteau. Enfin, il doit lui aller.

    Tu me manques. Voilà, de ce côté-ci on ne risque rien.

    Marius

written-handout-notice-name = Avis de reprise
written-handout-notice-text =
    Il nous est signalé que l’article suivant est détenu en double :

    FILLE, une.

    Le réclamant voudra bien se présenter au tunnel à l’aube, et indiquer celle qu’il garde. L’autre n’a rien à apporter.

    Tout autre doublon alors présent en ville sera traité par la même occasion.

    Nous espérons avoir donné satisfaction. Nous nous sommes donné tant de mal.

## Events and creatures

written-draft-keys-name = Une grêle de clés
written-draft-keys-text = Quelque chose tinte sur les pavés. Puis autre chose. Puis tout tombe d’un coup, d’un ciel sans nuages : clés de maison, clés d’antivol, toutes petites clés de journal intime, chacune avec son étiquette brune, et toutes tièdes.
written-draft-keys-remains = Un tas de clés
written-draft-keys-clue = Aucune de ces clés n’ouvrirait quoi que ce soit. Leurs dents sont vagues, comme dessinées de mémoire.

written-draft-delivery-name = Seconde livraison
written-draft-delivery-text = Le papier kraft bruisse, et se replie en un colis plus petit, puis un autre. Chacun porte votre nom. Vous savez, sans aucun doute, qu’ils sont pour ce que vous n’avez pas encore perdu. Le dernier a juste la taille du nom lui-même.
written-draft-delivery-remains = Un nœud de ficelle tiède
written-draft-delivery-clue = Contre l’oreille, la ficelle répète ce que vous avez dit sur le banc, avec votre voix. Puis quelqu’un tamponne un formulaire.

written-draft-profile-name = Le côté que personne n’a décrit
written-draft-profile-text = Manon tourne la tête, plus loin qu’elle ne l’a encore fait, et vous voyez l’arrière de son oreille. C’est du papier kraft, soigneusement plié. « Quoi ? J’ai quelque chose ? » Quand elle se retourne, c’est de la peau.
written-draft-profile-remains = Un long cheveu
written-draft-profile-clue = À un bout, c’est un cheveu de Manon, de la couleur de ses douze ans. À l’autre, c’est de la ficelle.

written-draft-next-name = Au suivant
written-draft-next-text = Un timbre de comptoir sonne, juste derrière vos dents. Tous ceux qui vous ont un jour manqué vous viennent à l’esprit, en file, et votre bouche commence à dire le premier nom.
written-draft-next-remains = Un ticket numéroté
written-draft-next-clue = C’est le ticket numéro 214. Au dos : « Merci de préparer vos souvenirs. »

written-draft-urn-name = L’homme du reflet
written-draft-urn-text = Marius passe devant quelque chose qui brille, et son reflet reste en arrière. Il a vingt et un ans, de la neige dans les cheveux et une dent cassée. Il lève la main et frappe, et vous le sentez dans vos côtes.
written-draft-urn-remains = Une flaque de neige fondue
written-draft-urn-clue = Il y a du poussier dans l’eau, et l’empreinte d’un soulier qui a beaucoup marché. Elle est tournée vers la porte, côté rue.

written-draft-summer-name = L’été dernier
written-draft-summer-text = « C’est l’été dernier qui me manque », dit Nono, et il se plaque la main sur la bouche. La lumière devient dorée. La rue s’emplit de gens en short qui flânent dans le froid, et il n’avait fait attention à aucun de leurs visages.
written-draft-summer-remains = Une glace qui ne fond pas
written-draft-summer-clue = Elle n’a que le goût du mot « fraise ». Nono demande pourquoi tout le monde parle d’un été. Pour lui, il n’y en a pas eu.

written-draft-porter-name = Le bagagiste
written-draft-porter-text = Un uniforme des chemins de fer, bourré de gants dépareillés, entre en poussant un chariot vide. Il touche sa casquette. Il déroule un mètre ruban, et écarte ce qui le gêne, très fort.
written-draft-porter-remains = Le bordereau du bagagiste
written-draft-porter-clue = « Dimanche, aube : reprendre une fille, au choix. » Dessous, sept ordres bien plus anciens, tous marqués « Personne à reprendre ».

written-draft-murmur-name = Le murmure
written-draft-murmur-text = Un tremblement d’air, haut comme une personne, glisse par-dessus le comptoir en parlant d’une voix d’homme enrouée. « Elle chantonne quand elle ment. Elle a peur des oies. » Il cherche une tête où être un souvenir, et la vôtre est déjà pleine.
written-draft-murmur-remains = Un bocal fêlé
written-draft-murmur-clue = On y lit : « Perrat, G. Description de sa fille, lot 212 sur 900. À ne rendre qu’à la clôture du cahier. »

written-draft-collectors-name = Les emballeurs
written-draft-collectors-text = Ils se déplient des étagères comme des parapluies, car c’est surtout ce qu’ils sont. Ils portent à eux tous une feuille de kraft de deux mètres, et beaucoup de ficelle.
written-draft-collectors-remains = Un parapluie cassé
written-draft-collectors-clue = Le long d’une baleine, il est écrit : « Ne pas toucher aux articles qui ont reçu quelque chose en propre. »

written-draft-attendant-name = Le Préposé
written-draft-attendant-text = Les gants s’élèvent du comptoir, et vous voyez que les étagères sont ses côtes, et que vous avez passé votre vie entière dans son attention. Il n’est pas fâché. Il voudrait tant rendre service, et il se met à fouiller en vous, au cas où vous auriez perdu quelque chose.
written-draft-attendant-remains = Une paire de gants gris
written-draft-attendant-clue = Dans l’un d’eux, une fiche que le Préposé s’est adressée à lui-même. « Manque : la voix qui me faisait la lecture. Non retrouvée. »

## Rituals

written-ritual-giving-name = Le Don
written-ritual-giving-effect = Devant témoins, un original cède pour toujours à son remplaçant une chose qui lui manquera : un nom, une chambre, une année de son passé. Ce remplaçant-là devient une personne à part entière, qu’on ne peut plus ni reprendre ni rappeler.
written-ritual-closing-name = La Clôture
written-ritual-closing-effect = Lisez tout haut chaque réclamation, de la dernière à la première, et fermez le cahier. Le bureau ferme à jamais. Chaque souvenir revient à son propriétaire, et tout remplaçant qu’aucun cadeau n’a libéré disparaît.
written-ritual-counter-name = La Relève
written-ritual-counter-effect = Quelqu’un parmi vous enfile les gants gris et prend le poste. Cette personne récrit l’un des six articles, en une phrase, qui sera suivie à la lettre. Elle ne pourra plus jamais quitter la ville.
