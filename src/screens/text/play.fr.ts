import { de, signed } from './grammar.fr.ts'
import type { Catalogue } from './play.ts'

export const fr: Catalogue = {
  nameTaken: (name) => `Il y a déjà « ${name} » à cette table. Ajoute un mot pour les distinguer.`,
  deeds: {
    claim: (d, n) => `${n.character(d.who)} a changé de téléphone.`,
    standIn: (d, n) =>
      `${n.character(d.who)} ${d.on ? 'se joue aussi' : 'ne se joue plus'} sur un second téléphone.`,
    removeCharacter: (d, n) => `Le personnage ${de(n.character(d.who))} a été retiré de la table.`,
    attendance: (d, n) => `${n.character(d.who)} ${d.away ? 'n’est pas là' : 'est de retour'}.`,
    caughtUp: (d, n) => `${n.character(d.who)} a rattrapé son retard.`,
    seating: () => 'Les places ont changé.',
    endSession: (d) => `Fin de la séance ${d.session}.`,
    houseRule: (d, n) => `Règle maison ${d.on ? 'adoptée' : 'retirée'} : ${n.houseRule(d.rule)}.`,
    correct: (d, n) =>
      `${n.account(d.account)} : correction de ${signed(d.points)}${d.becomes === undefined ? '' : `, soit ${d.becomes}`}.`,
    disclose: () => 'Le MJ a révélé ceci du registre :',
  },
  refusals: {
    noSuchCharacter: 'Ce personnage n’est pas à la table.',
    noName: 'Il faut un nom.',
    badAmount: 'Cette quantité n’est pas permise ici.',
    alreadyDone: 'C’est déjà fait.',
    nothingDue: 'Rien n’est dû pour ça en ce moment.',
    noReason: 'Donne une raison, pour que l’historique explique le changement.',
    outOfBounds:
      'Tape un nombre entier. Une jauge reste dans ses limites, un maximum vaut au moins 1, et le reste 0 ou plus.',
  },
  away: 'Pas là',
  everyoneReads: 'Toute la table peut lire ceci.',
  orClaim: 'Ou reprends un personnage',
  catchUp: {
    title: 'Pendant ton absence',
    read: 'Rattraper',
    quiet: 'Rien à signaler.',
    done: 'Je suis à jour',
  },
  reveal: { offer: 'Révéler', sure: 'Le dire à tout le monde ?', proceed: 'Le révéler' },
  proxy: {
    theirs: (name) => `${name} se joue sur un autre téléphone.`,
    standIn: (name) => `Jouer ${name} pour quelqu’un`,
    claim: (name) => `${name} est à moi : transférer ici`,
    handOver: 'Verrouiller et prêter ce téléphone',
    stop: 'Ne plus jouer ce personnage ici',
    remove: 'Retirer ce personnage',
  },
  ruleBook: {
    title: 'Les règles',
    search: 'Chercher dans les règles',
    noMatch: 'Aucune règle n’en parle.',
    ours: 'Notre arbitrage',
    all: 'Toutes les règles',
  },
  correct: {
    open: 'Corriger ce nombre',
    maximum: 'Le maximum',
    now: (points) => `Il est à ${points}.`,
    secret: 'Personne d’autre ne verra cette correction.',
    to: 'La bonne valeur',
    reason: 'Pourquoi',
    save: 'Corriger',
  },
  houseRules: {
    title: 'Règles maison',
    none: 'Cette table suit les règles à la lettre.',
    fromNowOn: 'Un changement ne vaut que pour la suite.',
  },
  finder: { noMatch: 'Rien à ce nom.', more: (n) => `Voir plus (${n})` },
}
