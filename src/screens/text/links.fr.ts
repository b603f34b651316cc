import { count, de } from './grammar.fr.ts'
import type { Catalogue } from './links.ts'

export const fr: Catalogue = {
  pair: {
    title: 'Relier un téléphone',
    join: 'Rejoindre une table',
    how: {
      member:
        'Demande-lui de toucher « Rejoindre une table » ou « Relier un téléphone ». Sur le même Wi-Fi, chacun scanne le code de l’autre.',
      newcomer:
        'Demande à quelqu’un de la table de toucher « Relier un téléphone ». Sur le même Wi-Fi, chacun scanne le code de l’autre.',
      returning:
        'Demande à quelqu’un d’encore relié de toucher « Relier un téléphone » et de scanner ceci. Sinon, chacun scanne le code de l’autre.',
      invitation:
        'Il suffit de scanner ceci avec la caméra ou « Rejoindre une table ». Quiconque l’a peut entrer : ne le montre qu’à ta table.',
    },
    stages: {
      preparing: 'Autorise la caméra, pour que ce téléphone scanne le sien.',
      scanned: 'Son code est lu. Fais-lui scanner celui-ci.',
      connecting: 'Les deux sont lus. Liaison…',
      unreachable: 'Les téléphones n’arrivent pas à se joindre.',
      noNetwork: 'Ce téléphone ne peut pas se relier pour l’instant.',
    },
    camera: {
      refused:
        'La caméra n’est pas autorisée ici. Autorise-la dans les réglages du navigateur, ou échangez les codes en texte.',
      missing: 'Aucune caméra n’est libre : échangez les codes en texte.',
    },
    refusals: {
      notACard: 'Ce n’est pas un code Porchlight. Prends celui de son écran « Relier » ou « Rejoindre ».',
      cardDamaged: 'Ce code est tronqué ou modifié. Recopie-le en entier.',
      cardNewer: 'Ce code vient d’une autre version de Porchlight. Mets les deux téléphones à jour.',
      ownCard: 'C’est le code de ce téléphone. Il te faut le sien.',
      cardUsed: 'Ce code a déjà servi. Demande-lui d’ouvrir « Relier un téléphone » pour en avoir un autre.',
      cardStale:
        'Ce code est périmé : son téléphone a scanné un ancien code. Fais-lui scanner celui-ci, puis rescanne le sien.',
      cardForeign:
        'Ce code est celui d’une autre table. Pour venir à celle-ci, il lui faut toucher « Rejoindre une table ».',
      neitherSeated:
        'Les deux téléphones cherchent à rejoindre. Quelqu’un de la table doit toucher « Relier un téléphone ».',
      linkDropped: 'La liaison a coupé trop tôt. Scannez-vous à nouveau.',
      tableFull: 'Une table accueille 100 téléphones. Le MJ peut retirer les anciens dans l’onglet Table.',
      theyWereRemoved:
        'Le MJ a retiré cet autre téléphone de la table, et peut le réadmettre dans l’onglet Table.',
      removed: 'Le MJ a retiré ce téléphone de la table, et peut le réadmettre dans l’onglet Table.',
      invitationDamaged: 'Cette invitation est tronquée ou modifiée. Redemande-la en entier.',
    },
    yourCode: 'Le code de ce téléphone',
    yourCodeAsText: 'Envoie-lui ton code',
    viewfinder: 'Caméra',
    invitation: 'Ou envoie-lui ce lien',
    useText: 'Échanger les codes en texte',
    useCards: 'Échanger plutôt les codes',
    useSight: 'Pas de Wi-Fi ? Synchro à vue',
    copy: 'Copier',
    paste: 'Colle son code',
    startAgain: 'Recommencer',
    linked: 'Les téléphones sont reliés.',
    another: 'En relier un autre',
  },
  check: {
    noNetwork: {
      cause: 'Ce téléphone n’est sur aucun réseau',
      cure: 'Rejoins le Wi-Fi de la table ou un partage de connexion ; internet est inutile. Si c’est ce téléphone qui partage, prends le partage d’un autre.',
    },
    cameraRefused: {
      cause: 'La caméra n’est pas autorisée',
      cure: 'Sans elle, le navigateur cache l’adresse de ce téléphone. Autorise la caméra dans les réglages de ce site, puis recharge.',
    },
    localNetwork: {
      cause: 'Ce site n’a pas accès aux appareils proches',
      cure: 'Autorise « Réseau local » dans les réglages de ce site, puis recommence.',
    },
    differentNetworks: {
      cause: 'Les téléphones semblent être sur des réseaux différents',
      cure: 'Mets les deux sur le même Wi-Fi, sans VPN, puis recommence.',
    },
    isolated: {
      cause: 'Ce Wi-Fi semble isoler les téléphones',
      cure: 'C’est courant avec un Wi-Fi d’invités ou de café. Passe à un partage de connexion, ou à la synchro à vue. Si le navigateur a demandé l’accès aux appareils proches, accepte.',
    },
  },
  arriving: {
    looking: 'Recherche de la table. Un de ses téléphones doit être allumé, avec Porchlight ouvert.',
    coming: 'La table est en route.',
    progress: 'Ce qui est arrivé',
    stalled: {
      nobody:
        'Aucun téléphone n’a répondu. Vérifie que celui-ci est sur le Wi-Fi de la table et que l’invitation est récente. Un Wi-Fi d’invités isole souvent les téléphones.',
      noMeetingPoint: 'La table n’est pas arrivée. Relie à nouveau un de ses téléphones.',
    },
    swapCodes: 'Échanger plutôt les codes',
  },
  back: {
    title: 'Récupérer une table',
    explain:
      'Quand l’adresse de cet hôte change, les téléphones ne trouvent plus leurs tables. Il en garde une copie verrouillée, qu’ouvre le code de secours du MJ. Les joueurs la rejoignent ensuite et reprennent leurs personnages.',
    submit: 'La récupérer',
    refusals: {
      notKept: 'Cet hôte n’a pas de table pour ce code. Il garde celles dont le MJ a joué ici.',
      hostAway: 'L’hôte n’a pas répondu. Vérifie qu’il tourne et que ce téléphone est sur son Wi-Fi.',
    },
  },
  sight: {
    title: 'Synchro à vue',
    steps: {
      opening:
        'Ouvrez tous deux cet écran. Fais-lui scanner ce code, ou scanne le sien, puis suivez chacun votre téléphone.',
      introducing:
        'Demande à quelqu’un de la table d’ouvrir « Synchro à vue » et de scanner ceci. Puis scanne son code.',
      answering: 'Son code est lu. Fais-lui scanner celui-ci.',
      inStep: 'Ce téléphone et le sien sont à jour. Le sien le dira aussi après avoir scanné ceci.',
    },
    catching: (percent) => `Ne bouge pas : ${percent} %`,
    takes: (seconds) =>
      seconds < 90
        ? `Le scan prend environ ${count(seconds, 'seconde', 'secondes')}.`
        : `Le scan prend environ ${Math.round(seconds / 60)} minutes. Un fichier ira plus vite.`,
    done: 'Aller à la table',
    noCamera: 'Sans caméra, passe par un fichier.',
    sendFile: 'Enregistrer un fichier',
    openFile: 'Ouvrir un fichier',
    refusals: {
      notAFrame: 'Ce n’est pas un code de synchro à vue. Demande-lui d’ouvrir aussi « Synchro à vue ».',
      frameNewer: 'Ce code vient d’une autre version de Porchlight. Mets les deux téléphones à jour.',
      frameDamaged: 'Ce code est illisible. Demande-lui de rouvrir « Synchro à vue ».',
      tooMuchToShow: 'Il y en a trop pour une synchro à vue. Passe par un fichier.',
      sightForeign: 'Ce code est celui d’une autre table.',
      notForThisPhone: 'Ce code était pour un autre téléphone. Fais-lui d’abord scanner celui-ci.',
    },
  },
  scan: {
    thisPhone: 'Il faut un scan pour relier à nouveau ce téléphone.',
    showCode: 'Voir le code',
    theirs: (name) => `Le téléphone ${de(name)} a fermé ou rechargé l’appli. Un scan le ramène.`,
    scanIt: 'Le scanner',
  },
  meeting: {
    title: 'Point de rencontre',
    none: 'Pas de point de rencontre : les téléphones se relient en se scannant.',
    reached: 'Au point de rencontre : un scan suffit pour rejoindre, et aucun après un rechargement.',
    copyBehind: 'L’hôte est éteint ou plein : sa copie de la table est en retard.',
    away: 'Le point de rencontre est injoignable. Les téléphones reliés continuent.',
    explain:
      'Un point de rencontre permet aux téléphones de se trouver sans scan. Il ne peut ni lire ni modifier la table, mais voit quand vos téléphones sont là. Laisse vide pour ne pas en choisir.',
    address: 'Son adresse',
    example: 'wss://example.org/meet',
    refusals: {
      badAddress: 'Ce n’est pas l’adresse d’un point de rencontre. Elle ressemble à wss://example.org/meet.',
    },
  },
  phones: {
    keepAwake: 'Garder l’écran allumé à la table',
    remove: 'Retirer',
    former: (phone) => `${phone} (l’ancien)`,
    removeThis: (phone) => `Retirer : ${phone}`,
    removing: [
      'Il ne recevra plus rien des téléphones qui sont au courant, et les anciennes invitations non plus.',
      'Il garde ce qu’il a déjà. Le personnage reste, et un autre téléphone peut le reprendre.',
    ],
    removed: 'Retiré.',
    letBackIn: 'Réadmettre',
    phones: 'Téléphones',
    noPhones: 'Aucun autre téléphone pour l’instant. Chacun se relie à n’importe quel téléphone déjà là.',
    delivery: {
      linked: {
        arrived: 'Relié, et a tout ce que tu as fait.',
        waiting: 'Relié. Ta dernière action est en route.',
      },
      asleep: {
        arrived: 'En veille ou hors de portée. Il a tout ce que tu as fait.',
        waiting: 'En veille ou hors de portée. Il recevra ce que tu as fait une fois relié.',
      },
      lost: {
        arrived: 'Fermé ou rechargé, avec tout ce que tu as fait. Un scan le ramène.',
        waiting: 'Fermé ou rechargé. Un scan le ramène, avec ce que tu as fait.',
      },
      unlinked: { arrived: 'Non relié.', waiting: 'Non relié. Il recevra la suite une fois relié.' },
    },
  },
}
