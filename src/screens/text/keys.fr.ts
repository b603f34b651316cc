import type { Catalogue } from './keys.ts'

export const fr: Catalogue = {
  code: 'Code de secours',
  showCode: 'Voir le code de secours',
  codeExplained:
    'Chaque téléphone de la table porte ton registre, scellé. Si tu perds ce téléphone ou ton PIN, seul ce code l’ouvre. Note-le à l’abri des joueurs.',
  writtenDown: 'Je l’ai noté',
  iAmGm: 'Je suis MJ : ouvrir le registre ici',
  typeCode: 'Les 28 lettres et chiffres que tu as notés',
  openLedger: 'Ouvrir le registre',
  choosePin: 'Choisir un PIN',
  changePin: 'Changer le PIN',
  pinExplained: 'Il verrouille le registre quand tu poses ce téléphone.',
  newPin: 'Quatre chiffres',
  pinAgain: 'Encore les quatre mêmes',
  pinsDiffer: 'Ce ne sont pas les mêmes. Recommence.',
  pinSet: 'Le PIN est enregistré.',
  locked: 'Le registre est verrouillé',
  enterPin: 'Tape le PIN du MJ',
  forgotPin: 'Utiliser le code de secours',
  erase: 'Effacer un chiffre',
  handOver: {
    title: 'Céder la table à un autre MJ',
    nobody: 'Relie d’abord le téléphone du nouveau MJ.',
    keep: 'Rester MJ',
    to: (phone) => `Céder au ${phone.replace('T', 't')}`,
    means: [
      'Ce téléphone reçoit la clé de tout le registre, notes comprises. C’est sans retour.',
      'Dès qu’il accepte, tu passes côté joueurs et ne peux pas lire ce qu’il scelle.',
    ],
    confirm: 'Céder',
    waiting: (phone) => `${phone} : la table n’est pas encore acceptée.`,
    callOff: 'Renoncer',
  },
  heir: {
    title: 'Le MJ te cède la table',
    means: 'Tu reçois tout le registre, et ton propre code de secours.',
    accept: 'Devenir MJ',
    decline: 'Non, merci',
  },
  lost: {
    title: 'Le code est perdu',
    means: [
      'Si le téléphone du MJ ouvre encore le registre, demande-lui plutôt de céder la table.',
      'Sinon, et si la table est d’accord, tu deviens MJ avec un nouveau registre. Fiches, choses et historique restent. Les anciennes notes et les secrets restent scellés, et on te demandera ce que chaque chose porte encore.',
      'Tout le monde le verra dans l’historique.',
    ],
    confirm: 'Devenir MJ',
  },
  takeBack: {
    title: 'Reprendre la table',
    means: [
      'La table a changé de MJ depuis. Tu redeviens MJ, avec le registre tel que tu l’as laissé. Ce que l’autre a scellé reste scellé.',
      'Tout le monde le verra dans l’historique.',
    ],
    confirm: 'La reprendre',
  },
  refusals: {
    notOffered: 'Cette offre n’était pas pour ce téléphone. Demande au MJ de la refaire.',
    wrongPin: 'Ce n’est pas le bon PIN.',
    pinWait: 'Trop d’essais. Attends trente secondes.',
    codeLength: 'Un code de secours a 28 lettres et chiffres, en sept groupes de quatre.',
    codeTypo: 'Ce code a une faute de frappe. Vérifie-le groupe par groupe.',
    codeEarlier:
      'C’est le code d’un ancien MJ. Pour reprendre la table avec, ouvre-la et va dans l’onglet Table.',
    codeForeign: 'Ce code ouvre le registre d’une autre table, ou a une faute de frappe.',
  },
}
